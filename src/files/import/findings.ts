import type { KeptValue } from "../../contracts/endpoints/sync.ts";
import type { Resemblance, TakenAsOne } from "../../contracts/identity.ts";
import type { ImportProblem, ImportReport } from "../../contracts/imports.ts";

const MAX_PROBLEMS = 10_000;
const MAX_EXAMPLES = 8;

/** For a notice whose every example matters. */
export const ALL_EXAMPLES = Number.POSITIVE_INFINITY;

export const REPEATED = "Counted once, as a repeat of an earlier row";

export interface Place {
  sheet: string;
  row?: number;
}

/** Everything an import has to tell, gathered so that one run reports it all. */
export class Findings {
  private readonly problems: ImportProblem[] = [];
  private readonly faultedCells = new Set<string>();
  private unlisted = 0;
  private readonly headings = new Map<string, Map<string, string>>();
  private readonly examples = new Map<string, { all: Set<string>; most: number }>();
  private readonly taken = new Map<string, TakenAsOne>();
  readonly resemblances: Resemblance[] = [];
  /** Of a sync. A file has conflicts in their place. */
  readonly kept: KeptValue[] = [];

  get problemCount(): number {
    return this.problems.length + this.unlisted;
  }

  /** So that a problem with a field names the column as the file does. */
  useHeadings(sheet: string, headingOfField: Map<string, string>): void {
    this.headings.set(sheet, headingOfField);
  }

  hasColumn(sheet: string, field: string): boolean {
    return this.headings.get(sheet)?.has(field) ?? false;
  }

  /** Only a cell's first problem is kept: the rest follow from it. */
  problem({ sheet, row }: Place, field: string | undefined, message: string): void {
    const column = field && this.headingOf(sheet, field);
    const cell = JSON.stringify([sheet, row, column ?? message]);
    if (this.faultedCells.has(cell)) return;
    if (this.problems.length >= MAX_PROBLEMS) this.unlisted++;
    else {
      this.faultedCells.add(cell);
      this.problems.push({ sheet, row, column, message });
    }
  }

  /** Notices with the same words are told once, followed by their examples. */
  notice(message: string, example?: string, most = MAX_EXAMPLES): void {
    const examples = this.examples.get(message) ?? { all: new Set(), most };
    this.examples.set(message, examples);
    if (example !== undefined) examples.all.add(example);
  }

  /** Each name is told once, however many rows have it. */
  takenAsOne(taken: TakenAsOne): void {
    const key = JSON.stringify([taken.table, taken.written, taken.record.id]);
    if (taken.written !== taken.record.label && !this.taken.has(key)) this.taken.set(key, taken);
  }

  /** The problems come sheet by sheet, from the top of each. */
  report(): Pick<ImportReport, "notices" | "taken_as_one" | "resemblances" | "problems" | "problem_count"> {
    const problems = this.problems.toSorted((a, b) => a.sheet.localeCompare(b.sheet) || (a.row ?? 0) - (b.row ?? 0));
    return {
      notices: this.notices(),
      taken_as_one: [...this.taken.values()],
      resemblances: this.resemblances,
      problems,
      problem_count: this.problemCount,
    };
  }

  private notices(): string[] {
    return [...this.examples].map(([message, { all, most }]) => {
      if (all.size === 0) return `${message}.`;
      const more = all.size > most ? `; and ${all.size - most} more` : "";
      const told = `${message}: ${[...all].slice(0, most).join("; ")}${more}`;
      return told.endsWith(".") ? told : `${told}.`;
    });
  }

  headingOf(sheet: string, field: string): string {
    const headings = this.headings.get(sheet);
    const byName = field.replace(/_id$/, "");
    return headings?.get(field) ?? headings?.get(`${byName}_number`) ?? headings?.get(byName) ?? field;
  }
}

export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const describePlace = ({ sheet, row }: Place): string => (row === undefined ? sheet : `${sheet} row ${row}`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-IN")} ${noun}${count === 1 ? "" : "s"}`;
