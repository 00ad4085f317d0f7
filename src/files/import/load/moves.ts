import sql, { raw } from "sql-template-tag";
import { moveReveals, WALLED } from "../../../access/tables.ts";
import { jsonb } from "../../../store/database.ts";
import { isOfType } from "../../stored.ts";
import type { Column, Table } from "../../tables.ts";
import type { Run } from "./run.ts";
import { isGiven, type StagedPlace, staged } from "./staging.ts";

/** The records of one table that are given another parent, each as it was stored. */
interface Moves {
  table: Table;
  parent: Column;
  rows: (StagedPlace & { was: object })[];
}

/** Call it before the merge. What can be walled by itself takes its barriers along, and so is not among these. */
export async function findMoves({ tx, staging }: Run): Promise<Moves[]> {
  const moves: Moves[] = [];
  for (const table of staging.tables) {
    const { parent, storage, name } = table;
    if (!parent || name in WALLED) continue;
    const rows = await tx.rows<Moves["rows"][number]>(sql`
      select s._sheet, s._line, to_jsonb(t) as was
      from ${staged(table)} s join ${raw(storage.table)} t on t.id = s.id and ${isOfType(table, "t")}
      where ${isGiven(table, parent.name)} and ${raw(`s.${parent.name} is distinct from t.${parent.name}`)}`);
    if (rows.length > 0) moves.push({ table, parent, rows });
  }
  return moves;
}

/** Call it once the import's barriers are up, since they may cover the new place. */
export async function checkMoves({ tx, staging, findings }: Run, moves: Moves[]): Promise<void> {
  for (const { table, parent, rows } of moves) {
    const main = raw(table.storage.table);
    const revealing = await tx.rows<StagedPlace>(sql`
      select _sheet, _line from jsonb_to_recordset(${jsonb(rows)}) as s (_sheet integer, _line integer, was jsonb),
        jsonb_populate_record(null::${main}, s.was) b join ${main} t on t.id = b.id and ${isOfType(table, "t")}
      where ${raw(moveReveals(parent.name, "b", "t"))} order by 1, 2`);
    const message = `Moving this ${table.singular} could show it to someone who may not see it now. Leave it where it is, or remove it and add it anew.`;
    for (const row of revealing) findings.problem(staging.placeOf(row), parent.name, message);
  }
}
