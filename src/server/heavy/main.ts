// A thread that answers heavy requests, one at a time.
import { parentPort, workerData } from "node:worker_threads";
import { AtlasError } from "../../contracts/errors.ts";
import { Database } from "../../store/database.ts";
import { openDriver } from "../../store/open.ts";
import { answer } from "../answer.ts";
import { failureResponse } from "../failure.ts";
import { ROUTES } from "../routes/all.ts";
import { createServices } from "../services.ts";
import type { Done, Given, Job } from "./threads.ts";
import { FOR_THE_STORE } from "./waiting.ts";

const { store, settings, env }: Given = workerData;
const limits = { querySeconds: settings.ATLAS_QUERY_SECONDS, connections: 2 };
const db = new Database(await openDriver(store, limits, FOR_THE_STORE), limits);
const services = createServices(db, settings, env);

async function respond({ path, request, ...incoming }: Job): Promise<Response> {
  const route = ROUTES.find(({ endpoint }) => endpoint.path === path && endpoint.method === request.method);
  if (!route) throw new AtlasError("not_found", `There is no route ${request.method} ${path}.`);
  return answer(route, { ...incoming, request: new Request(request.url, request) }, services);
}

parentPort?.on("message", async (job: Job | "close") => {
  if (job === "close") return parentPort?.postMessage(await db.close());
  const response = await respond(job).catch((error) => failureResponse(error, services.log));
  const done: Done = { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
  parentPort?.postMessage(done, [done.body]);
});
