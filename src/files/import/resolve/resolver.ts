import type { Values } from "../../tables.ts";
import type { Findings, Place } from "../findings.ts";
import type { Run } from "../load/run.ts";
import type { Row } from "../source.ts";
import { Categories } from "./categories.ts";
import { Directory, type Entry } from "./directory.ts";
import type { Identities } from "./identities.ts";

/** Turns rows as files give them, with names for ids and one sheet for several tables, into staged records. */
export class Resolver {
  readonly findings: Findings;
  readonly categories: Categories;
  /** The user meant by each part of a name, such as "Sana", which takes a search of all users to find. */
  readonly shortNames = new Map<string, string>();
  private readonly directories = new Map<string, Directory>();
  private readonly postponed = new Map<string, (() => Promise<void>)[]>();
  /** Rows under former ids, which wait to see whether their record has a row of its own. */
  private readonly waiting: (() => Promise<void>)[] = [];

  constructor(
    readonly run: Run,
    readonly today: string,
    readonly identities: Identities,
  ) {
    this.findings = run.findings;
    this.categories = new Categories(run);
  }

  async directory(table: string): Promise<Directory> {
    const directory = this.directories.get(table) ?? (await Directory.load(this.run, table));
    this.directories.set(table, directory);
    return directory;
  }

  /** A row's values, with the id of each record that it names. Those under `except` are left as they are. */
  async withIds(table: string, row: Row, except?: string): Promise<Values> {
    const values = { ...row.values };
    const { references } = this.run.vocabulary.shape(table);
    for (const column in references) if (column !== except) values[column] = await references[column]?.idIn(this, row);
    return this.identities.withCurrentIds(this.run.vocabulary.table(table), values);
  }

  /** `defaults` fill in a new record, and never change a stored one. */
  async stage(table: string, place: Place, given: Values, defaults?: Values): Promise<void> {
    const declared = this.run.vocabulary.table(table);
    const values = this.identities.withCurrentIds(declared, given);
    const { id } = values;
    if (id && this.identities.current(table, id) !== id) {
      this.adopt(table, id, { ...defaults, ...withoutGaps(values) });
      this.waiting.push(async () => {
        const said = this.identities.saidOfSuccessor(declared, id, values);
        if (said) await this.stage(table, place, said, defaults);
      });
      return;
    }
    if (id) {
      this.identities.noteRow(table, id);
      this.directories.get(table)?.list(id, values, defaults);
    }
    return this.run.staging.add(declared, place, values, defaults);
  }

  /** The id of the record that a row with this id is: another, if the two were merged or have been decided to be one. */
  adopt(table: string, id: string, values: Values): string {
    const now = this.identities.adopt(this.run.vocabulary.table(table), id, values);
    const directory = this.directories.get(table);
    const entry = now === id ? undefined : directory?.get(now);
    if (!entry || entry.hidden || directory?.wasUsed(id)) return now;
    directory?.remember(entry, values, id);
    this.tookAsOne(table, values, entry, "your decision");
    return now;
  }

  /** Reports that what a row calls a record is not what Atlas calls it. */
  tookAsOne(table: string, written: Values, { id, values }: Entry, reason: string): void {
    const called = this.run.vocabulary.shape(table).rules.identity?.called;
    if (!called) return;
    this.findings.takenAsOne({
      table,
      written: called(written) ?? "",
      record: { id, label: called(values) ?? id },
      reason,
    });
  }

  /** Puts off `work` until every sheet of `table` has been read. */
  after(table: string, work: () => Promise<void>): void {
    const queue = this.postponed.get(table) ?? [];
    this.postponed.set(table, queue);
    queue.push(work);
  }

  async finish(table: string): Promise<void> {
    for (const work of this.postponed.get(table) ?? []) await work();
    this.postponed.delete(table);
    for (const work of this.waiting.splice(0)) await work();
  }
}

const withoutGaps = (values: Values): Values => Object.fromEntries(Object.entries(values).filter(([, value]) => value));
