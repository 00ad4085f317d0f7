import { z } from "zod";
import { type Block, text } from "../../../answers/blocks.ts";
import type { Presentation, Tool } from "../../../answers/catalog/tool.ts";
import { askedFacts } from "../../../answers/details.ts";
import { formatDay, formatDistance, formatMonth, joinWith, quote } from "../../../answers/format.ts";
import { wordRead } from "../../../answers/read.ts";
import { Digest } from "../../../contracts/read.ts";
import type { Params } from "../../../contracts/tools.ts";
import {
  type Day,
  daysBetween,
  monthEnd,
  plusDays,
  type Span,
  WEEKDAYS,
  weekdayOf,
} from "../../../language/calendar.ts";
import { permissionsFor } from "../../../schema/query.ts";
import { fieldOf, recordNamed, type Schema } from "../../../schema/schema.ts";
import { wordSpan } from "../../tasks/counting.ts";
import { forScope, InScope, unmatchedIn } from "../digest.ts";

/** `from`, `to` and `days` are absent where the matter has no such date. */
const Counted = Digest.extend({
  today: z.string(),
  from: z.string().optional(),
  to: z.string().optional(),
  days: z.number().optional(),
  /** Those on the firm's list that `to` falls on. */
  holidays: z.array(z.string()).optional(),
});
export type Counted = z.infer<typeof Counted>;

const MOST_STEPS = 9999;
const MOST_MONTHS_SHOWN = 13;
const SATURDAY = 6;

const DayInReach = z.iso.date().refine((day) => day >= "1900" && day < "3000", "is too far off");

/** The matter's fields that a call counts from or to. */
export const fieldsNamed = ({ from, to }: Params): string[] =>
  [from, to].filter((end): end is string => typeof end === "string" && !/^\d/.test(end));

const inDays = (days: number): string => wordSpan({ count: Math.abs(days), unit: "days" });
const inFull = (day: Day): string => `${WEEKDAYS[weekdayOf(day) - 1]} ${formatDay(day)}`;

/** The days that are counted in each month, from the first of them to the last. */
function byMonth(first: Day, last: Day): string[] {
  const end = monthEnd(first) < last ? monthEnd(first) : last;
  const here = `${daysBetween(first, end) + 1} in ${formatMonth(first)}`;
  return end === last ? [here] : [here, ...byMonth(plusDays(end, 1), last)];
}

function working(from: Day, to: Day, days: number, span?: Span): string {
  if (span?.unit === "months") {
    const isShort = from.slice(8) !== to.slice(8);
    const how = isShort
      ? "That month has no such date, so I took its last day"
      : "I counted by the calendar, to the same date of the month";
    return `${how}: ${inDays(days)} in all.`;
  }
  if (days === 0) return "";
  const step = Math.sign(days);
  const lead = `The first day is not counted, so day 1 is ${formatDay(plusDays(from, step))}`;
  if (Math.abs(days) > MOST_MONTHS_SHOWN * 31) return `${lead}.`;
  const months = step > 0 ? byMonth(plusDays(from, 1), to) : byMonth(to, plusDays(from, -1)).reverse();
  return `${lead}. That makes ${months.join(" + ")} = ${inDays(days)}.`;
}

function wordCount({ today, from = "", to = "", days = 0, holidays = [] }: Counted, params: Params): Block[] {
  const span = params.span as Span | undefined;
  const result = span
    ? `${wordSpan(span)} ${params.back ? "before" : "from"} ${inFull(from)} is ${inFull(to)} (${formatDistance(to, today)}).`
    : `${inFull(to)} is ${inDays(days)} ${days < 0 ? "before" : "after"} ${inFull(from)}.`;
  const weekend = weekdayOf(to) >= SATURDAY ? `That is a ${WEEKDAYS[weekdayOf(to) - 1]}.` : "That is a weekday.";
  const closed = holidays.length ? ` The firm lists it as a court holiday: ${joinWith("and", holidays)}.` : "";
  const caution = span
    ? `${weekend}${closed} This is arithmetic only: I move no date for a holiday, and know no rule of limitation.`
    : "";
  return [`${result} ${working(from, to, days, span)}`, caution].filter(Boolean).map(text);
}

export function countDays(schema: Schema): Tool {
  const matters = recordNamed(schema, "matters");
  const dates = Object.entries(matters.fields).flatMap(([name, { type }]) => (type === "date" ? name : []));
  const End = z.union([DayInReach, z.enum(dates)]);
  const called = (end: unknown): string =>
    dates.includes(String(end)) ? `the date ${quote(fieldOf(matters, String(end)).label)}` : formatDay(String(end));

  function present(result: Record<string, unknown>, params: Params): Presentation {
    const found = Counted.parse(result);
    const matter = found.sections[0]?.read;
    if (matter?.unrecorded) return { kind: "refuse", blocks: wordRead(schema, matter) };
    const named = (matter?.rows ?? []).map((row) =>
      text(`${matter?.names[0]?.label}. ${askedFacts(matters, row, fieldsNamed(params), found.today)}`),
    );
    const count = found.to ? wordCount(found, params) : [text("So there is no date to count from.")];
    return unmatchedIn(found) ?? { kind: "answer", blocks: [...named, ...count] };
  }

  return {
    name: "count_days",
    description: "Count a span on or back from a day, or the days between two. It applies no law.",
    ability: "count days from a date",
    parameters: z
      .strictObject({
        from: End.describe("A day, or a date field of the matter"),
        matter_id: InScope.shape.matter_id,
        span: z
          .strictObject({ count: z.number().int().min(1).max(MOST_STEPS), unit: z.enum(["days", "weeks", "months"]) })
          .optional(),
        back: z.boolean().optional(),
        to: End.optional(),
      })
      .refine(({ span, to }) => !span !== !to, "Give span or to, not both")
      .refine(({ span, back }) => span || !back, "back needs span")
      .refine((params) => params.matter_id || fieldsNamed(params).length === 0, "A date field needs matter_id"),
    required_permission: "matters:read",
    alsoRequires: (params) => permissionsFor(schema, { record: matters.name, filters: [], show: fieldsNamed(params) }),
    references: { matter_id: "matter" },
    describe(params, names) {
      const span = params.span as Span | undefined;
      const what = span
        ? `${wordSpan(span)} ${params.back ? "before" : "from"} ${called(params.from)}`
        : `the days from ${called(params.from)} to ${called(params.to)}`;
      return what + forScope(params, names);
    },
    present,
  };
}
