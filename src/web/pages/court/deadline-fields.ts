import type { DeadlineRule } from "../../../contracts/court.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { DEADLINE_FIELDS } from "../../../contracts/operation.ts";
import type { Span } from "../../../language/calendar.ts";
import { STARTS } from "../../../practice/tasks/counting.ts";
import type { Field } from "../../../schema/declaration.ts";
import type { Entry, Texts } from "../../writes/form.ts";

// What a rule and a deadline both ask for.

export const entry = (name: string, field: Field): Entry => ({ name, label: field.label, field });

function choice(name: string, label: string, labels: Record<string, string>): Entry {
  const options = Object.entries(labels).map(([key, text]) => [key, { label: text, words: "" }]);
  return entry(name, {
    type: "option",
    label,
    options: Object.fromEntries(options),
    default: options[0]?.[0] as string,
  });
}

const UNITS = DEADLINE_FIELDS.span.shape.unit.options;

export const PERIOD_ENTRIES: Entry[] = [
  entry("count", { type: "number", label: "Time allowed", required: true }),
  choice("unit", "In", Object.fromEntries(UNITS.map((unit) => [unit, unit]))),
  choice("start", "Counted", {
    order: `after ${STARTS.order}`,
    service: `after ${STARTS.service}`,
    before_hearing: `before ${STARTS.next_hearing}`,
    next_hearing: `after ${STARTS.next_hearing}`,
  }),
];

export const USUAL_PERIOD: Texts = { unit: "days", start: "order" };

type Period = Pick<DeadlineRule, "counted_from" | "back"> & { span?: Span };

/** It has no span while the number is not a whole one. */
export function periodOf({ count = "", unit, start }: Texts): Period {
  const back = start === "before_hearing";
  return {
    counted_from: DEADLINE_FIELDS.counted_from.parse(back ? "next_hearing" : start),
    back,
    span: /^\d+$/.test(count.trim()) ? DEADLINE_FIELDS.span.safeParse({ count: Number(count), unit }).data : undefined,
  };
}

export const mend = (field: string, reason: string): AtlasError =>
  new AtlasError("invalid", reason, { fields: { [field]: reason } });

export function wholePeriodOf(texts: Texts): Required<Period> {
  const { span, ...period } = periodOf(texts);
  if (!span) throw mend("count", "Give a whole number, up to 9999.");
  return { ...period, span };
}

export const textsOfRule = ({ id, counted_from, back, span, type }: DeadlineRule): Texts => ({
  rule_id: id,
  count: String(span.count),
  unit: span.unit,
  start: back ? "before_hearing" : counted_from,
  ...(type && { type }),
});
