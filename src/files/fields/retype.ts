import sql from "sql-template-tag";
import { formatCount, quote } from "../../answers/format.ts";
import type { LostValues } from "../../contracts/endpoints/fields.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { OwnField, OwnFieldType } from "../../contracts/own.ts";
import { type Colleague, type Convert, converter } from "./convert.ts";
import { heldElsewhere, type Redeclaring } from "./session.ts";
import { type Held, heldValues, moveValues, recordsIn, replaceValues } from "./values.ts";

const MOST_EXAMPLES = 5;
const LONGEST_EXAMPLE = 80;

type Readers = Pick<Redeclaring, "tx" | "asAdmin">;

/** Brings a field's values into line with its new declaration, once that is saved. */
export async function convertValues(readers: Readers, was: OwnField, now: OwnField): Promise<void> {
  if (now.type !== was.type) await retype(readers, was, now.type);
  if (now.guarded !== was.guarded) await moveValues(readers.tx, was);
}

/** Converts every value of a field, or none. */
async function retype({ tx, asAdmin }: Readers, field: OwnField, to: OwnFieldType): Promise<void> {
  const colleagues = await tx.rows<Colleague>(sql`select id, name, email from users`);
  const [firm] = await tx.rows<{ time_zone: string }>(sql`select time_zone from firms`);
  const convert = converter(field.type, to, colleagues, firm?.time_zone ?? "UTC");

  const seen = await asAdmin((admin) => heldValues(admin, field));
  assertAllFit(seen, convert, (value) => String(converter(field.type, "text", colleagues, "UTC")(value)));

  const refusal = heldElsewhere(`Changing the type of ${quote(field.label)}`);
  const all = await heldValues(tx, field);
  // An admin names the colleagues, so whether a hidden value is one's name would be a way to guess that value.
  if (to === "colleague" && recordsIn(all) > recordsIn(seen)) throw refusal;
  const pairs = all.map(({ value }) => {
    const now = convert(value);
    if (typeof now !== "string") throw refusal;
    return { was: value, now };
  });
  await replaceValues(tx, field, pairs);
}

function assertAllFit(held: Held[], convert: Convert, asText: (value: string) => string): void {
  const lost = held.flatMap((one) => {
    const read = convert(one.value);
    return typeof read === "string" ? [] : { ...one, why: read.why };
  });
  if (lost.length === 0) return;
  const count = recordsIn(lost);
  const examples = lost.slice(0, MOST_EXAMPLES).map(({ value, why, id }) => ({ value: cut(asText(value)), why, id }));
  const details: LostValues = { count, examples };
  const listed = examples.map(({ value, why }) => `${quote(value)} ${why}.`).join(" ");
  const values = count === 1 ? "1 value" : `${formatCount(count)} values`;
  throw new AtlasError("conflict", `${values} would be lost, so nothing was changed. ${listed}`, details);
}

function cut(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_EXAMPLE ? `${letters.slice(0, LONGEST_EXAMPLE).join("")}…` : text;
}
