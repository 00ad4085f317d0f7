import { z } from "zod";
import { Overwrite } from "../contracts/endpoints/sync.ts";
import { Decisions } from "../contracts/identity.ts";
import type { Column, Table } from "./tables.ts";

const id = z.string().min(1);
const money = z.union([z.string().regex(/^-?\d+(\.\d{1,2})?$/), z.number()]);
const number = z.union([z.string().regex(/^-?\d+(\.\d+)?$/), z.number()]);

function valueSchema({ name, field }: Column): z.ZodType {
  if (name === "id" || field.type === "ref") return id;
  if (field.type === "option" && !field.orOther) return z.enum(Object.keys(field.options));
  if (field.type === "date") return z.iso.date();
  if (field.type === "flag") return z.boolean();
  return field.type === "money" ? money : field.type === "number" ? number : z.string();
}

/**
 * The batch that these tables take. With `isOpen` it describes that of any firm which has them, and so allows
 * fields and tables besides.
 */
export function syncBatchOf(tables: Table[], { isOpen = false } = {}) {
  const object = isOpen ? z.looseObject : z.strictObject;
  // Any field but those that say which record it is may be left out.
  const rowOf = ({ columns, identity, hasOwnFields }: Table): z.ZodObject => {
    const fields = columns.map((column) => {
      const value = column.nullable ? valueSchema(column).nullable() : valueSchema(column);
      return [column.name, identity.includes(column) && !column.nullable ? value : value.optional()];
    });
    return (hasOwnFields ? object : z.strictObject)(Object.fromEntries(fields));
  };
  const lists = (item: (table: Table) => z.ZodType) =>
    object(Object.fromEntries(tables.map((table) => [table.name, z.array(item(table)).optional()]))).default({});
  return z.strictObject({
    upsert: lists(rowOf),
    delete: lists((table) => (table.isLink ? rowOf(table) : id)).describe(
      "Ids, or for teams and walls the rows. A record takes what belongs to it along; a user is deactivated",
    ),
    decisions: Decisions.optional(),
    overwrite: Overwrite.optional(),
  });
}
