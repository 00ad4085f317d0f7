import sql, { type Sql } from "sql-template-tag";

export interface StatementOptions {
  /** Promises that nothing follows which could fail, so that the commit may travel with the statement. */
  isLast?: boolean;
  /** It is run often, and one plan suits all its values. */
  keepsPlan?: boolean;
}

/** One open transaction. Dates, numerics and bigints come back as strings, timestamps as ISO strings. */
export interface Transaction {
  rows<Row>(statement: Sql, options?: StatementOptions): Promise<Row[]>;
  /** Several statements, without parameters. */
  script(text: string): Promise<void>;
  /** Loads CSV text (no header) into `target`, which is a table and its column list. */
  copy(target: string, csv: AsyncIterable<string> | Iterable<string>): Promise<void>;
}

export type Work<Result> = (tx: Transaction) => Promise<Result>;

export type Store = { url: string } | { directory: string };

/** How a transaction begins. */
export interface Opening {
  /** Its first statement. */
  setup?: Sql;
  /** Repeats the setup's `statement_timeout`, for PGlite, which ignores that. */
  limitMs?: number;
  /** A kept plan serves only transactions that give the same. Without it none is kept. */
  plansFor?: string;
}

/** What differs between PGlite and a PostgreSQL server. */
export interface Driver {
  readonly store: Store;
  /** Commits unless `work` throws. */
  transaction<Result>(opening: Opening, work: Work<Result>): Promise<Result>;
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

/** The only way to a transaction. Role and identity are local to it, so a connection carries neither to the next. */
export class Database {
  constructor(
    readonly driver: Driver,
    readonly limits: DatabaseLimits = {},
  ) {}

  /** As one user, under the policies. */
  asUser<Result>({ firmId, userId }: Identity, work: Work<Result>): Promise<Result> {
    const limitMs = Math.round((this.limits.querySeconds ?? 0) * 1000);
    const timeout = sql`set_config('statement_timeout', ${String(limitMs)}, true)`;
    const setup = sql`${assume("atlas_app", firmId, userId)}, ${timeout}`;
    // A plan that suits a small firm may not suit a large one.
    return this.driver.transaction({ setup, limitMs, plansFor: `firm ${firmId}` }, work);
  }

  /** All of one firm, for imports and exports. */
  asLoader<Result>(firmId: number, work: Work<Result>): Promise<Result> {
    return this.driver.transaction({ setup: assume("atlas_loader", firmId) }, work);
  }

  /** Credentials and limits, before the caller is known. */
  asGate<Result>(work: Work<Result>): Promise<Result> {
    return this.driver.transaction({ setup: assume("atlas_gate"), plansFor: "gate" }, work);
  }

  /** One statement as the gate, in one round trip, by a key. */
  askGate<Row>(statement: Sql): Promise<Row[]> {
    return this.asGate((tx) => tx.rows<Row>(statement, { isLast: true, keepsPlan: true }));
  }

  /** As the login itself, which may bypass the policies: migrations and an operator's commands, never a request. */
  asOwner<Result>(work: Work<Result>): Promise<Result> {
    return this.driver.transaction({}, work);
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
  await tx.rows(assume("atlas_app", user.firmId, user.userId));
  const result = await work(tx);
  await tx.rows(assume("atlas_loader", user.firmId));
  return result;
}

const assume = (role: (typeof ROLES)[number], firmId?: number, userId = ""): Sql => sql`
  select set_config('role', ${role}, true), set_config('jit', 'off', true),
    set_config('atlas.firm', ${String(firmId ?? "")}, true), set_config('atlas.user', ${userId}, true)`;

/** For a statement of every turn. */
export const KEEP_PLAN = { keepsPlan: true };

export const jsonb = (value: unknown): Sql => sql`${value === undefined ? null : JSON.stringify(value)}::text::jsonb`;
