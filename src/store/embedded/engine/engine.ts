import { deserialize, serialize } from "node:v8";
import type { PGlite } from "@electric-sql/pglite";
import { KeptPlans } from "../../kept-plans.ts";
import { isShortOfRoom } from "../room.ts";
import { fieldsOf, type Outcome, type Step } from "../wire.ts";
import { startPGlite } from "./pglite.ts";
import { runStatements } from "./statements.ts";

/** Bytes are a step. */
export type Order = "start" | Uint8Array | "close";
/** Bytes are an outcome. An engine that has halted says why, and is of no more use. */
export type Report = Uint8Array | { halted: string };

/** What signing in, asking and delivering webhooks write. A change is proposed among these, and made only when confirmed. */
const KEPT_OF_READING =
  "{audit_log,conversations,turns,turn_counts,proposals,credentials,sign_in_attempts,provider_accounts,server_address,webhooks}";

/** Fails the transaction if it has written to any other table, which its locks show. */
const REFUSE_CHANGES = `
  do $$ begin
    if exists (
      select from pg_locks l join pg_class c on c.oid = l.relation
      where mode not in ('AccessShareLock', 'RowShareLock') and relkind = 'r' and relname <> all ('${KEPT_OF_READING}'))
    then raise disk_full; end if;
  end $$`;

/** Runs PGlite on a store's folder. It takes one order at a time. */
export function createEngine(directory: string): (order: Order) => Promise<Report> {
  let pglite: PGlite;
  let halted: string | undefined;
  const plans = new KeptPlans();

  async function take(step: Step): Promise<unknown> {
    if (step.do === "chore") return void (await pglite.exec(step.text));
    // Outside a transaction, a statement would run as the owner.
    const opens = step.do === "statements" && step.isFirst;
    if (!opens && !pglite.isInTransaction()) throw new Error("No transaction is open");
    if (step.do === "rollback") return void (await pglite.exec("rollback"));
    if (step.do === "commit") return (await pglite.exec("commit"))[0]?.command;
    let results: unknown;
    if (step.do === "statements") results = await runStatements(pglite, step.statements, plans, step.plansFor);
    else if (step.do === "script") await pglite.exec(step.text);
    else await pglite.query(`copy ${step.target} from '/dev/blob' csv`, [], { blob: new Blob(step.csv) });
    if (isShortOfRoom(directory)) await pglite.exec(REFUSE_CHANGES);
    return results;
  }

  async function obey(order: Order): Promise<Outcome> {
    if (order instanceof Uint8Array) {
      return take(deserialize(order)).then(
        (value) => ({ value }),
        (error) => ({ error: fieldsOf(error) }),
      );
    }
    if (order === "close") await pglite.close();
    else {
      pglite = await startPGlite(directory, (why) => {
        halted ??= why;
      });
    }
    return {};
  }

  return (order) =>
    obey(order).then(
      (outcome) => (halted ? { halted } : serialize(outcome)),
      (error) => ({ halted: halted ?? String(error?.message) }),
    );
}
