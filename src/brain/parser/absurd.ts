import { ASKS_FOR_A_CHECK, CITES, FORBIDS, REPEATS, SENDS } from "../../language/english/small-words.ts";
import { isEnglish } from "../../language/english.ts";
import type { Sense } from "../../language/lexicon.ts";
import { covers, isCapitalised, type Span, type Token } from "../../language/tokens.ts";
import { isCommonWord, memberOf } from "../../language/vocabulary.ts";
import { splitWords } from "../../language/words.ts";
import { fieldOf, recordNamed } from "../../schema/schema.ts";
import { recordKey } from "./keys.ts";
import { labelOf } from "./labels.ts";
import type { ReadClause } from "./parse.ts";
import { dropsAPointer } from "./pointers.ts";
import { isSameSlot, type Part } from "./reading.ts";
import { boundsOf } from "./steps/values.ts";
import { spansOf, sureAnchors } from "./unread.ts";

// Readings that are never meant, however the weights are fitted.

/** "Sharma" is not what "Sharma Zenith Textiles" names, though the asker knows of no such firm. */
function cutsAName(read: ReadClause): boolean {
  const spans = spansOf(read);
  const strange = sureAnchors(read).filter((anchor) => anchor.kind === "name" && anchor.match === "unknown");
  return read.parts.some(
    ({ source, span, field }) =>
      source === "anchor" &&
      field.endsWith("_id") &&
      strange.some(({ from, to }) => from === span?.from && !spans.some((one) => covers(one, to - 1))),
  );
}

/** A record that is named by bare digits, with no pause before them. */
const isRunOnNumber = (part: Part, tokens: Token[]): part is Part & { span: Span } =>
  part.field.endsWith("_id") && /^\d+$/.test(String(part.value)) && tokens[part.span?.from ?? -1]?.gap === " ";

/** Words that name a record, and a number that follows them with no pause, are not two records: "Rao Bolt 138 case". */
const splitsAName = ({ clause: { tokens }, parts }: ReadClause): boolean =>
  parts.some(
    (part) =>
      part.source === "anchor" &&
      isRunOnNumber(part, tokens) &&
      parts.some(
        (other) => isSameSlot(other, part) && other.span?.to === part.span.from && !/\d/.test(String(other.value)),
      ),
  );

/** The 4 of "courtroom 4" is no record's number. */
const takesAFigureForANumber = ({ clause, parts }: ReadClause): boolean =>
  parts.some((part) => {
    if (!isRunOnNumber(part, clause.tokens)) return false;
    const senses = clause.phrases.flatMap((phrase) => (phrase.to === part.span.from ? phrase.senses : []));
    const isANumeral = (sense: Sense): boolean =>
      sense.kind === "field" &&
      "isNumeral" in fieldOf(recordNamed(clause.vocabulary.schema, sense.record), sense.field);
    return senses.length > 0 && senses.every(isANumeral);
  });

const repeats = memberOf(REPEATS);

/** "Every Monday" is not the next one. */
const takesOneOfMany = ({ clause, parts }: ReadClause): boolean =>
  parts.some(
    ({ role, span, value }) =>
      role === "set" && span && /^\d{4}-/.test(String(value)) && repeats(clause.tokens[span.from - 1]?.key ?? ""),
  );

/** A share, or a side of a comparison, is picked out by the record's own fields. No query could hold this part. */
const comparesRelated = ({ parts }: ReadClause): boolean =>
  parts.some(({ record, mode }) => record && (mode === "share" || mode === "compare"));

/** "The next appointment" is not all of them. */
const ignoresAnOrder = ({ clause: { units }, parts, request: { record, takes } }: ReadClause): boolean =>
  takes === "question" &&
  !record?.taught &&
  !parts.some(({ field }) => field === "sort") &&
  units.some(
    ({ kinds }, at) =>
      /^cue:(next|last|first|latest|oldest)$/.test(kinds[0] ?? "") && units[at + 1]?.kinds[0]?.startsWith("record:"),
  );

/** What follows "except" or "rather than" is not what is wanted. */
const ignoresAnExcept = ({ clause, parts, request }: ReadClause): boolean =>
  request.takes === "question" &&
  !parts.some(({ mode, value }) => mode || value === false) &&
  parts.some(({ role, span }) => role === "where" && span && clause.unitAt(span.from - 1)?.kinds[0] === "cue:except");

