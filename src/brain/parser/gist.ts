import type { Field } from "../../schema/declaration.ts";
import { findMeasure } from "../../schema/measures.ts";
import { findEntity, findRecord, isOwn, type Schema } from "../../schema/schema.ts";
import { type Part, type Reading, shapeOf } from "./reading.ts";
import { WHEN } from "./slots.ts";
import { boundsOf } from "./steps/values.ts";

// What decides the answer to a reading. Readings with one gist are answered alike, so their chances add up.

type Told = Pick<Reading, "request" | "parts">;

interface Whole extends Told {
  schema: Schema;
  today: string;
}

type IsIdle = (part: Part, whole: Whole) => unknown;

const conditionOn = ({ parts }: Told, field = "", record?: string): Part | undefined =>
  parts.find((part) => part.role === "where" && part.field === field && part.record === record && !part.mode);

export const declarationOf = ({ field, record }: Part, { request }: Told): Field | undefined =>
  record ? undefined : (request.record?.fields[field] ?? (request.fields?.[field] as Field | undefined));

/** How a part picks out one record, if it does: by its title or parties, or by its number. */
function namingBy(part: Part, whole: Whole): string | undefined {
  const field = typeof part.value === "string" && !part.mode ? declarationOf(part, whole) : undefined;
  if (field?.type === "text") return part.role === "where" && field.names && !field.filterOnly ? "title" : undefined;
  return field?.type === "ref" ? findEntity(whole.schema, field.entity)?.naming?.by : undefined;
}

const namesOne = (whole: Whole): boolean => whole.parts.some((part) => namingBy(part, whole));

/** One record is shown with all its facts, and a list with its count and its usual sums. */
const isShownAnyway: IsIdle = ({ role, field, value, record: related }, whole) => {
  if (role === "show") return true;
  const { record } = whole.request;
  if (field !== "measure" || related || !record) return false;
  if (shapeOf(whole.parts, "group_by") || shapeOf(whole.parts, "mode")) return value === "count";
  const { isAverage, over } = findMeasure(record, String(value)) ?? {};
  return isOwn(String(value)) ? record.entity && namesOne(whole) : !isAverage && !over;
};

const isAssumed: IsIdle = (part, whole) => {
  const { role, field, value, mode, record: related } = part;
  const { record, takes, act } = whole.request;
  if (role === "set")
    return (
      (value === whole.today && act !== "change") ||
      (act === "add" && value === "me" && declarationOf(part, whole)?.starts === "me")
    );
  const { filter, unless = [] } = record?.assumes ?? {};
  const isLifted = whole.parts.some((other) => unless.includes(other.field) && other.value !== filter?.values?.[0]);
  const isIt = filter?.range ? field === WHEN && value === "upcoming" : field === filter?.field;
  return takes === "question" && isIt && !mode && !related && !isLifted;
};

/** "Closed" beside a day of closing, "unpaid" beside "overdue", "adjourned" beside a next date. */
const isImplied: IsIdle = ({ field, value, record, mode }, whole) =>
  !mode &&
  (conditionOn(whole, `${value}_on`, record) ||
    whole.parts.some(
      (other) =>
        other.record === record &&
        other.value !== false &&
        value !== undefined &&
        declarationOf(other, whole)?.implies?.[field] === value,
    ));

/** "Past" beside an outcome, or beside days that are all gone by. */
const cutsNothing: IsIdle = ({ field, value, record: related }, whole) => {
  if (field !== WHEN) return false;
  const { assumes, dateField } = whole.request.record ?? {};
  const days = conditionOn(whole, dateField, related)?.value;
  const { gte = "", lte = "9" } = boundsOf(days);
  const isLifted = assumes?.unless.some((name) => name !== dateField && conditionOn(whole, name));
  if (value !== "upcoming" && isLifted) return true;
  return days && (value === "any" || gte >= whole.today || lte < whole.today);
};

