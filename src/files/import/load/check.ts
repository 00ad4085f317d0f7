import sql, { raw, type Sql } from "sql-template-tag";
import { USERS } from "../../../access/tables.ts";
import type { Transaction } from "../../../store/database.ts";
import type { Table } from "../../tables.ts";
import { counted, type Findings, quoted } from "../findings.ts";
import { dropRepeats } from "./repeats.ts";
import type { Run } from "./run.ts";
import { isGiven, isSameRecord, type StagedPlace, staged } from "./staging.ts";

/** Reports every staged row that could not be merged, or should not be. */
export async function check(run: Run): Promise<void> {
  for (const table of run.staging.tables) {
    await checkReferences(run, table);
    await dropRepeats(run, table);
    await checkNewRecords(run, table);
    if (table.name === USERS.name) await checkAddresses(run);
  }
  await run.vocabulary.rules.check(run);
}

/** `faulty` selects staged rows as `s`, each with its place and a `value` for the message. */
export async function reportEach(
  run: Run,
  field: string,
  faulty: Sql,
  messageFor: (value: string) => string,
): Promise<void> {
  for (const row of await run.tx.rows<StagedPlace & { value: string }>(sql`${faulty} order by s._position`))
    run.findings.problem(run.staging.placeOf(row), field, messageFor(row.value));
}

async function checkReferences(run: Run, table: Table): Promise<void> {
  for (const { name, refers } of table.columns) {
    if (!refers) continue;
    const [id, target] = [raw(`s.${name}`), run.vocabulary.table(refers)];
    const dangling = sql`
      select s._sheet, s._line, ${id} as value from ${staged(table)} s where ${id} is not null
        and not exists (select from ${staged(target)} t where t.id = ${id})
        and not exists (select from ${run.sight.visible(target)} where t.id = ${id})`;
    await reportEach(run, name, dangling, (value) => `No ${target.singular} has the id ${quoted(value)}.`);
  }
}

async function checkNewRecords({ tx, staging, sight, findings }: Run, table: Table): Promise<void> {
  for (const { name } of table.columns.filter(({ field }) => field.required)) {
    const lacking = await tx.rows<StagedPlace & { count: number }>(sql`
      select s._sheet, min(s._line) as _line, count(*)::integer from ${staged(table)} s
      where ${raw(`s.${name}`)} is null and not ${isGiven(table, name)}
        and not exists (select from ${sight.visible(table)} where ${isSameRecord(table)})
      group by s._sheet`);
    for (const row of lacking) {
      const message = `A new ${table.singular} needs this, and it is missing from ${counted(row.count, "row")}.`;
      findings.problem(staging.placeOf(row), name, message);
    }
  }
}

async function checkAddresses(run: Run): Promise<void> {
  const taken = sql`
    select s._sheet, s._line, other.id as value from staged_users s
    join (select id, email, -1 as _position from users union all select id, email, _position from staged_users) other
      on other.email = s.email and other.id <> s.id and other._position < s._position`;
  await reportEach(run, "email", taken, (id) => `This address belongs to the user with the id ${quoted(id)}.`);
}

/** Call it once it is settled which of the staged values stand. */
export async function checkAccounts(run: Run): Promise<void> {
  if (run.sight.uploader === undefined) return;
  const users = run.vocabulary.table(USERS.name);
  const changing = (field: string): Sql => sql`
    select s._sheet, s._line from staged_users s join users t using (id)
    where ${isGiven(users, field)} and ${raw(`s.${field} is distinct from t.${field}`)}`;
  for (const field of ["email", "role", "active"]) {
    const own = sql`${changing(field)} and id = current_member()`;
    await reportEach(run, field, own, () => "This is your own account, which your upload cannot change.");
  }
  const takeovers = sql`${changing("email")} and sees_more_than_member(id)`;
  await reportEach(
    run,
    "email",
    takeovers,
    () => "This user may have access that you do not, so you cannot change their address.",
  );
}

export async function hasAdmin(tx: Transaction): Promise<boolean> {
  return (await tx.rows(sql`select where firm_has_admin(current_firm())`)).length > 0;
}

/** The database would refuse this at the commit, without saying where. */
export async function checkAdminRemains(tx: Transaction, findings: Findings): Promise<void> {
  if (!(await hasAdmin(tx)))
    findings.problem({ sheet: "users" }, undefined, "This would leave the firm without an admin who can sign in.");
}
