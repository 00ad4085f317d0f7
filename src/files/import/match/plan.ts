import { type Correction, IGNORE, OWN, ownTypeChosen } from "../../../contracts/imports.ts";
import type { Transaction } from "../../../store/database.ts";
import type { Findings } from "../findings.ts";
import type { Sight } from "../load/sight.ts";
import { addFields } from "../own/fields.ts";
import { KnownNames } from "../own/known-names.ts";
import { addType, parentNamedBy } from "../own/types.ts";
import { checkNeeds, checkUsed, checkWhatIsUnsaid, isFor } from "./checks.ts";
import { type Choices, SHEETS } from "./choices.ts";
import { matchColumns, rememberColumns } from "./columns.ts";
import { headingKey, phrasesIn } from "./headings.ts";
import { type Layout, leftOut, type OpenSheet, widestOf } from "./layout.ts";
import { Matcher } from "./matcher.ts";
import { hintIn, saysNothing, shapeNamed, sheetKey } from "./names.ts";
import { bestHeadingRow, type Candidate, likeliestTable } from "./table.ts";
import type { Vocabulary } from "./vocabulary.ts";

const TO_KEEP = `To keep one, say which table it holds, or that it is a record type of the firm's own`;

export interface Setting {
  tx: Transaction;
  sight: Sight;
  corrections: Correction[];
  choices: Choices;
  findings: Findings;
}

/** Works out what each sheet and column holds, and adds to the firm's own fields and types for those that are new. */
export class Plan {
  private readonly layouts = new Map<OpenSheet, Layout>();

  private constructor(
    public vocabulary: Vocabulary,
    private readonly setting: Setting,
  ) {}

  static async of(
    sheets: OpenSheet[],
    vocabulary: Vocabulary,
    setting: Setting,
  ): Promise<{ layouts: Layout[]; vocabulary: Vocabulary }> {
    const plan = new Plan(vocabulary, setting);
    for (const open of sheets) plan.placeIfSure(open);
    // The other sheets are judged by whether their rows name what these hold.
    const known = new KnownNames(setting.tx, setting.sight, vocabulary, [...plan.layouts.values()]);
    const rest = sheets.filter((open) => !plan.layouts.has(open));
    for (const open of rest) if (!plan.placeIfSure(open)) await plan.placeUnknown(open, known);
    const layouts: Layout[] = [];
    for (const open of sheets) layouts.push(await plan.complete(open, known));
    for (const correction of setting.corrections) checkUsed(correction, layouts, plan.vocabulary, setting.findings);
    return { layouts, vocabulary: plan.vocabulary };
  }

  private matcher({ sheet }: OpenSheet): Matcher {
    const { corrections, choices } = this.setting;
    return new Matcher(
      this.vocabulary,
      corrections.filter((one) => isFor(sheet, one)),
      choices,
    );
  }

  private corrected(open: OpenSheet): string | undefined {
    return this.matcher(open).corrections.findLast(({ heading }) => heading === undefined)?.to;
  }

  /** Places a sheet whose name, headings or correction leave no doubt. */
  private placeIfSure(open: OpenSheet): boolean {
    const { findings, choices } = this.setting;
    const { name, label } = open.sheet;
    const corrected = this.corrected(open);
    if (corrected && ownTypeChosen(corrected)) return false;
    const isExact = this.vocabulary.tables.some((table) => table.name === label);
    const remembered = corrected || isExact ? undefined : choices.get(SHEETS, memoryKey(open));
    if (remembered) findings.notice("Read as was chosen in an earlier import", `${name} → ${remembered}`);
    const chosen = corrected ?? remembered;
    if (chosen === IGNORE) return this.leaveOut(open);

    const named = this.vocabulary.shapes.find((shape) => shape.name === chosen) ?? shapeNamed(this.vocabulary, label);
    if (named) return this.place(open, this.candidate(open, named.name), true);
    const [, reason] =
      Object.entries(this.vocabulary.rules.passedOver).find(([names]) => phrasesIn(names).includes(sheetKey(label))) ??
      [];
    if (reason) return this.leaveOut(open, reason);
    const guess = likeliestTable(this.matcher(open), label, open.top);
    return guess?.confidence === "sure" && this.place(open, guess, false);
  }

