import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Sql } from "sql-template-tag";
import { COLUMN_PARSERS } from "./column-types.ts";
import type { Driver, Transaction } from "./database.ts";

export function postgresDriver(url: string): Driver {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(COLUMN_PARSERS)) types.setTypeParser(Number(oid), parse);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query that was using it, which is where it is handled.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  return {
    kind: "server",
    async transaction(setup, work) {
      const client = await pool.connect();
      try {
        await client.query(`begin; ${setup}`);
        const result = await work(transactionOn(client));
        await client.query("commit");
        client.release();
        return result;
      } catch (error) {
        await client.query("rollback").then(
          () => client.release(),
          () => client.release(true),
        );
        throw error;
      }
    },
    close: () => pool.end(),
  };
}

function transactionOn(client: pg.PoolClient): Transaction {
  return {
    rows: async <Row>({ text, values }: Sql) => (await client.query(text, values)).rows as Row[],
    script: async (text) => void (await client.query(text)),
    copy: (target, csv) => pipeline(Readable.from(csv), client.query(copyFrom(`copy ${target} from stdin csv`))),
  };
}
