import type { Day } from "../calendar.ts";
import { isWithin, overlaps, type Span } from "../tokens.ts";
import { partsOf } from "./date-cuts.ts";
import type { Found } from "./date-parts.ts";
import { NAMED_PHRASES } from "./date-phrases.ts";
import { RELATIVE_PHRASES } from "./date-relatives.ts";
import { withWeekdays } from "./date-weekdays.ts";
import { type Line, whole } from "./line.ts";

const PHRASES = [...NAMED_PHRASES, ...RELATIVE_PHRASES].map(([source, read]) => ({ pattern: whole(source), read }));

/** Every day and period that the words name, short of ranges between two of them. */
export function findDates(line: Line, today: Day): Found[] {
  const phrases = line.tokens.flatMap((_, from) => phrasesAt(line, from, today));
  return withWeekdays(withParts(phrases, line, today), line, today);
}

const ORDINAL = /^\d+(st|nd|rd|th)$/;
const RANKED = /(est|most|last|matter|invoice|one|quarter|half|week|day)$/;
const ALSO_VERBS = ["may", "sat", "sun", "mar"];
const BEFORE_A_VERB = ["i", "we", "you", "it", "that", "which", "just"];
const AFTER_A_VERB = ["i", "we", "be", "have", "you", "down", "through"];

/** "2nd oldest" is a place in an order, and a month's name can be an ordinary word: "may I", "we sat". */
function isOrdinaryWord({ tokens }: Line, from: number, to: number): boolean {
  if (to !== from + 1) return false;
  const [before = "", word = "", after = ""] = [from - 1, from, to].map((index) => tokens[index]?.plain);
  if (ORDINAL.test(word)) return RANKED.test(after) && !/.day$/.test(after);
  return ALSO_VERBS.includes(word) && (AFTER_A_VERB.includes(after) || BEFORE_A_VERB.includes(before));
}

function phrasesAt(line: Line, from: number, today: Day): Found[] {
  const found: Found[] = [];
  for (const { pattern, read } of PHRASES) {
    const match = line.match(pattern, from);
    if (!match || isOrdinaryWord(line, from, match.to)) continue;
    const readings: Found["days"] = (lean, seenFrom = today) =>
      [read(match.groups, seenFrom, lean)].flat().filter((one) => one !== undefined);
    const nearest = readings("nearest");
    const days: Found["days"] = (lean, seenFrom) =>
      lean === "nearest" && !seenFrom ? nearest : readings(lean, seenFrom);
    if (nearest.length) found.push({ from, to: match.to, days });
  }
  return found;
}

const isSame = (one: Span, other: Span): boolean => one.from === other.from && one.to === other.to;

/** Parts may have parts: "the last week of March last year". None may split a phrase, or say one again. */
function withParts(phrases: Found[], line: Line, today: Day): Found[] {
  const isClear = (part: Span): boolean =>
    phrases.every((phrase) => !overlaps(phrase, part) || (isWithin(phrase, part) && !isSame(phrase, part)));
  const cut = (periods: Found[]) => periods.flatMap((period) => partsOf(period, line, today)).filter(isClear);
  const first = cut(phrases);
  const parts = [...first, ...cut(first)];
  const kept = [...phrases, ...parts].filter((found) => !parts.some(({ cutBy }) => isSame(found, cutBy)));
  return kept.filter((found) => !parts.some((part) => isSame(part, found) && kept.indexOf(part) > kept.indexOf(found)));
}
