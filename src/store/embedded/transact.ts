import { deserialize, serialize } from "node:v8";
import type { Sql } from "sql-template-tag";
import { AtlasError, type ErrorCode } from "../../contracts/errors.ts";
import type { Transaction, Work } from "../database.ts";
import { DISK_FULL, diskFull, rolledBack } from "../failures.ts";
import type { Connection, Outcome, Step } from "./wire.ts";

/** Runs one transaction on a connection, and releases it. */
export async function transact<Result>(
  connection: Connection,
  setup: string,
  work: Work<Result>,
  limitMs = 0,
): Promise<Result> {
  let opening: string | undefined = `begin; ${setup}`;
  let [isOver, hasCommitted] = [false, false];
  let last: Promise<unknown> = Promise.resolve();

  async function exchange(step: Step): Promise<unknown> {
    const bytes = serialize({ ...step, opening });
    opening = undefined;
    // A commit that was stopped might have been made, or not.
    const outcome = await connection.exchange(bytes, step.do === "commit" ? 0 : limitMs);
    const { value, error }: Outcome = deserialize(outcome);
    if (error) throw revived(error);
    return value;
  }
  /** Steps take turns, as they do on a connection to a server. */
  function ask(step: Step): Promise<unknown> {
    if (isOver) return Promise.reject(new Error("The transaction has ended"));
    isOver = step.do === "commit";
    last = last.catch(() => {}).then(() => exchange(step));
    return last;
  }

  try {
    const result = await work(transactionOver(ask));
    hasCommitted = (await ask({ do: "commit" })) === "COMMIT";
    if (!hasCommitted) throw rolledBack();
    return result;
  } finally {
    isOver = true;
    await last.catch(() => {});
    connection.release(hasCommitted);
  }
}

function revived(fields: object): Error {
  const error = Object.assign(new Error(), fields as { code?: string });
  if (error.name === "AtlasError") return new AtlasError(error.code as ErrorCode, error.message);
  return error.code === DISK_FULL ? diskFull(error) : error;
}

function transactionOver(ask: (step: Step) => Promise<unknown>): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await ask({ do: "rows", text, values })) as Row[],
    script: async (text) => void (await ask({ do: "script", text })),
    async copy(target, chunks) {
      const csv: string[] = [];
      for await (const chunk of chunks) csv.push(chunk);
      if (csv.length) await ask({ do: "copy", target, csv });
    },
  };
}
