import { isEnglish } from "../../language/english.ts";
import { covers, isCapitalised, type Token } from "../../language/tokens.ts";
import { isCommonWord } from "../../language/vocabulary.ts";
import { recordKey } from "./keys.ts";
import { labelOf } from "./labels.ts";
import type { ReadClause } from "./parse.ts";
import { dropsAPointer } from "./pointers.ts";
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

const FORBIDS = /^(do not|dont|never|no need to) (?!forget|let me|bill|charge)/;
const SENDS = /^(whatsapp|sms|ping|message|text) (?!number|no |of |is |from )/;

/** "Do not close it" is no request to close it, and nor is "message Acme that it is closed". */
function asksForNoChange({ request, clause }: ReadClause): boolean {
  const opening = clause.tokens.flatMap(({ plain }) => (plain === "please" ? [] : plain)).join(" ");
  return request.isChange === true && (FORBIDS.test(opening) || (SENDS.test(opening) && request.act !== "add"));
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

/** A search is quick to be sure, so ordinary words in small letters are no name to it unless it was asked for outright. */
function takesWordsForAName({ clause, parts, request }: ReadClause): boolean {
  if (!request.isSearch || request.act === "search" || clause.tokens.some(({ key }) => /^conflicts?$|^v$/.test(key)))
    return false;
  const isOrdinary = (token: Token): boolean =>
    !isCapitalised(token) && (isEnglish(token.key) || isCommonWord(token.key));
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
      [1, 2].some((back) => clause.tokens[span.from - back]?.key === "under") &&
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
    asksForNoChange,
    isMadeInFuture,
    takesWordsForAName,
    seeksAProvision,
    keepsItsOwnName,
  ].some((fault) => fault(read, today));
