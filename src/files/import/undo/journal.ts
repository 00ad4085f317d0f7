import { randomUUID } from "node:crypto";
import sql, { raw, type Sql } from "sql-template-tag";
import type { TableChanges } from "../../../contracts/imports.ts";
import type { OwnSchema } from "../../../contracts/own.ts";
import { jsonb, type Transaction } from "../../../store/database.ts";
import { isOfType, listOf, stored } from "../../stored.ts";
import type { Table } from "../../tables.ts";
import { eachPart } from "../load/parts.ts";
import { ANSWERS } from "./steps.ts";

/** Keeps a step well under the size that one JSON value may have. */
const ROWS_A_STEP = 10_000;

/** What is stored of how the firm's own fields are declared: all that says where a value is, and in what form. */
export const formsOf = ({ fields }: OwnSchema) =>
  fields.map(({ record, name, type, guarded }) => ({ record, name, type, guarded }));

/** Notes what an import does to each table, so that it can be undone. */
export class Journal {
  private readonly id = randomUUID();

  constructor(private readonly tx: Transaction) {}

  /** Notes the staged rows `s` that are about to be added. */
  async adding(table: Table, rows: Sql): Promise<void> {
    const kept = table.isLink
      ? sql`null, jsonb_agg(to_jsonb(s)) from (select ${listOf("s", table.identity)} from ${rows}) s`
      : sql`array_agg(s.id::text), null from ${rows}`;
    await this.tx.rows(sql`
      insert into import_steps select ${this.step(table, table.storage.table, "added")}, ${kept} having count(*) > 0`);
  }

  /** Runs `work`, which may change or remove the records whose ids are selected, and notes them as they were. */
  async changing<Result>(table: Table, ids: Sql, work: () => Promise<Result>): Promise<Result> {
    if (table.isLink) return work();
    const parts = eachPart(table).map(({ name }) => ({ name, copy: raw(`before_${name.text}`) }));
    for (const { name, copy } of parts) {
      await this.tx.script(`create temp table ${copy.text} (id text collate "C", held jsonb) on commit drop`);
      await this.tx.rows(sql`
        insert into ${copy} select id, to_jsonb(t) - '{words,own_words}'::text[] from ${name} t
        where ${isOfType(table, "t")} and id in (${ids}) for no key update of t`);
    }
    const result = await work();
    for (const { name, copy } of parts) {
      await this.tx.rows(sql`
        insert into import_steps
        select current_firm(), ${this.id}::uuid, ${table.name}::text, ${name.text}::text, action, null, jsonb_agg(held)
        from (select case when t.id is null then 'removed' else 'changed' end as action,
                b.held || jsonb_build_object('version', t.version) as held, row_number() over () as place
              from ${copy} b left join ${name} t on t.id = b.id and ${isOfType(table, "t")}) each_row
        group by action, place / ${ROWS_A_STEP}`);
      await this.tx.script(`drop table ${copy.text}`);
    }
    return result;
  }

  /** Notes which records the parents of these have, since one that is added later may stand in for a removed one. */
  async removing(table: Table, ids: string[]): Promise<void> {
    if (ids.length === 0 || !table.parent) return;
    const [rows, link] = [sql`${stored(table)} t`, raw(table.parent.name)];
    await this.tx.rows(sql`
      insert into import_steps select ${this.step(table, table.storage.table, "removed")}, array_agg(id::text), null
      from ${rows} where ${link} in (select ${link} from ${rows} where id = any (${ids}::text[]))`);
  }

  /** Notes the former identities that came of a person's answer that a row is a stored record. */
  async answered(serials: string[]): Promise<void> {
    if (serials.length === 0) return;
    await this.tx.rows(sql`
      insert into import_steps select ${this.step({ name: ANSWERS }, ANSWERS, "added")}, ${serials}::text[], null`);
  }

  /** Makes this the last import. One that changed no record, such as the same file again, leaves the one before. */
  async close(changes: TableChanges[], own: OwnSchema, files: string[], userId: string | undefined): Promise<void> {
    const made = changes.filter(({ added, updated, removed = 0 }) => added + updated + removed > 0);
    if (made.length === 0) return void (await this.tx.rows(sql`delete from import_steps where import_id = ${this.id}`));
    await this.tx.rows(sql`delete from import_steps where import_id <> ${this.id}`);
    await this.tx.rows(sql`delete from last_imports`);
    await this.tx.rows(sql`
      insert into last_imports (firm_id, id, user_id, files, changes, own_fields)
      values (current_firm(), ${this.id}, ${userId ?? null}::text, ${files}::text[], ${jsonb(made)}, ${jsonb(formsOf(own))})`);
  }

  private step({ name }: Pick<Table, "name">, holder: string, action: string): Sql {
    return sql`current_firm(), ${this.id}::uuid, ${name}::text, ${holder}::text, ${action}::text`;
  }
}
