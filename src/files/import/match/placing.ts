import { WALLED } from "../../../access/tables.ts";
import { type Correction, IGNORE, OWN, ownTypeChosen } from "../../../contracts/imports.ts";
import { isOwn } from "../../../schema/schema.ts";
import type { Findings } from "../findings.ts";
import type { KnownNames } from "../own/known-names.ts";
import { addType, parentNamedBy } from "../own/types.ts";
import { isFor } from "./checks.ts";
import { type Choices, SHEETS } from "./choices.ts";
import { headingKey } from "./headings.ts";
import { type Layout, leftOut, type OpenSheet, widestOf } from "./layout.ts";
import { Matcher } from "./matcher.ts";
import { hintIn, saysNothing, shapeNamed, sheetKey } from "./names.ts";
import { bestHeadingRow, type Candidate, likeliestTable } from "./table.ts";
import type { Vocabulary } from "./vocabulary.ts";

const TO_KEEP = "To keep one, say which table it holds, or that it is a record type of the firm's own";

export interface Setting {
  corrections: Correction[];
  choices: Choices;
  findings: Findings;
}

/** Works out which table each sheet holds, and adds a record type of the firm's own for one that is new. */
export class Placing {
  readonly layouts = new Map<OpenSheet, Layout>();

  constructor(
    public vocabulary: Vocabulary,
    private readonly known: KnownNames,
    private readonly setting: Setting,
  ) {}

  async placeAll(sheets: OpenSheet[]): Promise<void> {
    // The rest are judged by whether their rows name what earlier sheets hold, so the likeliest register goes first.
    const rest = sheets
      .filter((open) => !this.placeIfSure(open))
      .map((open) => ({ open, guess: likeliestTable(this.matcher(open), open.sheet.label, open.top) }))
      .map(({ open, guess }) => ({
        open,
        weight: guess && guess.shape.name in WALLED ? guess.fields.size + (saysNothing(open.sheet.label) ? 0.5 : 0) : 0,
      }))
      .sort((a, b) => b.weight - a.weight);
    for (const { open } of rest) if (!this.placeIfSure(open)) await this.placeUnknown(open);
    for (const open of sheets.filter((one) => this.corrected(one))) {
      const table = this.layouts.get(open)?.table;
      // That a table was left out is said of one file, and the next may hold walls.
      if (table || !shapeNamed(this.vocabulary, open.sheet.label))
        this.setting.choices.remember(SHEETS, memoryKey(open), table ?? IGNORE);
    }
  }

  matcher({ sheet }: OpenSheet): Matcher {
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
    const guess = likeliestTable(this.matcher(open), label, open.top);
    return guess?.confidence === "sure" && this.place(open, guess, false);
  }

  private async placeUnknown(open: OpenSheet): Promise<void> {
    const { findings } = this.setting;
    const { name, label } = open.sheet;
    const matcher = this.matcher(open);
    const chosen = ownTypeChosen(this.corrected(open) ?? "");
    const parent = await parentNamedBy(matcher, open, chosen ? undefined : this.known);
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

  /** Settles the table and the row of headings. The columns are matched only roughly, for other sheets to go by. */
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
    const layout = { sheet, table: shape.name, headingRow, columns, readable: isNamed && fields.has("id") };
    this.layouts.set(open, layout);
    if (!isOwn(shape.name)) this.known.add(layout);
    return true;
  }
}

/** "Sheet1" is another sheet in every file, so it is known by its headings. */
const memoryKey = ({ sheet, top }: OpenSheet): string =>
  (saysNothing(sheet.label) ? widestOf(top).cells.map(headingKey).join() : sheetKey(sheet.label)).slice(0, 500);
