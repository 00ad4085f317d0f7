import type { Range } from "../../contracts/query.ts";
import { FOLLOWS_A_PART_OF_DAY } from "../english/small-words.ts";
import { followsABreak, isCapitalised, type Token } from "../tokens.ts";
import { isCommonWord, memberOf } from "../vocabulary.ts";
import type { Anchor } from "./anchor.ts";
import { MONTH_NAME } from "./date-parts.ts";
import { type Line, whole } from "./line.ts";
import { MEASURE, NUMBER_WORD, numberOf, SMALL_NUMBER } from "./numbers.ts";

const HALF_OF_DAY = "am|pm|a.m|p.m|baje|oclock|in the (?:morning|afternoon|evening)";
const HOUR = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";

/** The ways to say a time of day. Each gives its minutes after twelve. */
const FORMS: [RegExp, (groups: string[]) => number][] = [
  [whole(`(?:half past|saa?dh?e) (${SMALL_NUMBER})(?! ${MEASURE})`), ([hour = ""]) => 60 * numberOf(hour) + 30],
  [whole("(dedh|dhai)(?= baje)"), ([fraction]) => (fraction === "dedh" ? 90 : 150)],
  [
    whole(`(?:a )?quarter (past|to) (${HOUR}|\\d\\d?)`),
    ([way, hour = ""]) => 60 * numberOf(hour) + (way === "past" ? 15 : -15),
  ],
  ...[
    `(${HOUR})[ -](fifteen|thirty|forty[ -]five)(?![ -](?:${NUMBER_WORD})| ${MEASURE})`,
    `(${SMALL_NUMBER})(?:[:.]([0-5]\\d))?(?:am|pm|(?= (?:${HALF_OF_DAY})))`,
    `(?<!rs[ .])(\\d\\d?)[:.]([0-5]\\d)(?! ?${MEASURE})`,
    `(?<=\\b(?:at|before|after) )(${HOUR}|1[0-2]|\\d|das|gyarah|barah)(?![-/.:,]\\d| ?(?:${MEASURE}|(?:${MONTH_NAME}|of|date|hearing)\\b))`,
  ].map((source): (typeof FORMS)[number] => [
    whole(source),
    ([hour = "", minutes]) => 60 * numberOf(hour) + (minutes ? numberOf(minutes) : 0),
  ]),
  [whole("(?:12 )?noon"), () => 720],
];
const RELATION = whole("(at|before|after|by|from)");
const AFTER_A_TIME = whole(`(${HALF_OF_DAY})`);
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
    const found = partOfDay(line, from) ?? clock(line, from);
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
  if (!match) return undefined;
  const divide = line.tokens.slice(from, match.to).some(({ key }) => key === "lunch") ? "13:00" : "12:00";
  return { to: match.to, range: match.groups[0] ? { lt: divide } : { gte: divide } };
}

/** "At 2 pm", "10:30", "by noon", "after 11", "before quarter past two". */
function clock(line: Line, from: number): Found | undefined {
  const { groups: [relation = ""] = [], to: start = from } = line.match(RELATION, from) ?? {};
  const [said] = FORMS.flatMap(([pattern, minutesIn]) => {
    const match = line.match(pattern, start);
    return match ? { end: match.to, minutes: minutesIn(match.groups) } : [];
  });
  if (!said) return undefined;
  const half = line.match(AFTER_A_TIME, said.end);
  const to = half?.to ?? said.end;
  const time = clockTime(said.minutes, half?.groups[0] ?? line.tokens[to - 1]?.plain ?? "");
  if (!time) return undefined;
  const onwards = relation !== "before" && relation !== "by" && line.match(ONWARDS, to);
  if (onwards) return { to: onwards.to, range: { gte: time } };
  const bound = RELATIONS[relation];
  return { to, range: bound ? { [bound]: time } : { gte: time, lte: time } };
}

/** A court's day runs from morning to evening, so a bare 2:15 is in the afternoon. `ending` is the time's last words. */
function clockTime(minutes: number, ending: string): string | undefined {
  const hour = Math.floor(minutes / 60);
  const isMorning = /(a.?m|morning)$/.test(ending);
  const isAfternoon = /(p.?m|afternoon|evening)$/.test(ending) || (!isMorning && (hour < 8 || hour === 12));
  const hours = hour > 12 ? hour : (hour % 12) + (isAfternoon ? 12 : 0);
  return hours < 24 ? [hours, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":") : undefined;
}
