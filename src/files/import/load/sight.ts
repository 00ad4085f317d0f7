import sql, { join, raw, type Sql } from "sql-template-tag";
import { AtlasError } from "../../../contracts/errors.ts";
import type { TableName } from "../../../contracts/firm-records.ts";
import type { Transaction } from "../../../store/database.ts";
import { columnNames, isLink, referredTable } from "../columns.ts";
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
  private constructor(
    private readonly tx: Transaction,
    /** Absent for an operator or a host system, from whom nothing is hidden. */
    readonly uploader: string | undefined,
  ) {}

  static async of(tx: Transaction, uploader: string | undefined): Promise<Sight> {
    if (uploader === undefined) return new Sight(tx, undefined);
    await tx.rows(sql`select set_config('atlas.user', ${uploader}, true)`);
    await requireAdmin(tx);
    await tx.script(`
      create temp table unseen_clients (id text collate "C" not null) on commit drop;
      create temp table unseen_matters (id text collate "C" not null) on commit drop;
      insert into unseen_clients select hidden_clients('firm:admin');
      insert into unseen_matters select hidden_matters('firm:admin');
      analyze unseen_clients, unseen_matters`);
    return new Sight(tx, uploader);
  }

  /** Whether the row of `table` under `alias` is hidden, or belongs to something that is. */
  hides(table: TableName, alias: string): Sql {
    const tests = columnNames(table).flatMap((column) => {
      const target = column === "id" ? table : referredTable(column);
      const guarded = this.uploader !== undefined && (target === "clients" || target === "matters");
      return guarded ? raw(`coalesce(${alias}.${column} in (select id from unseen_${target}), false)`) : [];
    });
    return sql`(${join([sql`false`, ...tests], " or ")})`;
  }

  /** The stored rows that may be seen, as `t`. */
  visible(table: TableName): Sql {
    return sql`(select * from ${raw(table)} t where not ${this.hides(table, "t")}) t`;
  }

  /** Drops the staged rows that would change something hidden. Call it for a table before those that refer to it. */
  async withhold(table: TableName): Promise<Withheld> {
    if (this.uploader === undefined) return { added: 0, updated: 0 };
    const overwrites = isLink(table)
      ? sql`false`
      : sql`s.id in (select t.id from ${raw(table)} t where ${this.hides(table, "t")})`;
    const gone = await this.tx.rows<{ id: string; stored: boolean }>(sql`
      delete from ${staged(table)} s where ${this.hides(table, "s")} or ${overwrites}
      returning ${raw(isLink(table) ? "null" : "s.id")} as id,
        exists (select from ${this.visible(table)} where ${isSameRecord(table)}) as stored`);
    const unsaved = gone.filter(({ stored }) => !stored).map(({ id }) => id);
    // A new matter of a hidden client is not saved, so neither are its hearings.
    if (table === "matters") await this.tx.rows(sql`insert into unseen_matters select unnest(${unsaved}::text[])`);
    return { added: unsaved.length, updated: gone.length - unsaved.length };
  }
}
