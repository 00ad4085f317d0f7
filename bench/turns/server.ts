import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Reply } from "../../src/contracts/dock.ts";
import { packagePath } from "../../src/package-path.ts";
import { NOW } from "./firm.ts";

export interface Server {
  url: string;
  pid?: number;
  /** From starting the process to its first 200 from /readyz. */
  readyMs: number;
  /** One turn over HTTP. Any status but 200 is thrown. */
  ask(token: string, message: string): Promise<Reply>;
  residentMiB(): Promise<number>;
  /** On all its threads, to the second. */
  cpuSeconds(): Promise<number>;
  stop(): Promise<void>;
}

/** The built `atlas serve`, in a process of its own, with its default settings but for the clock and the rate limit. */
export async function startServer(storeFlags: string[], folder = packagePath()): Promise<Server> {
  const began = performance.now();
  const child = spawn(process.execPath, [join(folder, "dist/atlas.js"), "serve", "--port", "0", ...storeFlags], {
    env: { PATH: process.env.PATH, ATLAS_NOW: NOW, ATLAS_TURNS_PER_MINUTE: "1000000" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const kill = (): boolean => child.kill();
  process.once("exit", kill);
  const ended = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const address = /Atlas is at (\S+)/.exec(text)?.[1];
      if (address) resolve(address);
    });
    ended.then(() => reject(new Error(`atlas serve ${storeFlags[0]} ended at once. Run it by hand to see why.`)));
  });

  const agent = new Agent({ keepAlive: true });
  async function send(path: string, token = "", body?: unknown): Promise<unknown> {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const sent = request(url + path, { agent, headers, method: body ? "POST" : "GET" }).end(JSON.stringify(body));
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}: ${JSON.stringify(answer)}`);
    return answer;
  }

  const usage = async (column: string): Promise<string> =>
    (await promisify(execFile)("ps", ["-o", `${column}=`, "-p", String(child.pid)])).stdout;

  await send("/readyz");
  return {
    url,
    pid: child.pid,
    readyMs: performance.now() - began,
    ask: (token, message) => send("/v1/dock/turns", token, { message }) as Promise<Reply>,
    residentMiB: async () => Number(await usage("rss")) / 1024,
    cpuSeconds: async () => (await usage("time")).split(":").reduce((sum, part) => sum * 60 + Number(part), 0),
    async stop() {
      agent.destroy();
      process.off("exit", kill);
      kill();
      await ended;
    },
  };
}
