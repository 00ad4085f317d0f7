import sql, { join, raw, type Sql } from "sql-template-tag";
import { USERS, WALLED } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import type { Transaction } from "../../../store/database.ts";
import type { FileRules } from "../../rules.ts";
import { stored } from "../../stored.ts";
import type { Table } from "../../tables.ts";
import type { Vocabulary } from "../match/vocabulary.ts";
import { isSameRecord, staged } from "./staging.ts";

export async function requireAdmin(tx: Transaction): Promise<void> {
  const [may] = await tx.rows<{ admin: boolean }>(sql`select member_may('firm:admin') as admin`);
  if (!may?.admin) throw new AtlasError("forbidden", "Only an admin can import files.");
}

/** Rows that an import leaves out because of who uploaded it, counted as if nothing were hidden from them. */
export interface Withheld {
  added: number;
  updated: number;
}

/** What the person importing may see. The loader's role sees the whole firm, so an upload is narrowed here. */
export class Sight {
  /** The tables that others refer to, each with its hidden ids in `unseen_<table>`. */
  private readonly listed = new Set<string | undefined>();
  private readonly held = new Map<string | undefined, string[]>();

  private constructor(
    private readonly tx: Transaction,
    private readonly rules: FileRules,
    /** Absent for an operator or a host system, from whom nothing is hidden. */
    readonly uploader: string | undefined,
  ) {}

  static async of(tx: Transaction, { tables, rules }: Vocabulary, uploader: string | undefined): Promise<Sight> {
    const sight = new Sight(tx, rules, uploader);
    if (uploader === undefined) return sight;
    await tx.rows(sql`select set_config('atlas.user', ${uploader}, true)`);
    await requireAdmin(tx);
    const referred = new Set(tables.flatMap(({ columns }) => columns.map(({ refers }) => refers)));
    for (const table of tables.filter(({ name }) => referred.has(name) && name !== USERS.name)) {
      const { name } = table;
      const hidden = WALLED[name]
        ? `${WALLED[name]}('firm:admin')`
        : `id from ${stored(table).text} t where ${sight.hides(table).text}`;
      await tx.script(`
        create temp table unseen_${name} (id text collate "C" not null) on commit drop;
        insert into unseen_${name} select ${hidden};
        analyze unseen_${name}`);
      sight.listed.add(name);
    }
    return sight;
  }

  /** Whether the row of `table` under `alias` is among the hidden, or refers to one that is. */
  touchesHidden(table: Table, alias: string): Sql {
    const tests = table.columns.flatMap(({ name, refers }) => {
      const target = name === "id" ? table.name : refers;
      return this.listed.has(target)
        ? raw(`coalesce(${alias}.${name} in (select id from unseen_${target}), false)`)
        : [];
    });
    return sql`(${join([sql`false`, ...tests], " or ")})`;
  }

  /** Whether the stored row `t` is hidden. */
  hides(table: Table): Sql {
    const also = this.uploader === undefined ? undefined : this.rules.tables[table.name]?.hides?.("t");
    return sql`(${this.touchesHidden(table, "t")} or ${raw(also ?? "false")})`;
  }

  /** The stored rows that may be seen, as `t`. */
  visible(table: Table): Sql {
    return sql`(select * from ${stored(table)} t where not ${this.hides(table)}) t`;
  }

  /** The row for this visible record holds what a hidden one does, so it is withheld with all that belongs to it. */
  holdBack({ name }: Table, id: string): void {
    this.held.set(name, [...(this.held.get(name) ?? []), id]);
  }

  /** Drops the staged rows that would change something hidden. Call it for a table before those that refer to it. */
  async withhold(table: Table): Promise<Withheld> {
    if (this.uploader === undefined) return { added: 0, updated: 0 };
    const overwrites = table.isLink
      ? sql`false`
      : sql`s.id in (select t.id from ${stored(table)} t where ${this.hides(table)})`;
    const held = table.columns.flatMap(({ name, refers }) => {
      const ids = this.held.get(name === "id" ? table.name : refers);
      return ids ? sql`${raw(`s.${name}`)} = any (${ids}::text[])` : [];
    });
    const gone = await this.tx.rows<{ id: string; stored: boolean }>(sql`
      delete from ${staged(table)} s where ${this.touchesHidden(table, "s")} or ${join([overwrites, ...held], " or ")}
      returning ${raw(table.isLink ? "null" : "s.id")} as id,
        exists (select from ${this.visible(table)} where ${isSameRecord(table)}) as stored`);
    const unsaved = gone.filter((row) => !row.stored).map(({ id }) => id);
    // A new record under a hidden one is not saved, so neither is what belongs to it.
    if (this.listed.has(table.name))
      await this.tx.rows(sql`insert into ${raw(`unseen_${table.name}`)} select unnest(${unsaved}::text[])`);
    return { added: unsaved.length, updated: gone.length - unsaved.length };
  }
}