  private async placeUnknown(open: OpenSheet, known: KnownNames): Promise<void> {
    const { findings } = this.setting;
    const { name, label } = open.sheet;
    const matcher = this.matcher(open);
    const chosen = ownTypeChosen(this.corrected(open) ?? "");
    const parent = await parentNamedBy(matcher, open, chosen ? undefined : known);
    if (chosen || (parent && !saysNothing(label))) {
      const added = addType(matcher, open, parent, chosen?.label, findings);
      if (added) this.vocabulary = this.vocabulary.with(added.own);
      if (added) this.place(open, this.candidate(open, added.name), true);
      else this.layouts.set(open, leftOut(open));
      return;
    }
    const guess = likeliestTable(matcher, label, open.top);
    if (guess) this.place(open, guess, false);
    else {
      this.leaveOut(open, "Left out, because neither the name nor the headings say what it holds");
      if (parent) findings.notice(TO_KEEP, `--sheet "${name}=${OWN}:NAME"`);
    }
  }

  private candidate(open: OpenSheet, table: string): Candidate {
    const shape = this.vocabulary.shape(table);
    return (
      bestHeadingRow(this.matcher(open), shape, open.top) ?? {
        shape,
        headingRow: widestOf(open.top),
        fields: new Set(),
      }
    );
  }

  private leaveOut(open: OpenSheet, reason?: string): true {
    if (reason) this.setting.findings.notice(reason, open.sheet.name);
    this.layouts.set(open, leftOut(open));
    return true;
  }

  /** Settles the table and the row of headings. Until `complete`, the columns are matched for other sheets to go by. */
  private place(open: OpenSheet, { shape, headingRow, fields }: Candidate, isNamed: boolean): true {
    const { sheet } = open;
    if (!isNamed && shape.table.isLink && !hintIn(sheet.label, shape)) {
      const message = "This may list walls, which shut people out, or teams, which let them in. Say which table it is.";
      this.setting.findings.problem({ sheet: sheet.name }, undefined, message);
      return this.leaveOut(open);
    }
    const matcher = this.matcher(open);
    const columns = headingRow.cells.map((heading, index) => ({
      index,
      heading,
      field: matcher.match(shape, heading)?.field ?? null,
    }));
    this.layouts.set(open, { sheet, table: shape.name, headingRow, columns, readable: isNamed && fields.has("id") });
    return true;
  }

  /** Matches a sheet's columns, among which may be fields that an earlier sheet has just added. */
  private async complete(open: OpenSheet, known: KnownNames): Promise<Layout> {
    const { findings, choices } = this.setting;
    const placed = this.layouts.get(open) ?? leftOut(open);
    const { sheet, table, headingRow } = placed;
    // That a table was left out is said of one file, and the next may hold walls.
    if (this.corrected(open) && (table || !shapeNamed(this.vocabulary, sheet.label)))
      choices.remember(SHEETS, memoryKey(open), table ?? IGNORE);
    if (!table) return placed;

    const matcher = this.matcher(open);
    const heads = { shape: this.vocabulary.shape(table), headingRow };
    const columns = matchColumns(matcher, open, { ...heads, fields: new Set() }, findings);
    const candidate = { ...heads, fields: new Set(columns.flatMap(({ field }) => field ?? [])) };
    const layout = { ...placed, columns, readable: placed.readable || checkNeeds(sheet, candidate, columns, findings) };
    if (!layout.readable) return layout;
    checkWhatIsUnsaid(matcher, open, candidate, findings);
    this.vocabulary = this.vocabulary.with(await addFields(matcher, layout, candidate.shape, known, findings));
    rememberColumns(matcher, candidate, columns);
    return layout;
  }
}

/** "Sheet1" is another sheet in every file, so it is known by its headings. */
const memoryKey = ({ sheet, top }: OpenSheet): string =>
  (saysNothing(sheet.label) ? widestOf(top).cells.map(headingKey).join() : sheetKey(sheet.label)).slice(0, 500);
