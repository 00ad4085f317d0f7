import { readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import type { Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { VERSION } from "../../version.ts";
import type { Transaction, Work } from "../database.ts";
import { unavailable } from "../failures.ts";
import { storeFiles } from "./layout.ts";
import { type Holder, type Outcome, receive, type Step, send } from "./wire.ts";

type Borrowed = <Result>(work: Work<Result>) => Promise<Result>;

export function readHolder(directory: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(storeFiles(directory).holder, "utf8"));
  } catch {
    return undefined;
  }
}

/** Begins a transaction in the holder's process. Gives nothing if it has gone, or does not answer in time. */
export async function borrow(holder: Holder, setup: string, waitMs: number): Promise<Borrowed | undefined> {
  if (holder.version !== VERSION) {
    const message = `Atlas ${holder.version} has this store open (process ${holder.pid}). Stop it, then run this again.`;
    throw new AtlasError("conflict", message);
  }
  const socket = connect({ port: holder.port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
  const ask = asker(socket);
  const timer = setTimeout(() => socket.destroy(), waitMs);
  try {
    socket.write(Buffer.from(holder.secret, "hex"));
    await ask({ do: "begin", setup });
  } catch (error) {
    socket.destroy();
    if (error instanceof AtlasError) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
  return async (work) => {
    try {
      const result = await work(transactionOver(ask));
      await ask({ do: "commit" });
      return result;
    } finally {
      socket.destroy();
    }
  };
}

/** Steps take turns, as they do on a connection to a server. */
function asker(socket: Socket): (step: Step) => Promise<unknown> {
  async function exchange(step: Step): Promise<unknown> {
    send(socket, step);
    const { value, error } = await receive<Outcome>(socket).catch((cause) => Promise.reject(unavailable(cause)));
    if (error) throw Object.assign(new Error(), error);
    return value;
  }
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    last = last.catch(() => {}).then(() => exchange(step));
    return last;
  };
}

function transactionOver(ask: (step: Step) => Promise<unknown>): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await ask({ do: "rows", text, values })) as Row[],
    script: async (text) => void (await ask({ do: "script", text })),
    async copy(target, chunks) {
      const csv: string[] = [];
      for await (const chunk of chunks) csv.push(chunk);
      await ask({ do: "copy", target, csv });
    },
  };
}
