import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { AtlasError } from "../../contracts/errors.ts";
import { unavailable } from "../failures.ts";
import { storeFiles } from "./layout.ts";
import { HOLDER_VERSION } from "./lend.ts";
import { type Connection, type Holder, receive, send } from "./wire.ts";

export function readHolder(directory: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(storeFiles(directory).holder, "utf8"));
  } catch {
    return undefined;
  }
}

/** Waits for a turn in the holder's process. Gives nothing if it has gone, or does not answer in time. */
export async function borrow(holder: Holder, waitMs: number): Promise<Connection | undefined> {
  if (holder.version !== HOLDER_VERSION) {
    const message = `Atlas ${holder.version} has this store open (process ${holder.pid}). Stop it, then run this again.`;
    throw new AtlasError("conflict", message);
  }
  const socket = connect({ port: holder.port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
  const timer = setTimeout(() => socket.destroy(), waitMs);
  try {
    socket.write(Buffer.from(holder.secret, "hex"));
    await receive(socket);
  } catch {
    socket.destroy();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
  return {
    async exchange(step, limitMs) {
      send(socket, step, limitMs);
      return (await receive(socket).catch((cause) => Promise.reject(unavailable(cause)))).body;
    },
    release: () => void socket.destroy(),
  };
}
