import sql, { raw } from "sql-template-tag";
import { listOf } from "../../stored.ts";
import type { Column, Table } from "../../tables.ts";
import { describePlace, REPEATED } from "../findings.ts";
import type { Run } from "./run.ts";
import { isSameRecord, type StagedPlace, staged } from "./staging.ts";

const VARIED = "The rows of one record differ here, and only the last value was kept";

/** A record may be listed twice, so long as the two rows agree. */
export async function dropRepeats(run: Run, table: Table): Promise<void> {
  const { tx, staging, findings, vocabulary } = run;
  const repeated = sql`(select min(_position) as _position from ${staged(table)} s
    group by ${listOf("s", table.identity)} having count(*) > 1)`;
  if ((await tx.rows(sql`select from ${repeated} repeated limit 1`)).length === 0) return;

  // A diary has a row for each day in court, and an account one for each item.
  const { mayVary = [] } = vocabulary.shape(table.name).rules;
  const varying = table.columns.filter(({ name, isOwn }) => isOwn || mayVary.includes(name));
  if (varying.length > 0) await keepLastValues(run, table, varying);

  const compared = table.isLink ? table.identity : table.columns.filter((column) => !varying.includes(column));
  const differences = compared.map(({ name }) => `case when s.${name} is distinct from t.${name} then '${name}' end`);
  const repeats = await tx.rows<StagedPlace & { first: StagedPlace; differs: string | null }>(sql`
    delete from ${staged(table)} s using ${staged(table)} t, ${repeated} repeated
    where t._position = repeated._position and s._position > t._position and ${isSameRecord(table)}
    returning s._sheet, s._line, json_build_object('_sheet', t._sheet, '_line', t._line) as first,
      coalesce(${raw(differences.join(", "))}) as differs`);
  for (const { first, differs, ...repeat } of repeats) {
    const [place, other] = [staging.placeOf(repeat), describePlace(staging.placeOf(first))];
    if (!differs) findings.notice(REPEATED, describePlace(place));
    else findings.problem(place, differs, `This is the same ${table.singular} as ${other}, but the two differ here.`);
  }
}

/** Gives the first row of each repeated record the last value that any of its rows has in these columns. */
async function keepLastValues({ tx, staging, findings }: Run, table: Table, columns: Column[]): Promise<void> {
  const each = (text: (name: string) => string) => raw(columns.map(({ name }) => text(name)).join(", "));
  const last = each(
    (name) => `(array_agg(s.${name} order by _position desc) filter (where s.${name} is not null))[1] as "${name}"`,
  );
  const rows = await tx.rows<StagedPlace & { varied: string[] }>(sql`
    update ${staged(table)} t set _given = merged._given, ${each((name) => `"${name}" = merged.${name}`)}
    from (select min(_position) as _position, bit_or(_given) as _given, ${last},
            array_remove(array[${each((name) => `case when count(distinct s.${name}) > 1 then '${name}' end`)}], null) as varied
          from ${staged(table)} s group by s.id having count(*) > 1) merged
    where t._position = merged._position returning t._sheet, t._line, merged.varied`);
  for (const { varied, ...row } of rows) {
    const place = staging.placeOf(row);
    for (const field of varied)
      findings.notice(VARIED, `${findings.headingOf(place.sheet, field)} of ${describePlace(place)}`);
  }
}
