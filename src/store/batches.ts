import { createRequire } from "node:module";
import sql, { type Sql } from "sql-template-tag";

/** How `pg` itself turns a value into a parameter. Its types leave this out. */
const { prepareValue } = createRequire(import.meta.url)("pg/lib/utils") as {
  prepareValue(value: unknown): string | Buffer | null;
};

export interface Statement {
  text: string;
  values: (string | Uint8Array | null)[];
  keepsPlan: boolean;
}

export interface Result {
  command?: string;
  rows: unknown[];
}

/**
 * One transaction's statements, in the order asked. Those that are asked for together, as by `Promise.all`, travel in one
 * round trip and fail as one. `pg`'s own pipeline mode would not do: it refuses COPY, and goes on after a failure.
 */
export class Batches {
  private readonly opened?: Promise<unknown>;
  private last: Promise<unknown> = Promise.resolve();
  private filling?: { statements: Statement[]; results: Promise<Result[]> };
  private isClosed = false;

  /** `setup` travels with the first statements. If that trip fails nothing more is sent, for no role may be set. */
  constructor(
    private readonly send: (statements: Statement[]) => Promise<Result[]>,
    setup?: Sql,
  ) {
    this.opened = Promise.all([this.add(sql`begin`, true), setup && this.add(setup, true)]);
    this.opened.catch(() => {});
  }

  async add({ text, values }: Sql, keepsPlan = false): Promise<Result> {
    const statement = { text, values: values.map((value) => prepareValue(value)), keepsPlan };
    this.filling ??= this.next();
    const place = this.filling.statements.push(statement) - 1;
    return (await this.filling.results)[place] as Result;
  }

  /** For what cannot share a round trip. */
  alone<Outcome>(step: () => Promise<Outcome>): Promise<Outcome> {
    if (this.isClosed) return Promise.reject(new Error("The transaction is over"));
    const { opened } = this;
    this.filling = undefined;
    const running = this.last.then(() => opened).then(step);
    this.last = running.catch(() => {});
    return running;
  }

  /** Waits for what was asked, and takes no more: work that outlives its transaction must not reach another user's. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.filling = undefined;
    await this.last;
  }

  private next(): NonNullable<Batches["filling"]> {
    const statements: Statement[] = [];
    const results = this.alone(async () => {
      // By the next tick, all that was ready to run has asked for its statement.
      await new Promise((resolve) => process.nextTick(resolve));
      if (this.filling?.statements === statements) this.filling = undefined;
      return this.send(statements);
    });
    return { statements, results };
  }
}
