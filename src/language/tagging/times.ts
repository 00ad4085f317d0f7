import type { Range } from "../../contracts/query.ts";
import type { Tag } from "../sense.ts";
import { type Line, numberOf, SMALL_NUMBER, whole } from "./line.ts";

const CLOCK = whole(
  "(?:(at|before|after|by|from) )?(?:(\\d\\d?)(?:[:.](\\d\\d))? ?(am|pm|a.m|p.m|baje|oclock)|(\\d\\d?)[:.](\\d\\d)(?! ?(?:lakh|crore|l|k)\\b)|(noon)|(?<=(?:before|after) )(9|1[0-2]|[1-5])(?![ -/.]?(?:\\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|day|week|month|year|lakh|crore|hearing)))",
);
const HALF_PAST = whole(`(?:at )?half past (${SMALL_NUMBER})`);
const PART_OF_DAY = whole("(?<!good )(morning|forenoon|subah)|(?<!good )(afternoon|dopahar)");

/** A court's day runs from morning to evening, so a bare 2:15 is in the afternoon. */
function clockTime(hour: number, minutes: string, half: string): string | undefined {
  const isAfternoon = half.startsWith("p") || (!half.startsWith("a") && hour < 8);
  const hours = hour > 12 ? hour : (hour % 12) + (isAfternoon || (hour === 12 && !half.startsWith("a")) ? 12 : 0);
  return hours < 24 && Number(minutes) < 60 ? `${String(hours).padStart(2, "0")}:${minutes || "00"}` : undefined;
}

export function tagTimes(line: Line): Tag[] {
  return line.tokens.flatMap((_, from): Tag[] => {
    const tag = (to: number, range: Range): Tag[] => [{ from, to, cost: 0.95, senses: [{ kind: "time", range }] }];
    // A first word "morning" is a greeting, unless hearings follow.
    const part =
      (from > 0 || /^(hearing|board|matter)/.test(line.tokens[1]?.plain ?? "")) && line.match(PART_OF_DAY, from);
    if (part) return tag(part.to, part.groups[0] ? { lt: "12:00" } : { gte: "12:00" });

    const spoken = line.match(HALF_PAST, from);
    const halfTime = spoken && clockTime(numberOf(spoken.groups[0] ?? ""), "30", "");
    if (spoken && halfTime) return tag(spoken.to, { gte: halfTime, lte: halfTime });

    const clock = line.match(CLOCK, from);
    const [relation = "", hour, minutes, half = "", bareHour, bareMinutes, noon, roundHour] = clock?.groups ?? [];
    const time =
      clock && clockTime(noon ? 12 : Number(hour || bareHour || roundHour), minutes || bareMinutes || "", half);
    if (!clock || !time) return [];
    const ranges: Record<string, Range> = {
      before: { lt: time },
      after: { gt: time },
      by: { lte: time },
      from: { gte: time },
    };
    return tag(clock.to, ranges[relation] ?? { gte: time, lte: time });
  });
}
