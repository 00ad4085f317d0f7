import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { publicUrl } from "../settings.ts";
import { createApp } from "./app.ts";
import type { Services } from "./services.ts";

export interface RunningServer {
  url: string;
  /** Takes no new request, and waits for those under way. */
  close(): Promise<void>;
}

export async function listen(services: Services): Promise<RunningServer> {
  const { settings } = services;
  const server = createServer(getRequestListener(createApp(services).fetch));
  await once(server.listen(settings.ATLAS_PORT, settings.ATLAS_HOST), "listening");
  // Port 0 asks for any free one, and links need to know which.
  settings.ATLAS_PORT = (server.address() as AddressInfo).port;
  return {
    url: publicUrl({ ...settings, ATLAS_PUBLIC_URL: undefined }),
    close: async () => void (await once(server.close(), "close")),
  };
}
