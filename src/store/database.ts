import sql, { type Sql } from "sql-template-tag";

/** One open transaction. Dates, numerics and bigints come back as strings, timestamps as ISO strings. */
export interface Transaction {
  /** `isLast` promises that nothing follows which could fail, so that the commit may travel with the statement. */
  rows<Row>(statement: Sql, options?: { isLast?: boolean }): Promise<Row[]>;
  /** Several statements, without parameters. */
  script(text: string): Promise<void>;
  /** Loads CSV text (no header) into `target`, which is a table and its column list. */
  copy(target: string, csv: AsyncIterable<string> | Iterable<string>): Promise<void>;
}

export type Work<Result> = (tx: Transaction) => Promise<Result>;

export type Store = { url: string } | { directory: string };

/** What differs between PGlite and a PostgreSQL server. */
export interface Driver {
  readonly store: Store;
  /**
   * Runs `setup`, in which each semicolon ends a statement, then `work`. Commits unless it throws. `limitMs` repeats the
   * setup's `statement_timeout`, for PGlite, which ignores that.
   */
  transaction<Result>(setup: string, work: Work<Result>, limitMs?: number): Promise<Result>;
  close(): Promise<void>;
}

export interface Identity {
  firmId: number;
  userId: string;
}

export interface DatabaseLimits {
  /** How long one statement may run for a user. */
  querySeconds?: number;
  connections?: number;
}

export const ROLES = ["atlas_app", "atlas_loader", "atlas_gate"] as const;

/** The only way to a transaction. Role and identity are local to it, so a connection carries no state. */
export class Database {
  constructor(
    readonly driver: Driver,
    readonly limits: DatabaseLimits = {},
  ) {}

  /** As one user, under the policies. */
  asUser<Result>({ firmId, userId }: Identity, work: Work<Result>): Promise<Result> {
    const limitMs = Math.round((this.limits.querySeconds ?? 0) * 1000);
    const setup = `set local statement_timeout = ${limitMs}; ${assume("atlas_app", firmId, userId)}`;
    return this.driver.transaction(setup, work, limitMs);
  }

  /** All of one firm, for imports and exports. */
  asLoader<Result>(firmId: number, work: Work<Result>): Promise<Result> {
    return this.driver.transaction(assume("atlas_loader", firmId), work);
  }

  /** Credentials and limits, before the caller is known. */
  asGate<Result>(work: Work<Result>): Promise<Result> {
    return this.driver.transaction(assume("atlas_gate"), work);
  }

  /** One statement as the gate, in one round trip. */
  askGate<Row>(statement: Sql): Promise<Row[]> {
    return this.asGate((tx) => tx.rows<Row>(statement, { isLast: true }));
  }

  /** As the login itself, which may bypass the policies: migrations and an operator's commands, never a request. */
  asOwner<Result>(work: Work<Result>): Promise<Result> {
    return this.driver.transaction("", work);
  }

  close(): Promise<void> {
    return this.driver.close();
  }
}

/** The database as a server is given it: every transaction is under the policies. */
export class PolicedDatabase extends Database {
  override asOwner(): Promise<never> {
    return Promise.reject(new Error("A request may not act as the database's owner"));
  }
}

/** Inside a loader's transaction, runs `work` under one user's policies. If it throws, the transaction must end. */
export async function narrowedTo<Result>(tx: Transaction, user: Identity, work: Work<Result>): Promise<Result> {
  await tx.script(assume("atlas_app", user.firmId, user.userId));
  const result = await work(tx);
  await tx.script(assume("atlas_loader", user.firmId));
  return result;
}

/** A transaction's setup takes no parameters, so the user's id travels as hex. */
function assume(role: (typeof ROLES)[number], firmId?: number, userId = ""): string {
  const user = `convert_from(decode('${Buffer.from(userId).toString("hex")}', 'hex'), 'utf8')`;
  const firm = firmId === undefined ? "" : Math.trunc(firmId);
  return `set local role ${role}; set local jit = off; select set_config('atlas.firm', '${firm}', true), set_config('atlas.user', ${user}, true)`;
}

export const jsonb = (value: unknown): Sql =>
  value === undefined ? sql`null::jsonb` : sql`${JSON.stringify(value)}::text::jsonb`;
