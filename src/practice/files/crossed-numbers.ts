import sql, { raw } from "sql-template-tag";
import type { Run } from "../../files/import/load/run.ts";
import { isGiven, type StagedPlace } from "../../files/import/load/staging.ts";
import type { Values } from "../../files/tables.ts";
import { MATTER_KEYS } from "./matter-keys.ts";

const CROSSED =
  "This number is one matter's, and the rest of the row is another's, which fewer people may see. Correct the number, or first renumber the matters in Atlas.";

const COLUMNS = ["id", "cnr", "case_number", "title", "client_id"];
const valuesOf = (alias: string) => raw(`json_build_object(${COLUMNS.map((name) => `'${name}', ${alias}.${name}`)})`);

/** What says which matter a row is, besides the firm's number for it. */
function marksOf(matter: Values): Values[string][] {
  const [cnr, caseNumber, title] = ["cnr", "case_number", "title"].map((key) => MATTER_KEYS[key]?.(matter));
  return [cnr && `cnr ${cnr}`, caseNumber && `case ${caseNumber}`, title && `title ${matter.client_id} ${title}`];
}

/**
 * A register that is renumbered, or has a slip in a number, would write one matter over another. Where the other is
 * seen by more people, the row is a problem. Call it once it is settled which of the staged values stand.
 */
export async function checkCrossedNumbers({ tx, staging, sight, findings, vocabulary }: Run): Promise<void> {
  const matters = vocabulary.table("matters");
  const sheets = staging.sheetsWith("number").filter((sheet) => !staging.sheetsWith("id").includes(sheet));
  if (!staging.count(matters) || sheets.length === 0) return;
  const next = (name: string) => sql`case when ${isGiven(matters, name)} then ${raw(`s.${name} else t.${name}`)} end`;
  const changed = await tx.rows<StagedPlace & { was: Values; now: Values }>(sql`
    select s._sheet, s._line, ${valuesOf("t")} as was, ${valuesOf("n")} as now
    from staged_matters s join ${sight.visible(matters)} using (id),
      lateral (select t.id, ${next("cnr")} as cnr, ${next("case_number")} as case_number, ${next("title")} as title,
                 ${next("client_id")} as client_id) n
    where s._sheet = any (${sheets}::integer[])
      and (n.cnr, n.case_number, n.title, n.client_id) is distinct from (t.cnr, t.case_number, t.title, t.client_id)`);
  if (changed.length === 0) return;

  const guarded = await tx.rows<{ values: Values; hidden: boolean }>(sql`
    select ${valuesOf("t")} as values, ${sight.hides(matters)} as hidden from matters t
    where restricted or id in (select matter_id from walls) or client_id in (select client_id from walls)`);
  const marked = new Map<Values[string], typeof guarded>();
  for (const one of guarded)
    for (const mark of marksOf(one.values).filter(Boolean)) marked.set(mark, [...(marked.get(mark) ?? []), one]);

  for (const { was, now, ...place } of changed) {
    const before = marksOf(was);
    // To fill in a blank is not to contradict it: two files may be about one case.
    const taken = marksOf(now).filter((mark, at) => mark && before[at] && mark !== before[at]);
    for (const { values, hidden } of taken.flatMap((mark) => marked.get(mark) ?? [])) {
      const reveals = await tx.rows(sql`select where move_reveals(${values.id}, null, ${was.id}, null)`);
      if (reveals.length === 0) continue;
      if (hidden) sight.holdBack(matters, was.id ?? "");
      else findings.problem(staging.placeOf(place), "number", CROSSED);
    }
  }
}
