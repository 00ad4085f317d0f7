import { ASKS_FOR_IT, ASKS_WHETHER, FORBIDS, REPEATS, SENDS } from "../../../language/english/small-words.ts";
import { isEnglish } from "../../../language/english.ts";
import type { Sense } from "../../../language/lexicon.ts";
import { covers, isWithin } from "../../../language/tokens.ts";
import { memberOf } from "../../../language/vocabulary.ts";
import { splitWords } from "../../../language/words.ts";
import { linksOf } from "../../../schema/schema.ts";
import { recordKey } from "../keys.ts";
import { labelOf, ME } from "../labels.ts";
import type { ReadClause } from "../parse.ts";
import type { Part } from "../reading.ts";
import { spansOf, sureAnchors } from "../unread.ts";

// Readings that propose what was not asked for.

/** "Do not close it" is no request to close it, and "email reminders to all who owe" is no question. */
function asksForSomethingElse({ request, clause }: ReadClause): boolean {
  const joined = (words: string[]): string => words.filter((word) => word !== "please").join(" ");
  const opening = (): string => joined(splitWords(clause.message).map(({ key }) => key));
  const isSent = clause.span.from === 0 && SENDS.test(clause.once(SENDS, opening));
  if (isSent && request.act !== "add" && (request.isChange || request.takes)) return true;
  const words = clause.tokens.map(({ plain }) => plain);
  // "Sir, do not…", "…but do not…"
  return request.isChange === true && [0, 1].some((from) => FORBIDS.test(joined(words.slice(from))));
}

const asksForIt = memberOf(ASKS_FOR_IT);

/** "Has the fee been paid" and "fee paid?" finish no task. */
function tellsWhatIsAsked({ clause, parts, request: { act } }: ReadClause): boolean {
  if (!["change", "outcome"].includes(act)) return false;
  const words = clause.tokens.map(({ plain }) => plain);
  if (words.some(asksForIt)) return false;
  const givesAValue = parts.some(({ role, source, field }) => role === "set" && source && !field.endsWith("_id"));
  return ASKS_WHETHER.test(words.join(" ")) || (clause.words.includes("ends ?") && !givesAValue);
}

/** "Sunwai nahi hui" records no hearing as heard. */
const setsWhatIsDenied = ({ clause, parts }: ReadClause): boolean =>
  parts.some(({ role, source, span, value }) => {
    const denial = role === "set" && !source && span ? clause.denialOf(span) : undefined;
    if (!denial || denial.kind === "except" || value === false || value === ME) return false;
    return !parts.some((part) => part.source === "text" && part.span && isWithin(denial.by, part.span));
  });

/** "List the hearings on 5 August" does not list a matter for that day. */
const addsWhatIsToBeListed = ({ clause: { units, words }, request: { act, record } }: ReadClause): boolean =>
  act === "add" && units[0]?.kinds[0] === "cue:list" && words.includes(`many record:${record?.name}`);

/** "Mark this matter as disposed" is of the matter. It tells of no hearing. */
function marksTheParent({ clause, parts, request: { act, record } }: ReadClause): boolean {
  if (act !== "outcome" || clause.tokens[0]?.plain !== "mark" || !record?.parent) return false;
  const isOfTheParent = (sense: Sense): boolean => sense.kind === "option" && sense.record === record.parent;
  const meansIts = clause.phrasesMeaning(isOfTheParent).length > 0 && !labelOf(clause, record.name).span;
  return meansIts && !parts.some(({ source, field }) => source === "anchor" && !field.endsWith("_id"));
}

/** "…on quickmart" names some matter, so the change is not to the last turn's, nor to one that has "book" in its title. */
function ignoresAStrangeName(read: ReadClause): boolean {
  const { clause, parts, request } = read;
  const [link] = request.isChange && request.record ? linksOf(clause.vocabulary.schema, request.record) : [];
  const isLoosely = ({ field, source, value }: Part): boolean =>
    field === link && (source === "earlier" || isEnglish(String(value)));
  return (
    parts.some(isLoosely) &&
    clause.units.some(
      ({ from, kinds: [kind = ""] }) =>
        /^<stranger>$/i.test(kind) &&
        /^(on|in)$/.test(clause.tokens[from - 1]?.key ?? "") &&
        !spansOf(read).some((span) => covers(span, from)),
    )
  );
}

const repeats = memberOf(REPEATS);

/** "Every Monday" is not the next one. */
const takesOneOfMany = ({ clause, parts }: ReadClause): boolean =>
  parts.some(
    ({ role, span, value }) =>
      role === "set" && span && /^\d{4}-/.test(String(value)) && repeats(clause.tokens[span.from - 1]?.key ?? ""),
  );

/** "By a week" counts from the date that the record has, and not from today. */
const movesFromToday = ({ clause, parts, request }: ReadClause): boolean =>
  request.act === "change" &&
  parts.some(
    ({ role, span, value }) =>
      role === "set" &&
      typeof value === "string" &&
      clause.anchors.some(
        ({ kind, from, to }) => kind === "duration" && to === span?.to && clause.tokens[from - 1]?.plain === "by",
      ),
  );

/** A new record that has no date neither drops a time limit nor leaves it in its title. */
function dropsItsDate(read: ReadClause, today: string): boolean {
  const { clause, parts, request } = read;
  const { dateField = "", fields = {} } = request.record ?? {};
  const isDated = parts.some(({ field, value }) => field === dateField || typeof value === "object");
  if (request.act !== "add" || isDated || !fields[dateField] || fields[dateField].starts) return false;
  return sureAnchors(read).some(
    (one) =>
      one.kind === "date" &&
      [one.from - 1, one.from].some((at) => /^(by|on)$/.test(clause.tokens[at]?.plain ?? "")) &&
      // "The hearing on 5 August" is not the task's day.
      !clause
        .unitAt(one.from - 2)
        ?.kinds.some((kind) => kind.startsWith("record:") && kind !== `record:${request.record?.name}`) &&
      one.ranges("nearest").every(({ lte = "" }) => lte >= today),
  );
}

/** The "client" of "add a client" is no value of it, and "new client" is no city. */
const keepsItsOwnName = ({ clause, parts, request: { record } }: ReadClause): boolean =>
  parts.some(({ role, source, span, field }) => {
    const last = span && role === "set" && source === "text" ? clause.unitAt(span.to - 1) : undefined;
    const isWhole = last?.from === span?.from || record?.fields[field]?.type === "category";
    return isWhole && record && last?.kinds[0] === `record:${recordKey(record)}`;
  });

export const OF_CHANGES = [
  asksForSomethingElse,
  tellsWhatIsAsked,
  setsWhatIsDenied,
  marksTheParent,
  ignoresAStrangeName,
  addsWhatIsToBeListed,
  takesOneOfMany,
  movesFromToday,
  dropsItsDate,
  keepsItsOwnName,
];
