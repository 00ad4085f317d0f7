import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { serialize } from "node:v8";
import { VERSION } from "../../version.ts";
import { storeFiles } from "./layout.ts";
import { type Connection, fieldsOf, type Holder, readBytes, receive, send } from "./wire.ts";

/** The suffix tells these frames from those of earlier builds. */
export const HOLDER_VERSION = `${VERSION}+3`;

/** A borrower's open transaction blocks everyone, so one that falls silent is dropped. */
const PATIENCE_MS = 60_000;
const GREETING_MS = 5000;

/** Runs other processes' transactions, for those who can read the store's folder. Gives the way to stop. */
export async function lend(connect: () => Promise<Connection>, directory: string): Promise<() => Promise<void>> {
  const secret = randomBytes(32);
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    serveBorrower(socket, connect, secret).catch(() => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const { port } = server.address() as AddressInfo;
  const holder: Holder = { pid: process.pid, version: HOLDER_VERSION, port, secret: secret.toString("hex") };
  const path = storeFiles(directory).holder;
  writeFileSync(`${path}.new`, JSON.stringify(holder), { mode: 0o600 });
  renameSync(`${path}.new`, path);

  return async () => {
    rmSync(path, { force: true });
    await once(server.close(), "close");
  };
}

async function serveBorrower(socket: Socket, connect: () => Promise<Connection>, secret: Buffer): Promise<void> {
  async function within<Result>(milliseconds: number, reading: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => socket.destroy(), milliseconds);
    return reading.finally(() => clearTimeout(timer));
  }
  if (!timingSafeEqual(await within(GREETING_MS, readBytes(socket, secret.length)), secret)) throw new Error("Refused");

  const connection = await connect();
  try {
    send(socket, new Uint8Array());
    for (;;) {
      const { body, limitMs } = await within(PATIENCE_MS, receive(socket));
      send(socket, await connection.exchange(body, limitMs).catch((error) => serialize({ error: fieldsOf(error) })));
    }
  } finally {
    connection.release();
  }
}