/** One record has one next date. */
const picksTheOnlyOne: IsIdle = ({ field }, whole) => {
  const { assumes, dateField } = whole.request.record ?? {};
  const looksAhead = assumes?.filter.range && (conditionOn(whole, WHEN)?.value ?? "upcoming") === "upcoming";
  return (
    ["sort", "limit"].includes(field) && shapeOf(whole.parts, "sort") === dateField && looksAhead && namesOne(whole)
  );
};

/** Its client, its court and its kind say no more than a record's name does. */
const describesTheNamed: IsIdle = (part, whole) => {
  const field = declarationOf(part, whole);
  const isAbove = field?.type === "ref" && field.entity !== "user" && !namingBy(part, whole);
  const describes = isAbove || (part.role === "where" && field?.type === "category" && field.from && !field.untaught);
  return describes && !part.mode && whole.parts.some((other) => other.role === part.role && namingBy(other, whole));
};

const setsWhatItFinds: IsIdle = ({ role, field, value }, whole) =>
  role === "set" && conditionOn(whole, field)?.value === value;

/** A day that was said outranks a field that holds one. */
const isOutranked: IsIdle = ({ field }, { parts }) => parts.some((other) => `${other.field}_field` === field);

const isAtLeastOne: IsIdle = ({ field, value, record }) =>
  field === "having" && record && JSON.stringify(value) === '{"gte":"1"}';
const isOnlyWording: IsIdle = (_, { request }) => request.act === "refuse" || request.act === "orient";

const IDLE = [
  isShownAnyway,
  isAssumed,
  isImplied,
  cutsNothing,
  picksTheOnlyOne,
  describesTheNamed,
  setsWhatItFinds,
  isOutranked,
  isAtLeastOne,
  isOnlyWording,
];

/** Of two options, "not done" is "open". */
function affirmed(part: Part, whole: Whole): Part {
  const field = part.mode === "not" ? declarationOf(part, whole) : undefined;
  const others =
    field?.type === "option" && field.default ? Object.keys(field.options).filter((one) => one !== part.value) : [];
  return others.length === 1 ? { ...part, value: others[0], mode: undefined } : part;
}

/** Nothing has been made after today, so "this year" is "this year so far". */
function untilToday(part: Part, whole: Whole): Part {
  const { gte, lte = "9" } = typeof part.value === "object" ? boundsOf(part.value) : {};
  const isOpen = part.role === "where" && declarationOf(part, whole)?.starts === "today" && lte >= whole.today;
  return isOpen && gte && gte < whole.today ? { ...part, value: { gte } } : part;
}

/** Where a record's name, or a text on a card, begins and ends seldom changes what is found. */
function written(part: Part, whole: Whole): string {
  const { role, record, field, value, mode, source } = part;
  const { isChange, isSearch, record: type } = whole.request;
  if (namingBy(part, whole) === "title" || (isSearch && declarationOf(part, whole)?.type === "ref"))
    return `${role} named`;
  const isLoose =
    (isSearch && role === "set") ||
    (isChange && role === "set" && declarationOf(part, whole)?.type === "category") ||
    (source === "text" &&
      !/^\d+$/.test(String(value)) &&
      (isChange || (field === type?.searchField && type.naming && !type.entity)));
  return [role, record, field, mode, isLoose ? "" : JSON.stringify(value)?.toLowerCase()].filter(Boolean).join(" ");
}

export function gistOf(read: Told[], schema: Schema, today: string): string {
  const gists = read.map(({ request, parts }) => {
    // A record type's page shows what a question with no condition would.
    const listed = request.act === "go" && findRecord(schema, String(parts[0]?.value));
    if (listed) return `${listed.name}: `;
    const told = { request, parts, schema, today };
    const whole = { ...told, parts: parts.map((part) => untilToday(affirmed(part, told), told)) };
    const telling = whole.parts.filter((part) => !IDLE.some((isIdle) => isIdle(part, whole)));
    return `${request.name}: ${[...new Set(telling.map((part) => written(part, whole)))].sort().join(", ")}`;
  });
  return (read.some(({ request }) => request.isChange) ? gists : [...new Set(gists)]).join("; ");
}
