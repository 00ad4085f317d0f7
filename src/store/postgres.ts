import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Sql } from "sql-template-tag";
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
      try {
        await client.query(`begin; ${setup}`);
        const result = await work(transactionOn(client));
        if ((await client.query("commit")).command !== "COMMIT") throw rolledBack();
        client.release();
        return result;
      } catch (error) {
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

function transactionOn(client: pg.PoolClient): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await client.query(text, values)).rows as Row[],
    script: async (text) => void (await client.query(text)),
    copy: (target, csv) => pipeline(Readable.from(csv), client.query(copyFrom(`copy ${target} from stdin csv`))),
  };
}
