import { NOTHING_OWN, type OwnSchema } from "../contracts/own.ts";
import type { Declaration } from "../schema/declaration.ts";
import { withOwn } from "../schema/own.ts";
import { buildSchema, type Schema } from "../schema/schema.ts";
import * as records from "./records.ts";

export const BUILT_IN: Declaration[] = Object.values(records);

const MOST_REMEMBERED = 100;
const remembered = new Map<string, Schema>();

/** A firm's schema. Equal declarations give the same object, so that what is derived from it is derived once. */
export function schemaFor(own: OwnSchema = NOTHING_OWN): Schema {
  const key = JSON.stringify(own);
  const schema = remembered.get(key) ?? buildSchema(withOwn(BUILT_IN, own));
  // A Map keeps its order, so the one that was used longest ago comes first.
  remembered.delete(key);
  remembered.set(key, schema);
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest);
  return schema;
}
