import type { Context } from "../contracts/context.ts";
import type { Range } from "../contracts/query.ts";
import type { Params, ToolIntent } from "../contracts/tools.ts";
import { plusDays } from "../language/calendar.ts";
import { isIdle } from "../language/lexicon.ts";
import type { Sense, Tag } from "../language/sense.ts";
import type { Cue } from "../language/vocabulary/cues.ts";
import { nameWords } from "../language/words.ts";
import { findRecord, relatedTo } from "../records/registry.ts";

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
const HOLDS_WORDS = /_id$|^(name|query|about|title|body|opposing_party|number|case_number|email|phone)$/;

export function usageOf({ name, params }: ToolIntent, { tool_results }: Context): Usage {
  const usage: Usage = { tool: name, keys: new Set(), values: new Set(), words: new Set() };
  const visit = (key: string, value: unknown): void => {
    usage.keys.add(key);
    if (Array.isArray(value)) for (const item of value) visit(key, item);
    else if (typeof value === "object" && value !== null)
      for (const [inner, held] of Object.entries(value)) visit(inner, held);
    else if (SHAPING.includes(key)) usage.keys.add(String(value).replace(/^-/, ""));
    else usage.values.add(String(value));
    if (typeof value === "string" && HOLDS_WORDS.test(key)) for (const word of nameWords(value)) usage.words.add(word);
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

export const isCondition = ({ senses }: Tag): boolean =>
  senses.some(
    (sense) =>
      CONDITIONS.includes(sense.kind) ||
      (sense.kind === "cue" && NEGATIONS.includes(sense.cue)) ||
      (sense.kind === "name" && ["whole", "number"].includes(sense.match)),
  ) && !senses.some(isIdle);

export function isUsed(tag: Tag, usage: Usage): boolean {
  // "Open" is also a way to say "go to", and that does not excuse a query from it.
  const isQuery = usage.tool.startsWith("query_") || usage.tool === "set_view";
  const excused = (sense: Sense): boolean =>
    isQuery && isCondition(tag) && sense.kind === "cue" && ["go", "number"].includes(sense.cue);
  return (
    tag.senses.length === 0 || tag.senses.some((sense) => !excused(sense) && holds(sense, usage, isCondition(tag)))
  );
}

function holds(sense: Sense, usage: Usage, mayBeACondition: boolean): boolean {
  const { tool, keys, values } = usage;
  const has = (field: string): boolean => keys.has(field) || keys.has(`matter_${field}`);
  const hasBounds = (range: Range, near: (bound: string) => string[] = (bound) => [bound]): boolean =>
    Object.values(range).every((bound) => near(bound).some((value) => values.has(value)));
  const hasDays = (range: Range): boolean =>
    hasBounds(range, (day) => (range.gte && range.lte ? [day] : [-1, 0, 1].map((shift) => plusDays(day, shift))));
  switch (sense.kind) {
    case "cue":
      return holdsCue(sense.cue, usage);
    case "record": {
      const subject = findRecord(tool.replace("query_", ""));
      return (
        !subject ||
        keys.has(sense.record) ||
        keys.has("show") ||
        !relatedTo(subject).some(({ name }) => name === sense.record) ||
        keys.has("next_hearing") ||
        keys.has("last_hearing")
      );
    }
    case "value":
      return (
        (has(sense.field) && (keys.has("show") || (sense.values?.some((value) => values.has(value)) ?? true))) ||
        (sense.record === "tasks" && sense.values?.[0] === "open" && keys.has("date"))
      );
    case "verb":
    case "field":
      return !mayBeACondition || has(sense.field);
    case "measure":
      return (
        !mayBeACondition ||
        values.has(sense.measure) ||
        keys.has("balance") ||
        keys.has("unpaid") ||
        keys.has("paid_amount")
      );
    case "date":
      return (["past", "nearest", "future"] as const).some((lean) => sense.ranges(lean).some(hasDays));
    case "duration":
      return hasDays(sense.since) || keys.has("days_overdue");
    case "time":
    case "quantity":
      return hasBounds(sense.range) || (sense.range.gte === "1" && !sense.range.lte);
    case "filler":
      return true;
    // Their words must be in the call, one by one.
    default:
      return false;
  }
}

function holdsCue(cue: Cue, { tool, keys, values }: Usage): boolean {
  if (NEGATIONS.includes(cue)) return keys.has("not") || values.has("false") || keys.has("unpaid") || keys.has("show");
  if (!tool.startsWith("query_")) return true;
  if (cue === "me") return values.has("me") || keys.has("show");
  if (RANKS.includes(cue)) return ["sort", "date", "next_hearing", "last_hearing"].some((key) => keys.has(key));
  return !GROUPINGS.includes(cue) || keys.has("group_by");
}
