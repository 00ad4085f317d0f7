import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { z } from "zod";
import { AtlasError } from "../contracts/errors.ts";
import { createLog } from "../log.ts";
import { type Environment, Port, readSettings, Settings } from "../settings.ts";
import { localBrain } from "./from-settings.ts";
import { brainService } from "./service.ts";
import { BrainSettings, secretOf } from "./settings.ts";

const ServeSettings = BrainSettings.extend({
  ATLAS_BRAIN_HOST: z.string().default("127.0.0.1"),
  ATLAS_BRAIN_PORT: Port.default(4181),
  ATLAS_LOG_LEVEL: Settings.shape.ATLAS_LOG_LEVEL,
});

/** Serves the brain until SIGTERM or Ctrl-C, then finishes the turns under way. */
export async function serveBrain(env: Environment, address: { host?: string; port?: number } = {}): Promise<void> {
  const settings = readSettings(ServeSettings, env);
  const { host = settings.ATLAS_BRAIN_HOST, port = settings.ATLAS_BRAIN_PORT } = address;
  const log = createLog(settings.ATLAS_LOG_LEVEL);
  const secret = secretOf(settings);
  const app = brainService(localBrain(settings, log), { secret, isPrivate: settings.ATLAS_PRIVATE, log });

  // Longer than a client keeps an idle connection, so that it never sends on one that is closing.
  const server = createServer(
    { keepAliveTimeout: 65_000 },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw code === "EADDRINUSE"
      ? new AtlasError("conflict", `Port ${port} is in use. Stop what is using it, or choose another.`)
      : new AtlasError("invalid", `The brain cannot listen on ${host}, port ${port} (${code}).`);
  });
  const stopped = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const bound = (server.address() as AddressInfo).port;
  console.log(`The brain is at http://${host.includes(":") ? `[${host}]` : host}:${bound}`);

  await stopped;
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  await once(server.close(), "close");
  clearInterval(sweep);
}
