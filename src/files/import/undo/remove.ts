import sql, { join, raw } from "sql-template-tag";
import { TEAMS, USERS } from "../../../access/tables.ts";
import { isOfType, stored } from "../../stored.ts";
import type { Table } from "../../tables.ts";
import { eachPart } from "../load/parts.ts";
import { isSameRecord } from "../load/staging.ts";
import { ANSWERS, addedTo, any, noted, TOUCHED, tooLate, type Undoing } from "./steps.ts";

/** Where every admin came with the import, they stay. */
export async function keepAnAdmin(undoing: Undoing): Promise<void> {
  const { tx, vocabulary, findings } = undoing;
  const admins = await tx.rows<{ id: string; is_new: boolean }>(
    sql`select id, id in (${addedTo(vocabulary.table(USERS.name))}) as is_new from users u where is_admin(u)`,
  );
  if (admins.length === 0 || admins.some(({ is_new }) => !is_new)) return;
  await tx.rows(sql`
    with gone as (delete from import_steps where records = ${USERS.name} and action = 'added' returning *)
    insert into import_steps select firm_id, import_id, records, holder, action,
      array(select id from unnest(ids) id where id <> all (${admins.map(({ id }) => id)}::text[])) from gone`);
  findings.notice("The admins that it added stay, as the firm has no others");
}

/** A wall goes only along with one of its ends. A place on a team goes too, unless a restriction that stays needs it. */
export async function deleteLinks(undoing: Undoing, table: Table, stillRestricted: string[]): Promise<void> {
  const { tx, vocabulary, findings } = undoing;
  const ends = table.identity.flatMap(({ name, refers }) => (refers ? { end: raw(`t.${name}`), refers } : []));
  const goes = ends.map(({ end, refers }) => sql`${end} in (${addedTo(vocabulary.table(refers))})`);
  if (table.name === TEAMS.name)
    for (const { end } of ends.filter(({ refers }) => refers !== USERS.name))
      goes.push(sql`${end} <> all (${stillRestricted}::text[])`);
  for (const { end, refers } of ends)
    await tx.rows(sql`
      delete from ${stored(table)} t where borrowed_by = ${refers} and ${end} in (${addedTo(vocabulary.table(refers))})`);
  const added = sql`${noted(table, raw(table.storage.table), "added")} s`;
  await tx.rows(
    sql`delete from ${stored(table)} t using ${added} where ${isSameRecord(table)} and (${join(goes, " or ")})`,
  );
  if (await any(undoing, sql`select from ${stored(table)} t join ${added} on ${isSameRecord(table)}`))
    findings.notice("Left as the import made it, since undoing lets nobody see more", table.plural);
}

/** Call it for a table after those that refer to it. */
export async function deleteAdded(undoing: Undoing, table: Table): Promise<void> {
  const { tx, vocabulary } = undoing;
  const [added] = await tx.rows<{ count: number }>(sql`select count(*)::integer from (${addedTo(table)}) added`);
  if (!added?.count) return;
  const isAdded = sql`${isOfType(table, "t")} and t.id in (${addedTo(table)})`;
  // To borrow a restriction is the import's own change.
  const edits = eachPart(table).map(
    ({ name }) => sql`select from ${name} t where ${isAdded} and version > 1 and (version > 2 or not exists (
      select from resemblances r where r.records = ${name.text} and r.id = t.id and borrowed_restriction))`,
  );
  // A wall that has been put up since is among these, and would otherwise go without a word.
  const uses = vocabulary.tables.flatMap((other) =>
    other.columns
      .filter(({ refers }) => refers === table.name)
      .map(({ name }) => sql`select from ${stored(other)} o where ${raw(`o.${name}`)} in (${addedTo(table)})`),
  );
  if (await any(undoing, join([...edits, ...uses], " union all "))) throw tooLate(TOUCHED);
  const [gone] = await tx.rows<{ count: number }>(sql`
    with gone as (delete from ${raw(table.storage.table)} t where ${isAdded} returning 1) select count(*)::integer from gone`);
  if (gone?.count !== added.count) throw tooLate(TOUCHED);
}

/**
 * Runs `restore`, and forgets the import's answers of "same", so that a wrong one is asked again. A record that such a
 * row renamed would keep the row's name as a former one when it gets its own back, so that goes too.
 */
export async function forgettingAnswers({ tx }: Undoing, restore: () => Promise<void>): Promise<void> {
  const [before] = await tx.rows<{ last: string | null }>(sql`select max(serial)::text as last from former_identities`);
  await restore();
  await tx.rows(sql`
    delete from former_identities f using former_identities answer
    where answer.serial::text in (${addedTo({ name: ANSWERS })}) and (f.records, f.id) = (answer.records, answer.id)
      and (f.serial = answer.serial or f.serial > ${before?.last ?? null}::bigint)`);
}
