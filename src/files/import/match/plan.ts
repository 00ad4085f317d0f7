import type { Transaction } from "../../../store/database.ts";
import type { Sight } from "../load/sight.ts";
import { addFields } from "../own/fields.ts";
import { KnownNames } from "../own/known-names.ts";
import { checkNeeds, checkUsed, checkWhatIsUnsaid, isListOfChanges } from "./checks.ts";
import { matchColumns, rememberColumns } from "./columns.ts";
import { type Layout, leftOut, type OpenSheet } from "./layout.ts";
import { Placing, type Setting } from "./placing.ts";
import { rowRulesFor } from "./records.ts";
import { checkUnits } from "./units.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What each sheet and column holds, and the firm's vocabulary once it has fields and types for those that are new. */
export async function plan(
  sheets: OpenSheet[],
  before: Vocabulary,
  { tx, sight, isExport, ...setting }: Setting & { tx: Transaction; sight: Sight; isExport: boolean },
): Promise<{ layouts: Layout[]; vocabulary: Vocabulary }> {
  const { corrections, findings } = setting;
  const known = new KnownNames(tx, sight, before);
  const placing = new Placing(before, known, setting);
  await placing.placeAll(sheets);

  /** Among a sheet's columns may be fields that an earlier sheet has just added. */
  async function withColumns(open: OpenSheet, placed: Layout, table: string): Promise<Layout> {
    const matcher = placing.matcher(open);
    const heads = { shape: placing.vocabulary.shape(table), headingRow: placed.headingRow };
    const columns = matchColumns(matcher, open, heads, findings);
    const candidate = { ...heads, fields: new Set(columns.flatMap(({ field }) => field ?? [])) };
    const isUpdate =
      placed.readable ||
      (isListOfChanges(matcher, open, candidate, columns) &&
        (await known.areNamedIn({ ...placed, columns }, table, heads.shape.rules.updatedBy ?? [])));
    const layout = {
      ...placed,
      columns,
      rowRules: rowRulesFor(heads.shape, columns),
      isExport: isExport && open.sheet.delimited && heads.shape.table.columns[0]?.name === columns[0]?.heading,
      readable:
        checkUnits(matcher, open, candidate, columns, findings) &&
        (isUpdate || checkNeeds(open.sheet, candidate, columns, findings)),
    };
    if (!layout.readable) return layout;
    checkWhatIsUnsaid(matcher, open, candidate, findings);
    placing.vocabulary = placing.vocabulary.with(await addFields(matcher, layout, heads.shape, known, findings));
    rememberColumns(matcher, heads, columns);
    return layout;
  }

  const layouts: Layout[] = [];
  for (const open of sheets) {
    const placed = placing.layouts.get(open) ?? leftOut(open);
    layouts.push(placed.table ? await withColumns(open, placed, placed.table) : placed);
  }
  for (const correction of corrections) checkUsed(correction, layouts, placing.vocabulary, findings);
  return { layouts, vocabulary: placing.vocabulary };
}
