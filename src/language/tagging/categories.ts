import type { Lexicon } from "../lexicon.ts";
import { remembering } from "../remembering.ts";
import { followsABreak, type Token } from "../tokens.ts";
import { memberOf } from "../vocabulary.ts";
import type { AnchorOf } from "./anchor.ts";
import { canOpen, describe, GENERIC, isLinking, match, type Value } from "./category-values.ts";

const LONGEST_VALUE = 8;

type Found = Omit<AnchorOf<"category">, "kind" | "field">;

const described = remembering(describe);

/** Courts, cities, judges and the like, as the firm's own data spells them. */
export function tagCategories(
  tokens: Token[],
  categories: Record<string, string[]>,
  lexicon: Lexicon,
): AnchorOf<"category">[] {
  return Object.entries(categories).flatMap(([field, all]) => {
    const [values, isUntaught] = [all.map(described), lexicon.untaught.categories.includes(field)];
    return tokens
      .flatMap((_, from) => valuesFrom(from, tokens, values, lexicon))
      .map((found) => ({ kind: "category" as const, field, isUntaught, ...found }));
  });
}

const isAVerb = memberOf("am are have had do did can");

/** A value runs over a comma or into brackets: "District Court, Pune". "I have in DRT" is no DRT-I. */
const endsAValue = (token: Token): boolean =>
  isAVerb(token.key) || (followsABreak(token) && !/^[,(\s]+$/.test(token.gap));

/** Every span that starts at this token and fits some of the values. */
function valuesFrom(from: number, tokens: Token[], values: Value[], lexicon: Lexicon): Found[] {
  const first = tokens[from];
  if (!first || isLinking(first.key)) return [];
  const candidates = values.filter(canOpen(first));
  if (candidates.length === 0) return [];

  const spans: Found[] = [];
  for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_VALUE); to++) {
    const typed = tokens.slice(from, to);
    const last = typed.at(-1) ?? first;
    const isOneWord = typed.length === 1;
    if (!isOneWord && endsAValue(last)) break;
    if (isLinking(last.key)) continue;
    const found = match(typed, candidates, lexicon);
    // "A.P." means nothing until its "High Court".
    if (!found && !isOneWord && last.key.length > 1) break;
    if (!found) continue;
    if (!typed.some(({ key }) => key === "or")) spans.push({ from, to, ...found });
    if (!isOneWord) spans.push(...withSibling({ from, to, ...found }, tokens, values, lexicon));
  }
  return spans;
}

/** "Delhi or Bombay High Court" names two High Courts. */
function withSibling({ from, to, values: own }: Found, tokens: Token[], values: Value[], lexicon: Lexicon): Found[] {
  const sibling = tokens[from - 2];
  if (!sibling || GENERIC.has(sibling.key) || !["and", "or"].includes(tokens[from - 1]?.plain ?? "")) return [];
  const other = match([sibling, ...tokens.slice(from + 1, to)], values, lexicon);
  return other ? [{ from: from - 2, to, values: [...new Set([...other.values, ...own])], isPartial: false }] : [];
}
