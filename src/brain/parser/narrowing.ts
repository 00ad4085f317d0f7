import {
  FOLLOWS_A_CONDITION,
  JOINS_A_CONDITION,
  OPENS_A_CONDITION,
  STANDS_FOR_RECORDS,
} from "../../language/english/small-words.ts";
import { followsABreak, type Token } from "../../language/tokens.ts";
import { isHindi, memberOf } from "../../language/vocabulary.ts";
import { isAValue } from "./denials.ts";
import type { ReadClause } from "./parse.ts";
import type { Unit } from "./units.ts";

// Whether a word stands where a condition would.

/**
 * - `before`: just before the records, as an adjective.
 * - `restricting`: in a phrase after them that opens as a condition does: "…, where nobody turned up".
 * - `joined`: after them in the same breath, and after a word such as "in" or "by".
 * - `trailing`: after them in the same breath, or in a few words tacked on: "…, worth pursuing". A noun that runs
 *   on from a client's name trails too: "Acme series B".
 * - `following`: in a follow-up, whose records are the last turn's.
 */
export type Place = "before" | "restricting" | "joined" | "trailing" | "following" | "aside" | "elsewhere";

const LONGEST_TAIL = 3;
const [joins, restricts] = [memberOf(JOINS_A_CONDITION), memberOf(OPENS_A_CONDITION)];

const postposes = memberOf(FOLLOWS_A_CONDITION);
const standsIn = memberOf(STANDS_FOR_RECORDS);

const namesRecords = ({ kinds }: Unit): boolean => kinds.some((kind) => kind.startsWith("record:"));
const pointsAtRecords = ({ kinds, words }: Unit): boolean => kinds.includes("cue:those") || words[0] === "one";

export function placeOf(at: number, { clause, follows }: ReadClause): Place {
  const { tokens, units } = clause;
  const word = { from: at, to: at + 1 };
  if (clause.isAside(word) || clause.isRemark(word)) return "aside";
  const breaksIn = (from: number, to: number): Token[] =>
    tokens.slice(from, to).filter((token, more) => followsABreak(token) || clause.startsASentence(from + more));

  const next = units.find((unit) => unit.from > at && namesRecords(unit));
  const isSummed = clause.unitAt(at - 1)?.kinds.includes("cue:total");
  const isAdjective = next && next.from - at <= 2 && breaksIn(at + 1, next.from + 1).length === 0;
  if ((next && isSummed) || (isAdjective && !joins(clause.wordAt(at + 1)))) return "before";

  // "Me" is Hindi too, where a Hindi word comes next.
  const [after = "", then = ""] = [tokens[at + 1]?.plain, tokens[at + 2]?.key];
  if (next && tokens[at + 1]?.gap === " " && (postposes(after) || (after === "me" && isHindi(then)))) return "joined";

  const last = units.findLast((unit) => unit.to <= at && (namesRecords(unit) || pointsAtRecords(unit)));
  const isSameSentence =
    last && !tokens.slice(last.to, at + 1).some((_, more) => clause.startsASentence(last.to + more));
  if (last && isSameSentence) {
    const breaks = breaksIn(last.to, at + 1);
    const phrase = tokens.slice(breaks.length > 0 ? tokens.indexOf(breaks.at(-1) as Token) : last.to, at);
    const isTackedOn = (token: Token): boolean =>
      /^\s*[,(]\s*$/.test(token.gap) &&
      (tokens.length - tokens.indexOf(token) <= LONGEST_TAIL || pointsAtRecords(last));
    if (phrase.some(({ key }) => restricts(key))) return "restricting";
    if (breaks.length === 0 && phrase.some(({ plain }) => joins(plain))) return "joined";
    if (breaks.every(isTackedOn)) return "trailing";
  }
  const [before, isANoun] = [clause.unitAt(at - 1), /^<(word|words|Word)>$/.test(clause.unitAt(at)?.kinds[0] ?? "")];
  if (before && isANoun && !standsIn(clause.wordAt(at)) && tokens[at]?.gap === " ") {
    if (before.kinds[0] === "<client>") return "trailing";
    // "Pending inspections" are not all that is pending.
    if (
      !next &&
      !last &&
      !before.kinds[0]?.startsWith("<") &&
      isAValue(before, clause) &&
      !before.kinds.includes("cue:me")
    )
      return "before";
  }
  return follows ? "following" : "elsewhere";
}

/** In these places a word is a condition in any language. Hindi ends on its verbs, which only trail. */
export const mayNarrow = (at: number, read: ReadClause): boolean =>
  ["before", "restricting", "joined"].includes(placeOf(at, read));
