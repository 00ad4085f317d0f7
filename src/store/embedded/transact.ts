import { deserialize, serialize } from "node:v8";
import type { Sql } from "sql-template-tag";
import { AtlasError, type ErrorCode } from "../../contracts/errors.ts";
import { Batches, type Result } from "../batches.ts";
import type { Opening, StatementOptions, Transaction, Work } from "../database.ts";
import { DISK_FULL, diskFull, rolledBack } from "../failures.ts";
import type { Connection, Outcome, Step } from "./wire.ts";

/** Runs one transaction on a connection, and releases it. */
export async function transact<Value>(
  connection: Connection,
  { setup, limitMs = 0, plansFor }: Opening,
  work: Work<Value>,
): Promise<Value> {
  let [sent, hasCommitted] = [0, false];

  async function exchange(step: Step): Promise<unknown> {
    // A commit that was stopped might have been made, or not.
    const outcome = await connection.exchange(serialize(step), step.do === "commit" ? 0 : limitMs);
    const { value, error }: Outcome = deserialize(outcome);
    if (error) throw revived(error);
    return value;
  }
  const batches = new Batches(
    (statements) => exchange({ do: "statements", statements, plansFor, isFirst: sent++ === 0 }) as Promise<Result[]>,
    setup,
  );
  const ask = (step: Step): Promise<unknown> => batches.alone(() => exchange(step));

  try {
    const value = await work(transactionOver(batches, ask));
    const [command] = await Promise.all([ask({ do: "commit" }), batches.close()]);
    hasCommitted = command === "COMMIT";
    if (!hasCommitted) throw rolledBack();
    return value;
  } finally {
    await batches.close();
    connection.release(hasCommitted);
  }
}

function revived(fields: object): Error {
  const error = Object.assign(new Error(), fields as { code?: string });
  if (error.name === "AtlasError") return new AtlasError(error.code as ErrorCode, error.message);
  return error.code === DISK_FULL ? diskFull(error) : error;
}

function transactionOver(batches: Batches, ask: (step: Step) => Promise<unknown>): Transaction {
  return {
    rows: async <Row>(statement: Sql, { keepsPlan }: StatementOptions = {}) =>
      (await batches.add(statement, keepsPlan)).rows as Row[],
    script: async (text) => void (await ask({ do: "script", text })),
    async copy(target, chunks) {
      const csv: string[] = [];
      for await (const chunk of chunks) csv.push(chunk);
      if (csv.length) await ask({ do: "copy", target, csv });
    },
  };
}
