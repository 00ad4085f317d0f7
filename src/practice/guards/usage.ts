import type { Context } from "../../contracts/context.ts";
import type { Range } from "../../contracts/query.ts";
import type { Params, ToolIntent } from "../../contracts/tools.ts";
import { plusDays } from "../../language/calendar.ts";
import { isIdle } from "../../language/lexicon.ts";
import type { Lean, Sense, SenseOf, Tag } from "../../language/sense.ts";
import { spokenSchema } from "../../language/spoken.ts";
import { isCue, isFullName } from "../../language/tags.ts";
import type { Cue } from "../../language/vocabulary/cues.ts";
import { nameWords } from "../../language/words.ts";
import { findField, findRecord, relatedTo } from "../../schema/schema.ts";

/** What a call, and the steps before it, say: enough to tell whether a span of the message went into it. */
export interface Usage {
  tool: string;
  /** Parameters at any depth, and the fields that are shown, sorted or grouped by. */
  keys: Set<string>;
  values: Set<string>;
  /** The words of its names and free text. */
  words: Set<string>;
}

const SHAPING = ["show", "sort", "group_by"];
const HOLDS_WORDS = /_id$|^(name|query)$/;

const holdsWords = (key: string): boolean =>
  HOLDS_WORDS.test(key) ||
  spokenSchema().records.some((record) => ["text", "ref"].includes(findField(record, key)?.type ?? ""));

export function usageOf({ name, params }: ToolIntent, { tool_results }: Context): Usage {
  const usage: Usage = { tool: name, keys: new Set(), values: new Set(), words: new Set() };
  const visit = (key: string, value: unknown): void => {
    usage.keys.add(key);
    if (Array.isArray(value)) for (const item of value) visit(key, item);
    else if (typeof value === "object" && value !== null)
      for (const [inner, held] of Object.entries(value)) visit(inner, held);
    else if (SHAPING.includes(key)) usage.keys.add(String(value).replace(/^-/, ""));
    else usage.values.add(String(value));
    if (typeof value === "string" && holdsWords(key)) for (const word of nameWords(value)) usage.words.add(word);
  };
  for (const call of [params, ...tool_results.map((result): Params => result.params)]) visit("", call);
  return usage;
}

const CONDITIONS: Sense["kind"][] = ["value", "date", "time", "quantity", "duration"];
const NEGATIONS: Cue[] = ["not", "no", "except", "hide", "notAfter", "exceptAfter", "unassigned", "unbilled", "notDue"];
const RANKS: Cue[] = ["next", "last", "first", "oldest", "latest", "largest", "smallest", "most", "least", "top"];
const GROUPINGS: Cue[] = [
  "wise",
  "breakdown",
  "period",
  "daily",
  "weekly",
  "monthly",
  "quarterly",
  "yearly",
  "fiscally",
];
const LEANS: Lean[] = ["past", "nearest", "future"];

/** Whether leaving the span out would change which records are meant. */
export const isCondition = ({ senses }: Tag): boolean =>
  senses.some((sense) => CONDITIONS.includes(sense.kind) || isCue(sense, ...NEGATIONS) || isFullName(sense)) &&
  !senses.some(isIdle);

/** Whether the call holds some sense of the span. */
export function isUsed(tag: Tag, usage: Usage): boolean {
  const mayBeACondition = isCondition(tag);
  const isQuery = usage.tool.startsWith("query_") || usage.tool === "set_view";
  // "Open" is also a way to say "go to", and that does not excuse a query from it.
  const senses = tag.senses.filter((sense) => !(isQuery && mayBeACondition && isCue(sense, "go", "number")));
  return tag.senses.length === 0 || senses.some((sense) => holds(sense, usage, mayBeACondition));
}

const hasKey = ({ keys }: Usage, ...wanted: string[]): boolean => wanted.some((key) => keys.has(key));
const hasField = (usage: Usage, field: string): boolean => hasKey(usage, field, `matter_${field}`);

function holds(sense: Sense, usage: Usage, mayBeACondition: boolean): boolean {
  switch (sense.kind) {
    case "cue":
      return holdsCue(sense.cue, usage);
    case "record":
      return holdsRecord(sense.record, usage);
    case "value":
      return holdsValue(sense, usage);
    case "verb":
    case "field":
      return !mayBeACondition || hasField(usage, sense.field);
    case "measure":
      return !mayBeACondition || usage.values.has(sense.measure) || hasKey(usage, "balance", "unpaid", "paid_amount");
    case "date":
      return LEANS.some((lean) => sense.ranges(lean).some((range) => holdsDays(range, usage)));
    case "duration":
      return holdsDays(sense.since, usage) || hasKey(usage, "days_overdue");
    case "time":
    case "quantity":
      return holdsBounds(sense.range, usage);
    case "filler":
      return true;
    // Their words must be in the call, one by one.
    default:
      return false;
  }
}

function holdsCue(cue: Cue, usage: Usage): boolean {
  if (NEGATIONS.includes(cue)) return hasKey(usage, "not", "unpaid", "show") || usage.values.has("false");
  if (!usage.tool.startsWith("query_")) return true;
  if (cue === "me") return usage.values.has("me") || hasKey(usage, "show");
  if (RANKS.includes(cue)) return hasKey(usage, "sort", "date", "next_hearing", "last_hearing");
  return !GROUPINGS.includes(cue) || hasKey(usage, "group_by");
}

/** The "tasks" of "matters with tasks" is a condition, which a query of matters must have. */
function holdsRecord(record: string, usage: Usage): boolean {
  const subject = findRecord(spokenSchema(), usage.tool.replace("query_", ""));
  const isRelated = subject !== undefined && relatedTo(spokenSchema(), subject).some(({ name }) => name === record);
  return !isRelated || hasKey(usage, record, "show", "next_hearing", "last_hearing");
}

function holdsValue({ record, field, values }: SenseOf<"value">, usage: Usage): boolean {
  // "Pending" is said of hearings still to come, too.
  if (record === "tasks" && values?.[0] === "open" && hasKey(usage, "date")) return true;
  if (!hasField(usage, field)) return false;
  return !values || hasKey(usage, "show") || values.some((value) => usage.values.has(value));
}

/** An open-ended range may be a day out: "before the 5th" is "up to the 4th". */
function holdsDays(range: Range, { values }: Usage): boolean {
  const isClosed = range.gte && range.lte;
  const near = (day: string): string[] => (isClosed ? [day] : [-1, 0, 1].map((shift) => plusDays(day, shift)));
  return Object.values(range).every((day) => near(day).some((value) => values.has(value)));
}

/** "At least one" needs no number in the call. */
const holdsBounds = (range: Range, { values }: Usage): boolean =>
  (range.gte === "1" && !range.lte) || Object.values(range).every((bound) => values.has(bound));