/** A matter has several lawyers, so those that two are "both" on are not those that either is on. */
const takesBothForEither = ({ clause, parts, request: { record } }: ReadClause): boolean =>
  clause.words.includes("k cue:both") &&
  parts.some(
    (part) =>
      !part.mode &&
      record?.fields[part.field]?.filterOnly &&
      parts.some((other) => other !== part && isSameSlot(other, part) && other.role === "where"),
  );

/** "Do not close it" is no request to close it, and "email reminders to all who owe" is no question. */
function asksForSomethingElse({ request, clause }: ReadClause): boolean {
  const joined = (words: string[]): string => words.filter((word) => word !== "please").join(" ");
  const isSent = clause.span.from === 0 && SENDS.test(joined(splitWords(clause.message).map(({ key }) => key)));
  if (isSent && request.act !== "add" && (request.isChange || request.takes)) return true;
  const words = clause.tokens.map(({ plain }) => plain);
  // "Sir, do not…", "…but do not…"
  return request.isChange === true && [0, 1].some((from) => FORBIDS.test(joined(words.slice(from))));
}

/** The day on which a record was made is never to come, so it takes such a date only where the message names it. */
const isMadeInFuture = ({ clause, parts, request: { record } }: ReadClause, today: string): boolean =>
  parts.some(({ role, field, value, source, record: related }) => {
    const { gte = "", lte = "9" } = boundsOf(value);
    const isMaking = role === "where" && source === "anchor" && !related && record?.fields[field]?.starts === "today";
    return (
      isMaking &&
      gte >= today &&
      lte > today &&
      !labelOf(clause, `${record?.name}.${field}`).span &&
      !labelOf(clause, record.name).span
    );
  });

const asksForACheck = memberOf(ASKS_FOR_A_CHECK);

/** A search is quick to be sure, so ordinary words in small letters are no name to it unless it was asked for outright. */
function takesWordsForAName({ clause, parts, request }: ReadClause): boolean {
  if (!request.isSearch || request.act === "search" || clause.tokens.some(({ key }) => asksForACheck(key)))
    return false;
  const isOrdinary = (token: Token): boolean =>
    !isCapitalised(token) && (isEnglish(token.key) || isCommonWord(token.key) || /^\d$/.test(token.key));
  return parts.some(
    ({ source, span }) => source === "text" && span && clause.tokens.slice(span.from, span.to).every(isOrdinary),
  );
}

/** No record says which law it is under, so "under section 420" is no word to find in titles that do not hold it. */
const seeksAProvision = ({ clause, parts, request }: ReadClause): boolean =>
  request.takes === "question" &&
  parts.some(
    ({ source, span, value, field }) =>
      source === "text" &&
      span &&
      !field.endsWith("_id") &&
      /\d/.test(String(value)) &&
      [1, 2].some((back) => clause.tokens[span.from - back]?.key === CITES) &&
      !clause.anchors.some(
        (anchor) =>
          anchor.kind === "name" &&
          anchor.entity === "matter" &&
          anchor.match !== "unknown" &&
          anchor.to === span.to &&
          anchor.from <= span.from,
      ),
  );

/** The "client" of "add a client" is no value of it. */
const keepsItsOwnName = ({ clause, parts, request: { record } }: ReadClause): boolean =>
  parts.some(({ role, source, span }) => {
    const unit = span && role === "set" && source === "text" ? clause.unitAt(span.from) : undefined;
    return unit && unit.to === span?.to && record && unit.kinds[0] === `record:${recordKey(record)}`;
  });

export const isAbsurd = (read: ReadClause, today: string): boolean =>
  [
    dropsAPointer,
    cutsAName,
    asksForSomethingElse,
    splitsAName,
    ignoresAnOrder,
    comparesRelated,
    ignoresAnExcept,
    takesBothForEither,
    takesOneOfMany,
    takesAFigureForANumber,
    isMadeInFuture,
    takesWordsForAName,
    seeksAProvision,
    keepsItsOwnName,
  ].some((fault) => fault(read, today));
