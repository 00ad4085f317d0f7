import type { Range } from "../../contracts/query.ts";
import { FOLLOWS_A_PART_OF_DAY } from "../english/small-words.ts";
import { followsABreak, isCapitalised, type Token } from "../tokens.ts";
import { isCommonWord, memberOf } from "../vocabulary.ts";
import type { Anchor } from "./anchor.ts";
import { MONTH_NAME } from "./date-parts.ts";
import { type Line, whole } from "./line.ts";
import { MEASURE, numberOf, SMALL_NUMBER } from "./numbers.ts";

const WITH_HALF = `(${SMALL_NUMBER})(?:[:.](\\d\\d))? ?(am|pm|a.m|p.m|baje|oclock)`;
const WITH_MINUTES = `(?<!rs[ .])(\\d\\d?)[:.](\\d\\d)(?! ?${MEASURE})`;
const ROUND_HOUR = `(?<=\\b(?:at|before|after) )(${SMALL_NUMBER})(?![-/.:,]\\d| ?(?:${MEASURE}|(?:${MONTH_NAME}|of|date|hearing)\\b))`;
const CLOCK = whole(`(?:(at|before|after|by|from) )?(?:${WITH_HALF}|${WITH_MINUTES}|(?:12 )?(noon)|${ROUND_HOUR})`);
const HALF_PAST = whole(`(?:at )?(?:half past|saa?dh?e) (${SMALL_NUMBER})(?: baje)?(?! ${MEASURE})|(dedh|dhai) baje`);
const PART_OF_DAY = whole(
  "(?<!good )(?:(mornings?|forenoon|subah|savere|(?:before|pre)[ -]lunch|first half(?! of))|afternoons?|dopahar|(?:after|post)[ -]lunch|lunch ke baad|second half(?! of))",
);
const ONWARDS = whole("onwards?|(?:and|or) later(?! than)");
const RELATIONS: Record<string, keyof Range> = { before: "lt", after: "gt", by: "lte", from: "gte" };

const isOfAPartOfDay = memberOf(FOLLOWS_A_PART_OF_DAY);

interface Found {
  to: number;
  range: Range;
}

export function tagTimes(line: Line): Anchor[] {
  return line.tokens.flatMap((_, from): Anchor[] => {
    const found = partOfDay(line, from) ?? halfPast(line, from) ?? clock(line, from);
    return found ? [{ from, to: found.to, kind: "time", range: found.range }] : [];
  });
}

/** A first word "morning" is a greeting, unless it says which are meant: "morning hearings", "morning only". */
function isAGreeting([first, next]: Token[]): boolean {
  if (!/^(morning|afternoon)$/.test(first?.plain ?? "")) return false;
  return !next || followsABreak(next) || isCapitalised(next) || (isCommonWord(next.key) && !isOfAPartOfDay(next.key));
}

/** "Tomorrow afternoon". */
function partOfDay(line: Line, from: number): Found | undefined {
  if (from === 0 && isAGreeting(line.tokens)) return undefined;
  const match = line.match(PART_OF_DAY, from);
  return match && { to: match.to, range: match.groups[0] ? { lt: "12:00" } : { gte: "12:00" } };
}

/** "At half past ten". */
function halfPast(line: Line, from: number): Found | undefined {
  const match = line.match(HALF_PAST, from);
  const [hour, fraction] = match?.groups ?? [];
  const time = match && clockTime(hour ? numberOf(hour) : fraction === "dedh" ? 1 : 2, "30", "");
  return match && time ? { to: match.to, range: { gte: time, lte: time } } : undefined;
}

/** "At 2 pm", "10:30", "by noon", "after 11". */
function clock(line: Line, from: number): Found | undefined {
  const match = line.match(CLOCK, from);
  if (!match) return undefined;
  const [relation = "", hour, minutes, half = "", bareHour, bareMinutes, noon, roundHour] = match.groups;
  if (roundHour && numberOf(roundHour) > 12) return undefined;
  const time = clockTime(noon ? 12 : numberOf(hour || bareHour || roundHour || ""), minutes || bareMinutes || "", half);
  if (!time) return undefined;
  const onwards = relation !== "before" && relation !== "by" && line.match(ONWARDS, match.to);
  if (onwards) return { to: onwards.to, range: { gte: time } };
  const bound = RELATIONS[relation];
  return { to: match.to, range: bound ? { [bound]: time } : { gte: time, lte: time } };
}

/** A court's day runs from morning to evening, so a bare 2:15 is in the afternoon. */
function clockTime(hour: number, minutes: string, half: string): string | undefined {
  const isAfternoon = half.startsWith("p") || (!half.startsWith("a") && (hour < 8 || hour === 12));
  const hours = hour > 12 ? hour : (hour % 12) + (isAfternoon ? 12 : 0);
  return hours < 24 && Number(minutes) < 60 ? `${String(hours).padStart(2, "0")}:${minutes || "00"}` : undefined;
}
