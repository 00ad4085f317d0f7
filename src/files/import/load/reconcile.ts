import sql, { raw } from "sql-template-tag";
import { isSameValue } from "../../../schema/values.ts";
import { jsonb } from "../../../store/database.ts";
import { isOfType, valueIn } from "../../stored.ts";
import type { Column, Table, Values } from "../../tables.ts";
import { describePlace } from "../findings.ts";
import type { Source } from "../source.ts";
import type { Conflicts } from "./conflicts.ts";
import { asText, eachPart, type Part } from "./parts.ts";
import type { Run } from "./run.ts";
import { type StagedPlace, staged } from "./staging.ts";
import { threeWays, twoWays } from "./three-ways.ts";

/** A staged row whose record someone other than the file has written. */
interface Diverged extends StagedPlace {
  _position: number;
  _given: string;
  id: string;
  stored: Values;
  given: Values;
  edited: string[];
  said: Values;
  /** Null unless the record was made in Atlas. */
  listed_in: string[] | null;
}

/** What one row is to remember of the file from now on. */
export interface Memo {
  holder: string;
  id: string;
  /** The fields that are no longer a person's edit, and those whose base goes. */
  unmarked: string[];
  forgotten: string[];
  said: Values;
  listed_in: string[];
}

export interface Reconciling {
  sources: Source[];
  conflicts: Conflicts;
  isBatch: boolean;
}

/** Takes out of the staged rows each value in which Atlas's stands. It stores nothing: `remember` does. */
export async function reconcile(run: Run, table: Table, how: Reconciling): Promise<Memo[]> {
  if (table.isLink) return [];
  const memos: Memo[] = [];
  for (const part of eachPart(table)) {
    const rows = await divergedRows(run, table, part);
    const weighed = rows.map((row) => weighRow(run, table, part, row, how));
    const narrowed = weighed.flatMap(({ row, _given }) => (_given === row._given ? [] : { at: row._position, _given }));
    if (narrowed.length > 0)
      await run.tx.rows(sql`
        update ${staged(table)} s set _given = n._given::varbit
        from jsonb_to_recordset(${jsonb(narrowed)}) as n (at integer, _given text) where s._position = n.at`);
    memos.push(...weighed.map(({ memo }) => memo).filter(isNews));
  }
  return memos;
}

const isNews = ({ unmarked, forgotten, said, listed_in }: Memo): boolean =>
  [unmarked, forgotten, Object.keys(said), listed_in].some((list) => list.length > 0);

function divergedRows({ tx, sight }: Run, table: Table, { name, columns }: Part): Promise<Diverged[]> {
  const main = raw(table.storage.table);
  return tx.rows<Diverged>(sql`
    select s._position, s._sheet, s._line, s._given::text, s.id, p.edited_in_atlas as edited, p.file_said as said,
      case when r.created_in_atlas then r.listed_in end as listed_in,
      ${asText(columns, (column) => valueIn("p", column))} as stored, ${asText(columns, ({ name }) => `s.${name}`)} as given
    from ${staged(table)} s join ${name} p on p.id = s.id and ${isOfType(table, "p")}
      join ${main} r on r.id = s.id and ${isOfType(table, "r")}
    where (p.edited_in_atlas <> '{}' or p.file_said <> '{}' or r.created_in_atlas)
      and s.id in (select id from ${sight.visible(table)}) order by s._position`);
}

function weighRow({ staging, findings, overwrite }: Run, table: Table, part: Part, row: Diverged, how: Reconciling) {
  const { id, _sheet, _line, edited } = row;
  const place = staging.placeOf(row);
  const source = how.sources.find(({ name }) => name === place.sheet);
  // A row that gives the id has it from Atlas. Any other was written without sight of the record, on a blank.
  const isUnaided = source && (source.lacksIds || source.table !== table.name);
  const isFirstListed = isUnaided && row.listed_in && !row.listed_in.includes(source.table);
  const columns = part.columns.filter((column) => !table.identity.includes(column));
  const said = isFirstListed ? blanksUnder(columns, row.stored) : {};
  const listed_in = isFirstListed ? [source.table] : [];
  const memo: Memo = { holder: part.name.text, id, unmarked: [], forgotten: [], said, listed_in };
  const bits = [...row._given];

  for (const column of columns) {
    const [{ name, field }, bit] = [column, table.columns.indexOf(column)];
    if (bits[bit] === "0") continue;
    const [stored, given] = [row.stored[name] ?? null, row.given[name] ?? null];
    const [base, isEdited] = [name in said ? said[name] : row.said[name], edited.includes(name)];
    const verdict = (how.isBatch ? twoWays : threeWays)(field, {
      stored,
      given,
      base,
      isEdited: isEdited && !overwrite,
    });
    const stands =
      verdict === "conflict"
        ? how.conflicts.raise({ table, record: id, column, stored, given, _sheet, _line })
        : verdict;

    if (stands === "agreed" || stands === "file") {
      if (isEdited) memo.unmarked.push(name);
      // A host system's word leaves what the file last said as it was.
      if (!how.isBatch && base !== undefined) memo.forgotten.push(name);
    } else bits[bit] = "0";
    if (stands === "atlas" && !how.isBatch && base !== given) said[name] = given;
    if (verdict === "atlas" && how.isBatch) {
      const asSent = (value: string | null) => (field.type === "flag" && value !== null ? value === "true" : value);
      findings.kept.push({ record: table.name, id, field: name, in_atlas: asSent(stored), sent: asSent(given) });
    }
    if (verdict === "atlas")
      findings.notice(
        "Kept as it was changed in Atlas",
        `${column.isOwn ? field.label : name} of ${describePlace(place)}`,
      );
  }
  return { row, memo, _given: bits.join("") };
}

/** The base of a record that the two sides added apart: what each field holds when nothing is said. */
const blanksUnder = (columns: Column[], stored: Values): Values =>
  Object.fromEntries(
    columns
      .filter(({ name, field }) => !isSameValue(field, stored[name], field.default))
      .map(({ name, field }) => [name, field.default ?? null]),
  );

/** Stores the memos of the rows that are still staged. */
export async function remember({ tx }: Run, table: Table, memos: Memo[]): Promise<void> {
  if (memos.length === 0) return;
  for (const { name } of eachPart(table))
    await tx.rows(sql`
      update ${name} t set file_said = (t.file_said || m.said) - m.forgotten, listed_in = t.listed_in || m.listed_in,
        edited_in_atlas = array(select field from unnest(t.edited_in_atlas) field where field <> all (m.unmarked))
      from jsonb_to_recordset(${jsonb(memos)})
        as m (holder text, id text, unmarked text[], forgotten text[], said jsonb, listed_in text[])
      where m.holder = ${name.text} and t.id = m.id and ${isOfType(table, "t")}
        and t.id in (select id from ${staged(table)})`);
}
