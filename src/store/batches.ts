import { createRequire } from "node:module";
import pg from "pg";

/** How `pg` itself turns a value into a parameter. Its types leave this out. */
const { prepareValue } = createRequire(import.meta.url)("pg/lib/utils") as {
  prepareValue(value: unknown): string | Buffer | null;
};

interface Statement {
  text: string;
  values: ReturnType<typeof prepareValue>[];
}

/**
 * One transaction's statements, in the order asked. Those that are asked for together, as by `Promise.all`, travel in one
 * round trip and fail as one. `pg`'s own pipeline mode would not do: it refuses COPY, and goes on after a failure.
 */
export class Batches {
  private readonly opened?: Promise<unknown>;
  private last: Promise<unknown> = Promise.resolve();
  private filling?: { statements: Statement[]; results: Promise<pg.QueryResult[]> };
  private isClosed = false;

  /** `opening` travels with the first statements. If that trip fails nothing more is sent, for no role may be set. */
  constructor(
    private readonly client: pg.ClientBase,
    opening: string[],
  ) {
    this.opened = Promise.all(opening.map((text) => this.add(text)));
    this.opened.catch(() => {});
  }

  async add(text: string, values: unknown[] = []): Promise<pg.QueryResult> {
    const statement = { text, values: values.map((value) => prepareValue(value)) };
    this.filling ??= this.next();
    const place = this.filling.statements.push(statement) - 1;
    return (await this.filling.results)[place] as pg.QueryResult;
  }

  /** For what cannot share a round trip. */
  alone<Result>(step: () => Promise<Result>): Promise<Result> {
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
      return send(this.client, statements);
    });
    return { statements, results };
  }
}

/** They are unnamed and share one Sync, so the connection keeps nothing and PgBouncer sees one request. */
const send = (client: pg.ClientBase, statements: Statement[]): Promise<pg.QueryResult[]> =>
  new Promise((resolve, reject) => {
    const query = new pg.Query("", (error, results) => (error ? reject(error) : resolve([results].flat())));
    query.submit = (connection) => {
      connection.stream.cork();
      for (const { text, values } of statements) {
        connection.parse({ name: "", text, types: [] }, true);
        connection.bind({ values }, true);
        connection.describe({ type: "P" }, true);
        connection.execute({}, true);
      }
      connection.sync();
      connection.stream.uncork();
    };
    client.query(query);
  });
