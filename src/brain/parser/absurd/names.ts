import { ASKS_FOR_A_CHECK, CITES } from "../../../language/english/small-words.ts";
import { isEnglish } from "../../../language/english.ts";
import type { Sense } from "../../../language/lexicon.ts";
import {
  covers,
  isCapitalised,
  isWithin,
  lengthOf,
  overlaps,
  type Span,
  type Token,
} from "../../../language/tokens.ts";
import { isCommonWord, memberOf } from "../../../language/vocabulary.ts";
import { fieldOf, linksOf, recordNamed } from "../../../schema/schema.ts";
import { labelOf } from "../labels.ts";
import type { ReadClause } from "../parse.ts";
import { isSameSlot, type Part } from "../reading.ts";
import { spansOf, sureAnchors } from "../unread.ts";

// Readings that cut a name, or make one of what is none.

/** "Sharma" is not what "Sharma Zenith Textiles" names, though the asker knows of no such firm. */
function cutsAName(read: ReadClause): boolean {
  const spans = spansOf(read);
  const strange = sureAnchors(read).filter((anchor) => anchor.kind === "name" && anchor.match === "unknown");
  const whole = sureAnchors(read).filter(
    (anchor) => anchor.kind === "name" && anchor.match === "whole" && anchor.entity === "client",
  );
  // Nor is "March Logistics" a month and a name.
  const isSplit = (name: Span): boolean =>
    read.parts.some(
      ({ source, span, field }) =>
        source === "anchor" &&
        !field.endsWith("_id") &&
        span &&
        isWithin(span, name) &&
        lengthOf(span) < lengthOf(name),
    );
  if (whole.some(isSplit)) return true;
  return read.parts.some(
    ({ source, span, field }) =>
      source === "anchor" &&
      field.endsWith("_id") &&
      strange.some(({ from, to }) => from === span?.from && !spans.some((one) => covers(one, to - 1))),
  );
}

/** "Appeal" may be in some title, but a change does not go there while a name that is plainly one goes unused. */
function prefersADoubtfulName(read: ReadClause): boolean {
  const { clause, parts, request } = read;
  if (!request.isChange) return false;
  const sure = sureAnchors(read);
  const isDoubtful = (span: Span): boolean => !sure.some((one) => overlaps(one, span));
  // A new record's title may hold the name.
  const placed = parts.flatMap(({ span, source }) =>
    span && (source !== "text" || request.act !== "add") ? span : [],
  );
  const unused = sure.filter((one) => !placed.some((span) => overlaps(span, one)) && !clause.isAside(one));
  return parts.some(
    ({ source, span, field, value }) =>
      source === "anchor" &&
      span &&
      !/\d/.test(String(value)) &&
      isDoubtful(span) &&
      unused.some(
        (one) => one.kind === "name" && one.match !== "unknown" && one.isUnique && field === `${one.entity}_id`,
      ),
  );
}

/** The "summary" of "quick summary" is no summary suit. */
const takesPartOfAPhrase = ({ clause, parts }: ReadClause): boolean =>
  parts.some(({ source, span, field }) => {
    const unit = source === "anchor" && span && field.endsWith("_id") ? clause.unitAt(span.from) : undefined;
    return (
      unit &&
      span &&
      isWithin(span, unit) &&
      lengthOf(span) < lengthOf(unit) &&
      /^(cue|record):/.test(unit.kinds[0] ?? "")
    );
  });

/** A client's whole name asks about the client, though only one of its matters has that name in its title. */
function narrowsAWholeName({ clause, parts, request: { record, takes } }: ReadClause): boolean {
  const [top, ...below] = record && takes === "question" ? linksOf(clause.vocabulary.schema, record).reverse() : [];
  return parts.some(
    ({ span, field }) =>
      below.includes(field) &&
      clause.anchors.some(
        (one) =>
          one.kind === "name" &&
          one.match === "whole" &&
          `${one.entity}_id` === top &&
          one.from === span?.from &&
          one.to === span.to,
      ),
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

/** "WS" finds a title that spells it out. */
const LONGEST_INITIALS = 3;

/** Words are taken for a title only if one holds them, or the message says which records it is about. */
function seeksWhatNoTitleHolds({ clause, parts, request: { record, takes }, follows }: ReadClause): boolean {
  if (takes !== "question" || !record?.naming || record.entity || follows) return false;
  const isPlaced = ({ field }: Part): boolean =>
    /^(matter|client)_id$/.test(field) || "names" in (record.fields[field] ?? {});
  if (labelOf(clause, record.name).span || parts.some((part) => part.field !== record.searchField && isPlaced(part)))
    return false;
  const isHeld = (span: Span): boolean =>
    clause.textOf(span).length <= LONGEST_INITIALS ||
    clause.anchors.some((one) => one.kind === "name" && one.entity === record.singular && isWithin(span, one));
  return parts.some(({ field, span }) => field === record.searchField && span && !isHeld(span));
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

export const OF_NAMES = [
  cutsAName,
  prefersADoubtfulName,
  takesPartOfAPhrase,
  narrowsAWholeName,
  splitsAName,
  takesAFigureForANumber,
  takesWordsForAName,
  seeksWhatNoTitleHolds,
  seeksAProvision,
];
