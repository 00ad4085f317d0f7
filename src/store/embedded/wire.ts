import type { Socket } from "node:net";
import { deserialize, serialize } from "node:v8";

// One connection carries one transaction: the holder's secret, then `begin`, any statements, and `commit`.
// Each step gets one outcome. Hanging up rolls back.

export interface Holder {
  pid: number;
  version: string;
  port: number;
  secret: string;
}

export type Step =
  | { do: "begin"; setup: string }
  | { do: "rows"; text: string; values: unknown[] }
  | { do: "script"; text: string }
  | { do: "copy"; target: string; csv: string[] }
  | { do: "commit" };

export interface Outcome {
  value?: unknown;
  /** The failure's own fields, such as its SQLSTATE, with its message. */
  error?: object;
}

const LENGTH_BYTES = 4;

export function send(socket: Socket, message: Step | Outcome): void {
  const body = serialize(message);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(body.length);
  socket.write(Buffer.concat([length, body]));
}

/** Rejects when the other side has gone. */
export async function receive<Message extends Step | Outcome>(socket: Socket): Promise<Message> {
  const length = (await readBytes(socket, LENGTH_BYTES)).readUInt32BE();
  return deserialize(await readBytes(socket, length));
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
