import type { Transaction as PGliteTransaction } from "@electric-sql/pglite";
import type { Sql } from "sql-template-tag";
import { COLUMN_PARSERS } from "../column-types.ts";
import type { Driver, Transaction } from "../database.ts";

export async function pgliteDriver(directory: string): Promise<Driver> {
  const { PGlite } = await import("@electric-sql/pglite");
  const pglite = await PGlite.create(directory, { parsers: COLUMN_PARSERS });
  return {
    kind: "embedded",
    transaction: (setup, work) =>
      pglite.transaction(async (tx) => {
        if (setup) await tx.exec(setup);
        return work(transactionOn(tx));
      }),
    close: () => pglite.close(),
  };
}

function transactionOn(tx: PGliteTransaction): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await tx.query<Row>(text, values)).rows,
    script: async (text) => void (await tx.exec(text)),
    async copy(target, csv) {
      const chunks: string[] = [];
      for await (const chunk of csv) chunks.push(chunk);
      if (chunks.length) await tx.query(`copy ${target} from '/dev/blob' csv`, [], { blob: new Blob(chunks) });
    },
  };
}
