import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** A plain server on a free loopback port. */
export async function serveOnLoopback(listener?: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  async function close() {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  }
  return { server, port, url: `http://127.0.0.1:${port}`, close };
}

export async function freePort() {
  const { port, close } = await serveOnLoopback();
  await close();
  return port;
}
