import type { TableName } from "../../../contracts/firm-records.ts";
import type { Values } from "../columns.ts";
import type { Findings, Place } from "../findings.ts";
import type { Run } from "../load/run.ts";
import { Directory, type Listed } from "./directory.ts";

/** Turns rows as files give them, with names for ids and one sheet for several tables, into staged records. */
export class Resolver {
  readonly findings: Findings;
  /** The user meant by each part of a name, such as "Sana", which takes a search of all users to find. */
  readonly shortNames = new Map<string, string>();
  private readonly directories = new Map<TableName, Directory>();
  private readonly postponed = new Map<TableName, (() => Promise<void>)[]>();

  constructor(
    readonly run: Run,
    readonly today: string,
  ) {
    this.findings = run.findings;
  }

  async directory(table: Listed): Promise<Directory> {
    const directory = this.directories.get(table) ?? (await Directory.load(this.run, table));
    this.directories.set(table, directory);
    return directory;
  }

  /** `defaults` fill in a new record, and never change a stored one. */
  stage(table: TableName, place: Place, values: Values, defaults?: Values): Promise<void> {
    if (values.id) this.directories.get(table)?.list(values.id, values, defaults);
    return this.run.staging.add(table, place, values, defaults);
  }

  /** Puts off `work` until every sheet of `table` has been read. */
  after(table: TableName, work: () => Promise<void>): void {
    const queue = this.postponed.get(table) ?? [];
    this.postponed.set(table, queue);
    queue.push(work);
  }

  async finish(table: TableName): Promise<void> {
    for (const work of this.postponed.get(table) ?? []) await work();
    this.postponed.delete(table);
  }
}
