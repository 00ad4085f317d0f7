import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { Batches } from "./batches.ts";
import { COLUMN_PARSERS } from "./column-types.ts";
import type { DatabaseLimits, Driver, Transaction } from "./database.ts";
import { DISK_FULL, diskFull, rolledBack, timedOut, unavailable } from "./failures.ts";

const QUERY_CANCELED = "57014";
/** Connection failures, a deadlock, a lack of resources and a shutdown. */
const WORTH_RETRYING = /^(08|40|53|57P)/;

export function postgresDriver(url: string, { connections = 10 }: DatabaseLimits = {}): Driver {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(Number(oid), parse);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "atlas",
    types,
    max: connections,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A lost connection also fails the query that was using it, which is where it is handled.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  return {
    store: { url },
    async transaction(setup, work) {
      const client = await pool.connect().catch((error) => Promise.reject(unavailable(error)));
      const batches = new Batches(client, ["begin", ...setup.split(";").filter((text) => text.trim())]);
      const { tx, commit } = transactionOn(client, batches);
      try {
        const result = await work(tx);
        await commit();
        client.release();
        return result;
      } catch (error) {
        await batches.close();
        const isLost = await client.query("rollback").then(
          () => false,
          () => true,
        );
        client.release(isLost);
        throw isLost ? unavailable(error) : explained(error);
      }
    },
    close: () => pool.end(),
  };
}

function explained(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError)) return error;
  if (error.code === QUERY_CANCELED) return timedOut();
  if (error.code === DISK_FULL) return diskFull(error);
  return WORTH_RETRYING.test(error.code ?? "") ? unavailable(error) : error;
}

function transactionOn(client: pg.PoolClient, batches: Batches): { tx: Transaction; commit(): Promise<void> } {
  let committing: Promise<void> | undefined;
  function commit(): Promise<void> {
    if (committing) return committing;
    committing = batches.add("commit").then(({ command }) => {
      if (command !== "COMMIT") throw rolledBack();
    });
    batches.close();
    return committing;
  }
  const tx: Transaction = {
    async rows({ text, values }, { isLast } = {}) {
      const [{ rows }] = await Promise.all([batches.add(text, values), isLast && commit()]);
      return rows;
    },
    script: (text) => batches.alone(async () => void (await client.query(text))),
    copy: (target, csv) =>
      batches.alone(() => pipeline(Readable.from(csv), client.query(copyFrom(`copy ${target} from stdin csv`)))),
  };
  return { tx, commit };
}
