import type { Socket } from "node:net";
import type { Statement } from "../batches.ts";

// A transaction is a run of steps, each of which gets one outcome. They travel as bytes, which only the caller and the
// engine decode, so a holder that passes on another's 20,000 rows spends no time on them.

export type Step =
  /** The first of a transaction opens it. */
  | { do: "statements"; statements: Statement[]; plansFor?: string; isFirst: boolean }
  | { do: "script"; text: string }
  | { do: "copy"; target: string; csv: string[] }
  | { do: "chore"; text: string }
  | { do: "commit" }
  | { do: "rollback" };

export interface Outcome {
  value?: unknown;
  /** The failure's own fields, such as its SQLSTATE, with its message. */
  error?: object;
}

/** The store, to oneself. */
export interface Connection {
  /** One at a time. A step that takes longer than `limitMs` is stopped, unless that is 0. */
  exchange(step: Uint8Array, limitMs: number): Promise<Uint8Array>;
  /** Rolls back, unless it is told that the transaction has ended. */
  release(hasEnded?: boolean): void;
}

export const fieldsOf = (error: Error): object => ({
  ...Object.fromEntries(Object.entries(error).filter(([, value]) => typeof value === "string")),
  message: error.message,
});

// Between processes, one socket is one connection. The borrower sends the holder's secret, and gets an empty frame when
// its turn has come. Each step and each outcome is then a frame. Hanging up rolls back.

export interface Holder {
  pid: number;
  version: string;
  port: number;
  secret: string;
}

const HEADER_BYTES = 8;

export function send(socket: Socket, body: Uint8Array, limitMs = 0): void {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32BE(body.length);
  header.writeUInt32BE(limitMs, 4);
  socket.cork();
  socket.write(header);
  socket.write(body);
  socket.uncork();
}

/** Rejects when the other side has gone. */
export async function receive(socket: Socket): Promise<{ body: Uint8Array; limitMs: number }> {
  const header = await readBytes(socket, HEADER_BYTES);
  return { body: await readBytes(socket, header.readUInt32BE()), limitMs: header.readUInt32BE(4) };
}

export async function readBytes(socket: Socket, count: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (let missing = count; missing > 0; ) {
    const part: Buffer | null = socket.read(Math.min(missing, socket.readableLength) || 1);
    if (part) {
      parts.push(part);
      missing -= part.length;
    } else if (socket.destroyed || socket.readableEnded) throw new Error("The connection was closed");
    else await activity(socket);
  }
  return Buffer.concat(parts);
}

const activity = (socket: Socket): Promise<void> =>
  new Promise((resolve) => {
    function wake(): void {
      socket.off("readable", wake).off("close", wake);
      resolve();
    }
    socket.on("readable", wake).on("close", wake);
  });
