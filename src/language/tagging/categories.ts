import { oncePer, type Schema } from "../../schema/schema.ts";
import { sensesOf, singular } from "../lexicon.ts";
import type { Tag } from "../sense.ts";
import { spokenSchema } from "../spoken.ts";
import { lengthOf, type Span } from "../tags.ts";
import { followsABreak, type Token } from "../tokens.ts";
import { canOpen, describe, GENERIC, isLinking, type Match, match, type Value } from "./category-values.ts";

const LONGEST_VALUE = 8;
const COST = 0.98;
const SHADOWING_COST = 1.3;

const categoryFields = oncePer(({ records }: Schema) =>
  records.flatMap(({ name, fields }) =>
    Object.entries(fields).flatMap(([field, { type, from }]) =>
      type === "category" && !from ? [{ record: name, field }] : [],
    ),
  ),
);

type Found = Span & Match;

/** Courts, cities, practice areas and purposes, as the firm's own data spells them. */
export function tagCategories(tokens: Token[], categories: Record<string, string[]>): Tag[] {
  const tags = new Map<string, Tag>();
  for (const { record, field } of categoryFields(spokenSchema())) {
    const values = (categories[field] ?? []).map((value) => describe(value, field));
    for (const { from, to, ...found } of tokens.flatMap((_, from) => valuesFrom(from, tokens, values))) {
      const tag = tags.get(`${from} ${to}`) ?? { from, to, cost: costOf({ from, to }, tokens), senses: [] };
      tag.senses.push({ kind: "value", record, field, ...found });
      tags.set(`${from} ${to}`, tag);
    }
  }
  return [...tags.values()];
}

/** A register may well have "Hearing" as a purpose. The word still means the record, unless that does not read. */
function costOf(span: Span, tokens: Token[]): number {
  if (lengthOf(span) > 1 || tokens[span.from - 1]?.plain === "for") return COST;
  const senses = sensesOf(singular(tokens[span.from]?.plain ?? ""));
  return senses.some(({ kind }) => kind !== "value") ? SHADOWING_COST : COST;
}

/** A value runs over a comma or into brackets: "District Court, Pune". */
const endsAValue = (token: Token): boolean => followsABreak(token) && !/^[,(\s]+$/.test(token.gap);

/** Every span that starts at this token and fits some of the values. */
function valuesFrom(from: number, tokens: Token[], values: Value[]): Found[] {
  const first = tokens[from];
  if (!first || isLinking(first.key)) return [];
  const candidates = values.filter(canOpen(first.key));
  if (candidates.length === 0) return [];

  const spans: Found[] = [];
  for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_VALUE); to++) {
    const typed = tokens.slice(from, to);
    const last = typed.at(-1) ?? first;
    const isOneWord = typed.length === 1;
    if (!isOneWord && endsAValue(last)) break;
    if (isLinking(last.key) || (isOneWord && last.key.length === 1)) continue;
    const found = match(typed, candidates);
    if (!found && !isOneWord) break;
    if (!found) continue;
    if (!typed.some(({ key }) => key === "or")) spans.push({ from, to, ...found });
    if (!isOneWord) spans.push(...withSibling({ from, to, ...found }, tokens, values));
  }
  return spans;
}

/** "Delhi or Bombay High Court" names two High Courts. */
function withSibling({ from, to, values: own = [] }: Found, tokens: Token[], values: Value[]): Found[] {
  const sibling = tokens[from - 2];
  if (!sibling || GENERIC.has(sibling.key) || !["and", "or"].includes(tokens[from - 1]?.plain ?? "")) return [];
  const other = match([sibling, ...tokens.slice(from + 1, to)], values);
  return other ? [{ from: from - 2, to, values: [...new Set([...(other.values ?? []), ...own])] }] : [];
}
