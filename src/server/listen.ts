import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { AtlasError } from "../contracts/errors.ts";
import { publicUrl, type Settings } from "../settings.ts";
import { createApp } from "./app.ts";
import { failureResponse } from "./failure.ts";
import { defaultHeaders } from "./headers.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { startEveningEmails } from "./notifications/evening.ts";
import { watchRoom } from "./room-watch.ts";
import type { Services } from "./services.ts";
import { replyToUnreadable } from "./unreadable.ts";
import { startWebhooks } from "./webhooks/deliver.ts";

/** Under the 30 s that Kubernetes allows after SIGTERM. */
const DRAIN_MS = 25_000;
/** Over a load balancer's usual 60 s, so that it never sends on a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;

export interface RunningServer {
  url: string;
  /** Takes no new connection, and waits for the requests under way. */
  close(): Promise<void>;
}

export async function listen(services: Services): Promise<RunningServer> {
  const { settings, log } = services;
  const headers = Object.entries(defaultHeaders(settings));
  const handle = getRequestListener(createApp(services).fetch, {
    // Libraries in this process test what `fetch` gives them against the real Response.
    overrideGlobalObjects: false,
    errorHandler: () => failureResponse(new AtlasError("invalid", "The request's URL or Host is not valid."), log),
  });

  const underWay = new Set<ServerResponse>();
  const hangUpIfDrained = () => server.listening || underWay.size > 0 || server.closeAllConnections();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    for (const [name, value] of headers) response.setHeader(name, value);
    if (!server.listening) response.setHeader("connection", "close");
    underWay.add(response);
    response.once("close", () => {
      underWay.delete(response);
      hangUpIfDrained();
    });
    handle(request, response);
  });

  server.on("clientError", (error, socket) => {
    const hasReplied = [...underWay].some((response) => response.socket === socket && response.headersSent);
    if (socket.writable && !hasReplied) socket.write(replyToUnreadable(error));
    socket.destroy();
  });

  await bind(server, settings);
  // Port 0 asks for any free one, and links need to know which.
  settings.ATLAS_PORT = (server.address() as AddressInfo).port;
  const stopHousekeeping = await startHousekeeping(services);
  const stopWatching = watchRoom(services);
  const stopEmails = startEveningEmails(services);
  const stopWebhooks = startWebhooks(services);
  services.paperReader.start();
  services.backups?.start();

  return {
    url: publicUrl({ ...settings, ATLAS_PUBLIC_URL: undefined }),
    async close() {
      stopHousekeeping();
      stopWatching();
      const closed = once(server.close(), "close");
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      hangUpIfDrained();
      await Promise.all([closed, stopEmails(), stopWebhooks(), services.paperReader.stop(), services.backups?.stop()]);
      clearTimeout(deadline);
      await services.threads?.close();
    },
  };
}

async function bind(server: Server, { ATLAS_PORT: port, ATLAS_HOST: host }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "EADDRINUSE") {
      throw new AtlasError("conflict", `Port ${port} is in use. Stop what is using it, or choose another with --port.`);
    }
    throw Object.assign(new AtlasError("invalid", `Atlas cannot listen on ${host}, port ${port}.`), { cause });
  }
}
