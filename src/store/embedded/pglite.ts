import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { PGlite, Transaction as PGliteTransaction } from "@electric-sql/pglite";
import type { Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { COLUMN_PARSERS } from "../column-types.ts";
import type { Driver, Transaction } from "../database.ts";
import { rolledBack } from "../failures.ts";
import { storeFiles } from "./layout.ts";

/** Minutes between the chores that a server's background processes do. Without them the store only grows. */
const CHORES = { checkpoint: 5, "vacuum (analyze)": 360 };

/** Only for the holder of the store's lock. */
export async function pgliteDriver(directory: string): Promise<Driver> {
  const pglite = await start(directory);
  // A failure here will meet the next transaction too, and be reported there.
  const timers = Object.entries(CHORES).map(([chore, minutes]) =>
    setInterval(() => pglite.exec(chore).catch(() => {}), minutes * 60_000).unref(),
  );
  return {
    kind: "embedded",
    transaction: (setup, work) =>
      pglite.transaction(async (tx) => {
        if (setup) await tx.exec(setup);
        let hasFailed = false;
        const result = await work(
          transactionOn(tx, (error) => {
            hasFailed = true;
            throw error;
          }),
        );
        if (hasFailed) await tx.exec("select").catch(() => Promise.reject(rolledBack()));
        return result;
      }),
    async close() {
      for (const timer of timers) clearInterval(timer);
      // Transactions take turns, so this one waits for all that came before.
      await pglite.transaction(async () => {}).finally(() => pglite.close());
    },
  };
}

async function start(directory: string): Promise<PGlite> {
  const { data, unfinished } = storeFiles(directory);
  if (!existsSync(data)) writeFileSync(unfinished, "");
  if (existsSync(unfinished)) rmSync(data, { recursive: true, force: true });
  mkdirSync(data, { recursive: true, mode: 0o700 });

  const { PGlite } = await import("@electric-sql/pglite");
  const pglite = await PGlite.create(resolve(data), { parsers: COLUMN_PARSERS }).catch((cause) => {
    const message = `The store at ${directory} does not open. If it is damaged, restore a backup into a new folder.`;
    throw Object.assign(new AtlasError("unavailable", message), { cause });
  });
  rmSync(unfinished, { force: true });
  return pglite;
}

function transactionOn(tx: PGliteTransaction, fail: (error: unknown) => never): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await tx.query<Row>(text, values).catch(fail)).rows,
    script: async (text) => void (await tx.exec(text).catch(fail)),
    async copy(target, csv) {
      const chunks: string[] = [];
      for await (const chunk of csv) chunks.push(chunk);
      if (chunks.length === 0) return;
      await tx.query(`copy ${target} from '/dev/blob' csv`, [], { blob: new Blob(chunks) }).catch(fail);
    },
  };
}
