import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import sql, { type Sql } from "sql-template-tag";
import { Batches, type Result, type Statement } from "./batches.ts";
import { COLUMN_PARSERS } from "./column-types.ts";
import type { DatabaseLimits, Driver, StatementOptions, Transaction } from "./database.ts";
import { DISK_FULL, diskFull, rolledBack, timedOut, unavailable } from "./failures.ts";
import { KeptPlans, UNNAMED } from "./kept-plans.ts";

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
    async transaction({ setup, plansFor }, work) {
      const client = await pool.connect().catch((error) => Promise.reject(unavailable(error)));
      if (!plansOn.has(client)) await meet(client);
      const batches = new Batches((statements) => send(client, statements, plansFor), setup);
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

/** Null behind a pooler, where the next transaction may run on another connection. */
const plansOn = new WeakMap<pg.ClientBase, KeptPlans | null>();

/** They share one Sync, so that PgBouncer sees one request. */
const send = (client: pg.ClientBase, statements: Statement[], scope: string | undefined): Promise<Result[]> =>
  new Promise((resolve, reject) => {
    const plans = plansOn.get(client);
    const query = new pg.Query("", (error, results) => {
      plans?.settle(Boolean(error));
      if (error) reject(error);
      else resolve([results].flat());
    });
    query.submit = (connection) => {
      connection.stream.cork();
      for (const statement of statements) {
        const { text, values } = statement;
        const { toClose, name, isParsed } = plans?.use(statement, scope) ?? UNNAMED;
        for (const old of toClose) connection.close({ type: "S", name: old }, true);
        if (!isParsed) connection.parse({ name, text, types: [] }, true);
        connection.bind({ statement: name, values: values as pg.BindConfig["values"] }, true);
        connection.describe({ type: "P" }, true);
        connection.execute({}, true);
      }
      connection.sync();
      connection.stream.uncork();
    };
    client.query(query);
  });

/** A pooler greets a client with a process id of its own making. */
async function meet(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query("select pg_backend_pid() as id").catch(() => ({ rows: [] }));
  const isDirect = "processID" in client && rows[0]?.id === client.processID;
  plansOn.set(client, isDirect ? new KeptPlans() : null);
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
    committing = batches.add(sql`commit`, true).then(({ command }) => {
      if (command !== "COMMIT") throw rolledBack();
    });
    batches.close();
    return committing;
  }
  const tx: Transaction = {
    async rows<Row>(statement: Sql, { isLast, keepsPlan }: StatementOptions = {}) {
      const [{ rows }] = await Promise.all([batches.add(statement, keepsPlan), isLast && commit()]);
      return rows as Row[];
    },
    script: (text) => batches.alone(async () => void (await client.query(text))),
    copy: (target, csv) =>
      batches.alone(() => pipeline(Readable.from(csv), client.query(copyFrom(`copy ${target} from stdin csv`)))),
  };
  return { tx, commit };
}
