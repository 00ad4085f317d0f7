import { lengthOf, overlaps, type Span } from "../../language/tokens.ts";
import { lineOf } from "../../schema/schema.ts";
import type { Clause } from "./clause.ts";
import type { ReadClause } from "./parse.ts";
import { isSameSlot, type Part } from "./reading.ts";
import { passedOver } from "./unread.ts";

// "Acme and Bolt adjourned to the 20th" is one change, made to each.

type Named = Part & { span: Span };

/** The link that takes each kind of name. A name that a record only holds, as a matter does a party's, finds that record. */
function linksByName({ clause, request: { record } }: ReadClause): Map<string, string> {
  const line = record ? lineOf(clause.vocabulary.schema, record) : [];
  const held = line.flatMap(({ entity, fields }) =>
    Object.values(fields).flatMap((field) =>
      (entity && !field.from && "names" in field ? (field.names ?? []) : []).map(
        (name) => [name, `${entity}_id`] as const,
      ),
    ),
  );
  return new Map([...held, ...line.flatMap(({ entity }) => (entity ? [[entity, `${entity}_id`] as const] : []))]);
}

function namedParts(read: ReadClause): Named[] {
  const links = [...linksByName(read).values()];
  return read.parts.filter(
    (part): part is Named => part.span !== undefined && !part.mode && links.includes(part.field),
  );
}

function jointOf({ tokens }: Clause, one: Span, next: Span): "and" | "," | undefined {
  if (next.from === one.to + 1) return tokens[one.to]?.plain === "and" ? "and" : undefined;
  const gap = next.from === one.to ? tokens[next.from]?.gap.trim() : "";
  return gap === "&" ? "and" : gap === "," ? gap : undefined;
}

/** Every name that a change holds or passes over, in order. Of those that overlap, the likeliest is kept. */
function namesIn(read: ReadClause, first: Named): Named[] {
  const links = linksByName(read);
  const passed = passedOver(read)
    .flatMap((one) => (one.kind === "name" && links.has(one.entity) ? [one] : []))
    .sort((a, b) => lengthOf(b) - lengthOf(a) || Number(b.isUnique) - Number(a.isUnique))
    .map((one): Named => ({ ...first, field: links.get(one.entity) ?? first.field, value: one.text, span: one }));
  return [...namedParts(read).filter((part) => isSameSlot(part, first)), ...passed]
    .filter((one, at, all) => !all.slice(0, at).some(({ span }) => overlaps(span, one.span)))
    .sort((a, b) => a.span.from - b.span.from);
}

/** The list that the change's own name is in: "A, B and C". Names that only a comma parts may be of one record. */
function listedIn(read: ReadClause): Named[] {
  const [first] = read.request.isChange && read.request.act !== "add" ? namedParts(read) : [];
  if (!first) return [];
  const names = namesIn(read, first);
  const joints = names.map(
    ({ span }, at) => names[at + 1] && jointOf(read.clause, span, (names[at + 1] as Named).span),
  );
  const at = names.indexOf(first);
  const from = joints.findLastIndex((joint, place) => place < at && !joint) + 1;
  const to = joints.findIndex((joint, place) => place >= at && !joint) + 1;
  return joints[to - 2] === "and" && to - from > 1 ? names.slice(from, to) : [];
}

/** With a part for each name, to tell which words were used. */
export const asOne = (read: ReadClause): ReadClause => ({ ...read, parts: [...read.parts, ...listedIn(read)] });

/** Each reading, with the words that its record may keep. One matter's file never gets the name of another. */
export function forEachNamed(read: ReadClause): { read: ReadClause; text: string }[] {
  const { clause, parts } = read;
  const [listed, to] = [listedIn(read), clause.tokens.length];
  const from = listed.at(-1)?.span.to;
  if (from === undefined) return [{ read, text: clause.textOf({ from: 0, to }) }];
  const namesAnother = passedOver(asOne(read)).some(({ kind }) => kind === "name");
  const text = namesAnother || from === to ? "" : clause.textOf({ from, to });
  const shared = parts.filter((part) => !listed.some((name) => name === part));
  return listed.map((name) => ({ read: { ...read, parts: [name, ...shared] }, text }));
}
