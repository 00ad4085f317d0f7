import sql, { join, raw, type Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { NOTHING_OWN, type OwnFieldType } from "../../contracts/own.ts";
import { addOwnField } from "../../schema/own-additions.ts";
import type { Adoption } from "../../store/adopt.ts";
import { jsonb, type Transaction } from "../../store/database.ts";

// The first release's manual had its readers add an `expenses` table of their own, with these columns.
const COLUMNS = ["firm_id", "id", "matter_id", "spent_on", "head", "cost"];

const OWN_TYPES: Record<string, OwnFieldType> = {
  date: "date",
  boolean: "yes_no",
  numeric: "money",
  integer: "number",
};

interface Column {
  name: string;
  quoted: string;
  type: string;
}

export const EXPENSES_OF_THEIR_OWN: Adoption = {
  table: "expenses",
  async carryOver(tx) {
    const columns = await tx.rows<Column>(sql`
      select attname::text as name, quote_ident(attname) as quoted, atttypid::regtype::text as type from pg_attribute
      where attrelid = 'adopted'::regclass and attnum > 0 order by attnum`);
    const missing = COLUMNS.find((needed) => !columns.some(({ name }) => name === needed));
    if (missing)
      throw new AtlasError("invalid", `Your expenses table has no column "${missing}", so nothing was changed.`);
    const own = await declareOwn(
      tx,
      columns.filter(({ name }) => !COLUMNS.includes(name)),
    );
    await tx.rows(sql`
      insert into expenses (firm_id, id, matter_id, date, head, amount, own)
      select firm_id, id, matter_id, spent_on, head, cost, jsonb_strip_nulls(${own}) from adopted`);
  },
};

/** Any further columns become fields of each firm's own. This gives their values. No firm has such fields yet. */
async function declareOwn(tx: Transaction, columns: Column[]): Promise<Sql> {
  if (columns.length === 0) return jsonb({});
  let own = NOTHING_OWN;
  const values = columns.map(({ name, quoted, type }) => {
    const label = name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
    const [grown, field] = addOwnField(own, {
      record: "expenses",
      label,
      type: OWN_TYPES[type] ?? "text",
      guarded: false,
    });
    own = grown;
    return sql`${field.name}::text, ${raw(quoted)}::text`;
  });
  await tx.rows(
    sql`insert into own_schemas select id, ${jsonb(own)} from firms where id in (select firm_id from adopted)`,
  );
  return sql`jsonb_build_object(${join(values)})`;
}
