import type { Values } from "../../tables.ts";
import type { Findings, Place } from "../findings.ts";
import type { Run } from "../load/run.ts";
import type { Row } from "../source.ts";
import { Categories } from "./categories.ts";
import { Directory } from "./directory.ts";

/** Turns rows as files give them, with names for ids and one sheet for several tables, into staged records. */
export class Resolver {
  readonly findings: Findings;
  readonly categories: Categories;
  /** The user meant by each part of a name, such as "Sana", which takes a search of all users to find. */
  readonly shortNames = new Map<string, string>();
  private readonly directories = new Map<string, Directory>();
  private readonly postponed = new Map<string, (() => Promise<void>)[]>();

  constructor(
    readonly run: Run,
    readonly today: string,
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
    return values;
  }

  /** `defaults` fill in a new record, and never change a stored one. */
  stage(table: string, place: Place, values: Values, defaults?: Values): Promise<void> {
    if (values.id) this.directories.get(table)?.list(values.id, values, defaults);
    return this.run.staging.add(this.run.vocabulary.table(table), place, values, defaults);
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
  }
}
