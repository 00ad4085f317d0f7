import sql, { raw, type Sql } from "sql-template-tag";
import type { TableName } from "../../../contracts/firm-records.ts";
import { COLUMNS, columnNames, counted, isLink, keyOf, referredTable, singular } from "../columns.ts";
import { describePlace, quoted, REPEATED } from "../findings.ts";
import { MADE_ID } from "../resolve/ids.ts";
import { replaces } from "./merge.ts";
import type { Run } from "./run.ts";
import { columnsOf, isGiven, isSameRecord, type StagedPlace, staged } from "./staging.ts";

/** Reports every staged row that could not be merged, or should not be. */
export async function check(run: Run): Promise<void> {
  for (const table of run.staging.tables) {
    await checkReferences(run, table);
    await dropRepeats(run, table);
    await checkNewRecords(run, table);
  }
  if (run.staging.count("users")) await checkUsers(run);
  if (run.staging.count("matters")) await checkMatterNumbers(run);
}

async function reportEach(run: Run, field: string, faulty: Sql, messageFor: (value: string) => string): Promise<void> {
  for (const row of await run.tx.rows<StagedPlace & { value: string }>(sql`${faulty} order by s.position`))
    run.findings.problem(run.staging.placeOf(row), field, messageFor(row.value));
}

async function checkReferences(run: Run, table: TableName): Promise<void> {
  for (const name of columnNames(table)) {
    const target = referredTable(name);
    if (!target) continue;
    const id = raw(`s.${name}`);
    const dangling = sql`
      select s.sheet, s.line, ${id} as value from ${staged(table)} s where ${id} is not null
        and not exists (select from ${staged(target)} t where t.id = ${id})
        and not exists (select from ${run.sight.visible(target)} where t.id = ${id})`;
    await reportEach(run, name, dangling, (value) => `No ${singular(target)} has the id ${quoted(value)}.`);
  }
}

/** A record may be listed twice, so long as the two rows agree. */
async function dropRepeats({ tx, staging, findings }: Run, table: TableName): Promise<void> {
  const compared = isLink(table) ? keyOf(table) : columnNames(table);
  const differences = compared.map((name) => `case when s.${name} is distinct from t.${name} then '${name}' end`);
  const repeats = await tx.rows<StagedPlace & { first: StagedPlace; differs: string | null }>(sql`
    delete from ${staged(table)} s
    using ${staged(table)} t,
      (select min(position) as position from ${staged(table)} s
       group by ${columnsOf("s", keyOf(table))} having count(*) > 1) repeated
    where t.position = repeated.position and s.position > t.position and ${isSameRecord(table)}
    returning s.sheet, s.line, json_build_object('sheet', t.sheet, 'line', t.line) as first,
      coalesce(${raw(differences.join(", "))}) as differs`);
  for (const { first, differs, ...repeat } of repeats) {
    const [place, other] = [staging.placeOf(repeat), describePlace(staging.placeOf(first))];
    if (!differs) findings.notice(REPEATED, describePlace(place));
    else findings.problem(place, differs, `This is the same ${singular(table)} as ${other}, but the two differ here.`);
  }
}

async function checkNewRecords({ tx, staging, sight, findings }: Run, table: TableName): Promise<void> {
  for (const column of COLUMNS[table].filter(({ nullable }) => !nullable)) {
    const lacking = await tx.rows<StagedPlace & { count: number }>(sql`
      select s.sheet, min(s.line) as line, count(*)::integer from ${staged(table)} s
      where ${raw(`s.${column.name}`)} is null and not ${isGiven(column)}
        and not exists (select from ${sight.visible(table)} where ${isSameRecord(table)})
      group by s.sheet`);
    for (const row of lacking) {
      const message = `A new ${singular(table)} needs this, and it is missing from ${counted(row.count, "row")}.`;
      findings.problem(staging.placeOf(row), column.name, message);
    }
  }
}

async function checkUsers(run: Run): Promise<void> {
  const taken = sql`
    select s.sheet, s.line, other.id as value from staged_users s
    join (select id, email, -1 as position from users union all select id, email, position from staged_users) other
      on other.email = s.email and other.id <> s.id and other.position < s.position`;
  await reportEach(run, "email", taken, (id) => `This address belongs to the user with the id ${quoted(id)}.`);

  if (run.sight.uploader === undefined) return;
  const changing = (field: string): Sql => sql`
    select s.sheet, s.line from staged_users s join users t using (id)
    where ${replaces("users", field)} and ${raw(`s.${field} is distinct from t.${field}`)}`;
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

/** A matter that came from a register would come a second time, without its walls, from a file that has ids. */
async function checkMatterNumbers(run: Run): Promise<void> {
  const twins = sql`
    select s.sheet, s.line, t.id as value from staged_matters s join ${run.sight.visible("matters")} using (number)
    where t.id ~ ${MADE_ID} and s.id !~ ${MADE_ID} and not exists (select from ${run.sight.visible("matters")} where t.id = s.id)`;
  await reportEach(
    run,
    "id",
    twins,
    (id) => `This matter is in Atlas with the id ${quoted(id)}. Use that id, or none.`,
  );
}
