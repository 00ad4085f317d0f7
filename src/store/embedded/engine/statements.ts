import { type PGlite, parse, protocol } from "@electric-sql/pglite";
import type { Result, Statement } from "../../batches.ts";
import type { KeptPlans } from "../../kept-plans.ts";

const { serialize } = protocol;

/** Runs them in one call, where PGlite's own `query` makes five for each. */
export async function runStatements(
  pglite: PGlite,
  statements: Statement[],
  plans: KeptPlans,
  scope: string | undefined,
): Promise<Result[]> {
  const messages = statements.flatMap((statement) => {
    const { text, values } = statement;
    const { toClose, name, isParsed } = plans.use(statement, scope);
    return [
      ...toClose.map((old) => serialize.close({ type: "S", name: old })),
      ...(isParsed ? [] : [serialize.parse({ name, text })]),
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: "P" }),
      serialize.execute({}),
    ];
  });
  try {
    const replies = await pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));
    plans.settle(false);
    return parse.parseResults(replies, pglite.parsers);
  } catch (error) {
    plans.settle(true);
    throw error;
  }
}
