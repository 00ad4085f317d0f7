import { WANTING } from "../../language/english/small-words.ts";
import { overlaps, type Span } from "../../language/tokens.ts";
import { memberOf } from "../../language/vocabulary.ts";
import type { Clause } from "./clause.ts";
import { type Denial, isAValue } from "./denials.ts";
import { recordKey } from "./keys.ts";
import { ME, timesMeIsSaid } from "./labels.ts";
import type { ReadClause } from "./parse.ts";
import type { Part } from "./reading.ts";

// A condition excludes if its words are denied, and only then.

const isWanting = memberOf(WANTING);

type Said = Pick<ReadClause, "clause" | "parts" | "request">;

export const excludes = ({ mode, value }: Part): boolean => (mode === "not") !== (value === false);

const isIn = ({ scope }: Denial, { span }: Part): boolean => scope.some((unit) => span && overlaps(unit, span));

/** "Paid" is a word for the flag `unpaid`, and "pressed" for the value Not pressed. */
const isOpposite = ({ field, value, source }: Part, span: Span, clause: Clause): boolean =>
  (source === "anchor" && /^not /i.test(String(value)) && clause.denialOf(span) !== undefined) ||
  clause
    .phrasesMeaning((sense) => sense.kind === "field" && sense.by === "opposite" && sense.field === field)
    .some((phrase) => phrase.from === span.from && phrase.to === span.to);

/** One word of a longer heading may be said either way round: "defects", for Defects Cured. */
const mayBeEither = ({ field }: Part, { to }: Span, { phrases, tokens }: Clause): boolean =>
  phrases.some(({ senses }) =>
    senses.some(
      (sense) => sense.kind === "field" && sense.field === field && sense.by !== "name" && sense.by !== "opposite",
    ),
  ) && !tokens.slice(0, to + 1).some(({ plain }) => plain.endsWith("ed") && field.includes(plain));

const deniesItsRecord = ({ role, field, value }: Part, { record }: Part): boolean =>
  role === "related" && field === record && !value;

/** "No hearing in June" denies the hearing, and "not closed in June" the date, so the other words hold. */
const isSpared = (part: Part, denial: Denial, parts: Part[]): boolean =>
  parts.some((other) =>
    other.role === "related"
      ? deniesItsRecord(other, part)
      : other.field !== part.field && other.span?.from !== part.span?.from && excludes(other) && isIn(denial, other),
  );

/** "I have no overdue tasks, right?" asks whether there are any. */
const deniesTheRecords = ({ kind, scope }: Denial, { clause, request: { record } }: Said): boolean =>
  kind === "no" &&
  record !== undefined &&
  clause.unitAt(scope.at(-1)?.to ?? -1)?.kinds[0] === `record:${recordKey(record)}`;

/** Whether a condition holds where its words are denied, or is denied where they are not. */
export function disagrees(part: Part & { span: Span }, said: Said): boolean {
  const { clause, parts } = said;
  const denial = clause.denialOf(part.span);
  const isDenied = excludes(part) !== isOpposite(part, part.span, clause);
  if (!denial) return isDenied;
  // One "no" cannot deny both a record and its condition: "clients with no closed matter".
  if (isDenied && clause.denials.length === 1 && parts.some((other) => deniesItsRecord(other, part))) return true;
  // "Nothing in 45 days" is a length of quiet.
  const isALength = clause.anchors.some((anchor) => anchor.kind === "duration" && overlaps(anchor, part.span));
  return !isDenied && !isALength && !isSpared(part, denial, parts) && !deniesTheRecords(denial, said);
}

/** The same, where lessons could not show otherwise. They know more ways to exclude than the lists of words do. */
export function isTurnedRound(part: Part, said: Said): boolean {
  const { clause, request } = said;
  const { role, span, mode, value } = part;
  const unit = span && clause.unitAt(span.from);
  const isAFlag = typeof value === "boolean" && request.record?.fields[part.field]?.type === "flag" && !part.record;
  if (role !== "where" || !span || !unit || (mode && mode !== "not")) return false;
  if (isAFlag && clause.denials.length === 0 && unit.kinds[0]?.match(/^(field|opposite|part):/))
    return (
      !clause.tokens.some(({ plain }) => isWanting(plain)) &&
      !mayBeEither(part, span, clause) &&
      disagrees({ ...part, span }, said)
    );
  // "Nothing in the High Court tomorrow, right?" asks what there is.
  if (!isAValue(unit, clause) || clause.says("claim")) return false;
  // A label is one of the words for the asker, and another may be the one that is denied.
  if (value === ME && timesMeIsSaid(clause) > 1) return false;
  const isSpokenFor = ({ scope }: Denial): boolean => scope.some((one) => isAValue(one, clause));
  const isPlain = clause.denialOf(span) || (clause.denials.length > 0 && clause.denials.every(isSpokenFor));
  return Boolean(isPlain) && disagrees({ ...part, span }, said);
}

/** Tasks that are "not done", or "yet to" be done, are open whether or not a reading says so. */
function isMetAnyway({ kind, scope }: Denial, { clause, parts, request: { record } }: Said): boolean {
  const { field: assumed, values = [] } = record?.assumes?.filter ?? {};
  const leavesOut = (field: string, option: string): boolean =>
    (field === assumed && !values.includes(option)) ||
    parts.some((part) => part.field === field && part.value !== option);
  return (
    (kind === "yet" && values.length > 0) ||
    scope
      .flatMap((unit) => clause.sensesOf(unit))
      .some((sense) => sense.kind === "option" && sense.record === record?.name && leavesOut(sense.field, sense.option))
  );
}

/** The denials that a reading makes nothing of. */
export function unspentDenials(said: Said): Denial[] {
  const { clause, parts } = said;
  const answers = parts.filter((part) => excludes(part) || part.value === true);
  // A part that is in no denial's scope was learnt from other words, and may answer any.
  const isForAny = (part: Part): boolean =>
    excludes(part) ? !clause.denials.some((denial) => isIn(denial, part)) : !part.span;
  return clause.denials.filter(
    (denial) => !answers.some((part) => isIn(denial, part) || isForAny(part)) && !isMetAnyway(denial, said),
  );
}
