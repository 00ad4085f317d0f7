import sql, { type Sql } from "sql-template-tag";
import { z } from "zod";
import type { DeadlineRule, Holiday } from "../contracts/court.ts";
import { jsonb, type Transaction } from "./database.ts";

/** One of the short lists that a firm keeps beside its records. */
export interface KeptList<Item> {
  read(tx: Transaction): Promise<Item[]>;
  /** False if the list has its like already, which then stays as it is. */
  insert(tx: Transaction, item: Item): Promise<boolean>;
  /** Gives what it removed. */
  remove(tx: Transaction, id: string): Promise<Item | undefined>;
}

function keptIn<Item>(table: Sql, order: Sql): KeptList<Item> {
  const item = sql`to_jsonb(kept) - 'firm_id' as item`;
  const items = async (tx: Transaction, statement: Sql): Promise<Item[]> =>
    (await tx.rows<{ item: Item }>(statement)).map((row) => row.item);
  return {
    read: (tx) => items(tx, sql`select ${item} from ${table} kept order by ${order}, id`),
    async insert(tx, values) {
      const row = sql`${jsonb(values)} || jsonb_build_object('firm_id', current_firm())`;
      const added = await tx.rows(sql`
        insert into ${table} select * from jsonb_populate_record(null::${table}, ${row})
        on conflict do nothing returning id`);
      return added.length > 0;
    },
    async remove(tx, id) {
      if (!z.uuid().safeParse(id).success) return undefined;
      return (await items(tx, sql`delete from ${table} kept where id = ${id} returning ${item}`))[0];
    },
  };
}

export const HOLIDAYS = keptIn<Holiday>(sql`holidays`, sql`starts_on, ends_on`);
export const DEADLINE_RULES = keptIn<DeadlineRule>(sql`deadline_rules`, sql`lower(name)`);
