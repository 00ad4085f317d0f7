import { VIEW, withWhen } from "../src/answers/catalog/record-requests.ts";
import type { Request } from "../src/answers/catalog/request.ts";
import { align } from "../src/brain/parser/align.ts";
import { Clause } from "../src/brain/parser/clause.ts";
import type { Known } from "../src/brain/parser/derive.ts";
import { labelOf } from "../src/brain/parser/labels.ts";
import { partsOf, saidBy } from "../src/brain/parser/params.ts";
import type { Utterance } from "../src/brain/parser/parse.ts";
import { hear } from "../src/brain/parser/parser.ts";
import { type Part, type Reading, shapeOf } from "../src/brain/parser/reading.ts";
import { isEither } from "../src/brain/parser/steps/values.ts";
import type { Context } from "../src/contracts/context.ts";
import type { ToolIntent } from "../src/contracts/tools.ts";
import { splitWords } from "../src/language/words.ts";
import { findMeasure } from "../src/schema/measures.ts";
import { lineOf, type Schema } from "../src/schema/schema.ts";
import { DIVIDER, type Lesson } from "./lessons.ts";
import { saidIn } from "./said.ts";
import { worldOf } from "./worlds.ts";

/** A lesson, in the circumstances in which it is said. */
export interface Example {
  firm: string;
  lesson: Lesson;
  context: Context;
  /** Its firm's schema stands in for one that has no lessons. */
  isDisguised?: boolean;
}

export interface Studied {
  utterance: Utterance;
  known: Known[];
}

/** What the request would assume anyway is no part of what was said, and would teach the parser to imagine it. */
function withoutAssumed(
  { request: { record, takes, act } }: Pick<Reading, "request">,
  parts: Part[],
  clause: Clause,
): Part[] {
  // A name in a new task's title is no part of its own, since a step of the grammar files the task by it.
  const isInATitle = (part: Part): boolean =>
    part.field.endsWith("_id") &&
    parts.some(({ field, value }) => field === record?.searchField && String(value).includes(String(part.value)));
  if (act === "add" && record?.naming && !record.entity)
    return parts.filter((part) => !isInATitle(part) || part.field === record.personField);
  if (!record || takes !== "question") return parts;
  const { filter, unless = [] } = record.assumes ?? {};
  const own = parts.filter((part) => !part.record && part.role === "where");
  const others = own.filter(({ field }) => unless.includes(field));
  const over = findMeasure(record, shapeOf(parts, "measure") as string)?.over;
  const isAssumed = (part: Part): boolean => {
    const { role, field, value, mode } = part;
    if (part.record || mode) return false;
    if (role === "show")
      return field === String(shapeOf(parts, "sort")).replace("-", "") || own.some((other) => other.field === field);
    if (field === over) return value === true;
    if (field === "when") return value === "upcoming" && filter?.range !== undefined && others.length === 0;
    return (
      field === filter?.field &&
      value === filter.values?.[0] &&
      others.length === 1 &&
      !labelOf(clause, `${record.name}.${field}=${value}`).span
    );
  };
  const counted: Part[] =
    (shapeOf(parts, "group_by") || shapeOf(parts, "mode")) && !shapeOf(parts, "measure")
      ? [{ role: "shape", field: "measure", value: "count" }]
      : [];
  return [...parts.filter((part) => !isAssumed(part)), ...counted];
}

/** A record has the fields of those that it belongs to, so a lesson need not reach them as related ones. */
function flattened({ record }: Request, parts: Part[], schema: Schema): Part[] {
  const above = record ? lineOf(schema, record).map(({ name }) => name) : [];
  return parts
    .filter(({ role, field }) => role !== "related" || !above.includes(field))
    .map((part) => (above.includes(part.record ?? "") ? { ...part, record: undefined } : part))
    .map((part) =>
      part.field === "group_by" && part.value === "lawyer_id" ? { ...part, value: "responsible_id" } : part,
    );
}

/** Where each request of the message starts, in tokens. */
function startsOf({ say }: Lesson, { tagged: { tokens }, whole: { message } }: Utterance): number[] {
  const words = splitWords(message);
  const pieces = say.split(DIVIDER).map((piece) => splitWords(piece).length);
  // Counted from the end, since a courtesy may have been put in front.
  return pieces.map((_, at) => {
    const left = pieces.slice(at).reduce((sum, length) => sum + length, 0);
    return at ? tokens.findIndex(({ start }) => start === words[words.length - left]?.start) : 0;
  });
}

export function study(example: Example): Studied | undefined {
  const { lesson, context } = example;
  const { schema, catalog, requests } = worldOf(example);
  const utterance = hear(context, catalog, requests);
  const { whole, tagged, situation } = utterance;
  const starts = lesson.read.length > 1 ? startsOf(lesson, utterance) : [0];
  if (starts.length < lesson.read.length || starts.includes(-1)) return undefined;

  const known: Known[] = [];
  for (const [at, from] of starts.entries()) {
    const { request, said } = saidIn(lesson.read[at], context, requests) ?? {};
    if (!request || !said) return undefined;
    const clause =
      starts.length > 1
        ? new Clause(whole.message, tagged, { from, to: starts[at + 1] ?? tagged.tokens.length }, whole.vocabulary)
        : whole;
    const isView = request.act === VIEW;
    const earlier =
      known.at(-1) ?? (isView ? situation.list : lesson.then ? (situation.earlier ?? situation.list) : undefined);
    const where = request.record ? withWhen(schema, request.record, said.where, context.today) : said.where;
    const given = withoutAssumed({ request }, flattened(request, partsOf(schema, { ...said, where }), schema), clause);
    // Today is what a day is when none is said.
    const parts = align({ request, parts: given }, clause, situation, earlier).filter(
      ({ role, value, source }) => source || role !== "set" || value !== context.today,
    );
    const follows =
      isView || parts.some(({ source }) => source === "earlier") || (earlier?.request === request && !request.isChange);
    known.push({ request, parts, follows, from });
  }
  return { utterance, known };
}

/** The call that a lesson leaves in the conversation's history. */
export function intentOf({ known, utterance }: Studied): ToolIntent | undefined {
  const { request, parts = [] } = known.at(-1) ?? {};
  const settled = parts.map((part) => (isEither(part.value) ? { ...part, value: part.value.either[0] } : part));
  try {
    const plan = request?.plan(saidBy(settled), {
      today: utterance.situation.today,
      text: "",
      otherNames: [],
      amends: false,
    });
    return plan?.action === "fetch" ? plan.intent : undefined;
  } catch {
    // A lesson that names no real field leaves no history, and is reported as one that cannot be derived.
    return undefined;
  }
}
