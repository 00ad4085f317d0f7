import type { Range } from "../../contracts/query.ts";
import { findMeasure } from "../../schema/measures.ts";
import { isOwn } from "../../schema/schema.ts";
import { type Part, type Reading, shapeOf } from "./reading.ts";
import { WHEN } from "./slots.ts";

// What decides the answer to a reading. Readings with one gist are answered alike, so their chances add up.

type Told = Pick<Reading, "request" | "parts">;
type Rule = (part: Part, told: Told, today: string) => unknown;

const has = ({ parts }: Told, field: string, record?: string): Part | undefined =>
  parts.find((part) => part.role === "where" && part.field === field && part.record === record && !part.mode);
const isOfOne = ({ parts }: Told): boolean =>
  parts.some(({ field, record, mode }) => ONE.includes(field) && !record && !mode);
const ONE = ["matter_id", "opposing_party"];

/** Each finds parts that change nothing of the answer. */
const IDLE: Rule[] = [
  // One record is shown with all its facts, and a list with its count and sums.
  ({ role }) => role === "show",
  ({ field, value, record: related }, { request: { record }, parts }) => {
    const measure = record && findMeasure(record, String(value));
    const hasFigures = ["group_by", "mode"].some((shape) => shapeOf(parts, shape));
    return (
      field === "measure" &&
      !related &&
      (hasFigures ? value === "count" : !measure?.isAverage && !measure?.over && !isOwn(String(value)))
    );
  },
  // It would be assumed.
  ({ field, value, mode, record: related }, { request: { record, takes }, parts }) => {
    const { filter, unless = [] } = record?.assumes ?? {};
    const others = parts.filter((part) => unless.includes(part.field) && part.value !== filter?.values?.[0]);
    const isIt = filter?.range ? field === WHEN && value === "upcoming" : field === filter?.field;
    return takes === "question" && isIt && !mode && !related && others.length === 0;
  },
  // Another condition says as much: "closed" beside a day of closing, "past" beside an outcome or a day gone by.
  ({ value, record, mode }, told) => !mode && has(told, `${value}_on`, record),
  ({ field, value, record }, told) =>
    value === true &&
    told.parts.some((other) => other.record === record && IMPLIES[other.field] === field && other.value !== false),
  ({ field, value, record }, told, today) => {
    const day = has(told, told.request.record?.dateField ?? "", record)?.value;
    const { gte = "", lte = "9" } = typeof day === "string" ? { gte: day, lte: day } : ((day ?? {}) as Range);
    const isLifted = told.request.record?.assumes?.unless.some(
      (name) => name !== told.request.record?.dateField && has(told, name),
    );
    return (
      field === WHEN &&
      (value === "past" && isLifted ? true : value === "any" ? day || isLifted : day && !(gte < today && today <= lte))
    );
  },
  // A matter has one next date.
  ({ field, value }, told) =>
    (field === "sort"
      ? value === told.request.record?.dateField
      : field === "limit" && shapeOf(told.parts, "sort") === told.request.record?.dateField) &&
    told.request.record?.assumes?.filter.range &&
    isOfOne(told) &&
    !["past", "any"].includes(String(has(told, WHEN)?.value)),
  ({ field, value, record }) => field === "having" && record && JSON.stringify(value) === '{"gte":"1"}',
  ({ role, value }, { request }, today) => role === "set" && value === today && request.act !== "change",
  ({ role, field, value }, { request }) =>
    role === "set" && request.act === "add" && value === "me" && request.record?.fields[field]?.starts === "me",
  // A matter's client, court and kind say no more than its name does.
  ({ role, field, record, mode }, told) =>
    !record &&
    !mode &&
    (role === "where" || told.request.act !== "add" || field === "client_id") &&
    ABOVE.includes(field) &&
    told.parts.some((part) => part.role === role && ["matter_id", "invoice_id"].includes(part.field)),
  ({ field, value }, told) =>
    field === "measure" && isOwn(String(value)) && told.request.record?.entity === "matter" && isOfOne(told),
  ({ field, value }, { request, parts }) =>
    request.act === "outcome" &&
    value === "adjourned" &&
    field === "outcome" &&
    parts.some((part) => part.field === "next_date"),
  ({ field }, { request }) => request.act === "refuse" || field === "topic",
];

const ABOVE = ["client_id", "court", "practice_area"];
const IMPLIES: Record<string, string> = { days_overdue: "overdue", overdue: "unpaid", partly_paid: "unpaid" };

/** Where a matter's name, or a text on a card, begins and ends seldom changes what is found. */
function written({ role, record = "", field, value, mode, source }: Part, { request }: Told): string {
  if (ONE.includes(field) && typeof value === "string" && role !== "set")
    return `${role} ${record} matter_id ${mode ?? ""}`;
  if (request.act === "ask_notes") return "named";
  const isLoose = field === "matter_id" || (source === "text" && (request.isChange || field === "title"));
  return `${role} ${record} ${field} ${mode ?? ""} ${isLoose ? "" : JSON.stringify(value)?.toLowerCase()}`;
}

export const gistOf = (read: Told[], today: string): string =>
  read
    .map((told) => {
      const parts = told.parts.filter((part) => !IDLE.some((isIdle) => isIdle(part, told, today)));
      return `${told.request.name}: ${[...new Set(parts.map((part) => written(part, told)))].sort().join(", ")}`;
    })
    .join("; ");
