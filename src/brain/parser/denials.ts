import { ASKS_WITH_NOT, AUXILIARIES, ENDS_A_DENIAL, OF_ALL } from "../../language/english/small-words.ts";
import type { Sense } from "../../language/lexicon.ts";
import { followsABreak, type Token } from "../../language/tokens.ts";
import { memberOf } from "../../language/vocabulary.ts";
import { findField, recordNamed, type Schema } from "../../schema/schema.ts";
import type { Clause } from "./clause.ts";
import { FILLER, isOrdinary, type Unit } from "./units.ts";

// What each "not", "without" or "excluded" turns round. The weights go by it, and so does the check on a reading.

export interface Denial {
  by: Unit;
  /** "Not" denies a verb or an adjective, "no" a noun, and "except" a value. "Yet to" denies its verb alone. */
  kind: "not" | "no" | "except" | "yet";
  /** The words from it to the first that could be a condition, with any more that are listed beside that one. */
  scope: Unit[];
}

type Kind = Denial["kind"];

/** How many words may stand between a denial and what it denies: "not yet been assigned to Priya". */
const REACH = 6;
/** The cues that deny what follows them, and those that deny what precedes them. */
const AHEAD: Record<string, Kind> = { not: "not", notDue: "not", no: "no", except: "except", hide: "except" };
const BEHIND: Record<string, Kind> = { notAfter: "not", exceptAfter: "except" };
const [isAuxiliary, isOfAll, endsADenial] = [memberOf(AUXILIARIES), memberOf(OF_ALL), memberOf(ENDS_A_DENIAL)];

const has = ({ kinds }: Unit, ...cues: string[]): boolean => cues.some((cue) => kinds.includes(`cue:${cue}`));
const kindBy = (cues: Record<string, Kind>, unit: Unit): Kind | undefined =>
  Object.entries(cues).find(([cue]) => has(unit, cue))?.[1];
const isA = ({ kinds: [kind = ""] }: Unit, ...sorts: string[]): boolean => sorts.includes(kind.replace(/:.*/, ""));
const isASum = ({ kinds }: Unit): boolean => kinds.some((kind) => kind.startsWith("sum:"));
const isPerson = ({ kinds: [kind] }: Unit): boolean => kind === "<user>" || kind === "cue:me";
const wordOf = ({ from }: Unit, { tokens }: Clause): string => (tokens[from] as Token).plain;
const opensAPhrase = ({ from }: Unit, clause: Clause): boolean =>
  followsABreak(clause.tokens[from] as Token) || clause.startsASentence(from);
const nextTelling = (unit: Unit, { units }: Clause): Unit | undefined =>
  units.find((other) => other.from >= unit.to && !isA(other, FILLER));

/** Whether a word for this says, by itself, which records are meant: "closed", "overdue". */
export function narrows(sense: Sense, schema: Schema): boolean {
  if (sense.kind !== "field") return sense.kind === "option";
  return (
    ["name", "opposite"].includes(sense.by) &&
    findField(recordNamed(schema, sense.record), sense.field)?.type === "flag"
  );
}

export function isAValue(unit: Unit, clause: Clause): boolean {
  const [kind = ""] = unit.kinds;
  if (kind.startsWith("<")) return !isOrdinary(kind);
  return isPerson(unit) || clause.sensesOf(unit).some((sense) => narrows(sense, clause.vocabulary.schema));
}

/** "Matter no 12", "no, the other one", "don't we have…?" */
function deniesNothing(unit: Unit, clause: Clause): boolean {
  const [word, next] = [wordOf(unit, clause), clause.tokens[unit.to]];
  const isNumber =
    has(unit, "number") && (!next || next.gap.startsWith(".") || /\d|^(of|for|in|please)$/.test(next.plain));
  const isAReply =
    unit.from === 0 && next !== undefined && (followsABreak(next) || (word === "no" && next.plain === "the"));
  return isNumber || isAReply || (clause.startsASentence(unit.from) && ASKS_WITH_NOT.test(`${word} ${next?.plain}`));
}

/** "Any day but Friday". */
function isAnExceptingBut(unit: Unit, clause: Clause): boolean {
  if (unit.words.join() !== "but" || opensAPhrase(unit, clause)) return false;
  const excepted = nextTelling(unit, clause);
  const before = clause.tokens.slice(0, unit.from);
  return excepted !== undefined && isAValue(excepted, clause) && before.some(({ plain }) => isOfAll(plain));
}

function kindAhead(unit: Unit, clause: Clause): Kind | undefined {
  const kind = isAnExceptingBut(unit, clause) ? "except" : kindBy(AHEAD, unit);
  if (!kind || deniesNothing(unit, clause)) return undefined;
  return /^(yet|still)$/.test(wordOf(unit, clause)) ? "yet" : kind;
}

/** "Hua ki nahi" and "to nahi ho gaya" only ask. "Priya ki nahi" denies. */
function kindBehind(unit: Unit, clause: Clause): Kind | undefined {
  const [before, subject] = [1, 2].map((back) => clause.unitAt(unit.from - back));
  const isATag =
    before && /^(ki|ya|or|toh?)$/.test(wordOf(before, clause)) && !subject?.kinds[0]?.match(/^<(?!word|stranger)/i);
  return isATag ? undefined : kindBy(BEHIND, unit);
}

/** Whether a denial goes no further than this word, though it is no value. */
function restsAt(unit: Unit, kind: Kind, clause: Clause): boolean {
  if (kindAhead(unit, clause) ?? kindBehind(unit, clause)) return true;
  if (kind === "yet") return wordOf(unit, clause) !== "be";
  // "Not yet billed to Acme" is of Acme.
  if (kind === "not") return isA(unit, "record") || isASum(unit);
  const isANoun = isA(unit, "field", "part", "sum") || isOrdinary(unit.kinds[0] ?? "");
  return isANoun || (kind === "no" && isA(unit, "record"));
}

/** "Tax, rent or banking". `beyond` is the units after the value, going the way that the denial does. */
function listedWith(value: Unit, beyond: Unit[], clause: Clause): Unit[] {
  const family = ({ kinds: [kind = ""] }: Unit): string => kind.replace(/=.*/, "").replace("cue:me", "<user>");
  const skipped = beyond.findIndex((unit) => !has(unit, "and", "or") && wordOf(unit, clause) !== "the");
  const other = beyond[skipped];
  if (!other || family(other) !== family(value) || clause.startsASentence(Math.max(other.from, value.from))) return [];
  const rest = listedWith(other, beyond.slice(skipped + 1), clause);
  // "Not August, September" is no list.
  return skipped > 0 || rest.length > 0 ? [other, ...rest] : [];
}

/** "Not closed in June". */
function dateOf(verb: Unit, clause: Clause): Unit[] {
  const next = nextTelling(verb, clause);
  return next?.kinds[0] === "<date>" && verb.kinds.some((kind) => kind.startsWith("verb:")) ? [next] : [];
}

/** Goes along some units, within one phrase, to the first at which the denial rests. */
function scopeAlong(units: Unit[], by: Unit, kind: Kind, clause: Clause): Unit[] {
  for (const [at, unit] of units.slice(0, REACH).entries()) {
    const isAhead = unit.from > by.from;
    const endsHere =
      has(unit, "and", "or") || (isAhead && at > 0 && kind !== "except" && endsADenial(wordOf(unit, clause)));
    if (endsHere || opensAPhrase(isAhead ? unit : (units[at - 1] ?? by), clause)) return units.slice(0, at);
    const scope = units.slice(0, at + 1);
    if (isAValue(unit, clause))
      return [...scope, ...listedWith(unit, units.slice(at + 1), clause), ...dateOf(unit, clause)];
    // Going back, it is a noun that is denied: "email is missing".
    const rests = restsAt(unit, !isAhead && kind === "not" ? "no" : kind, clause);
    // "Except priority high" goes on to its value.
    if (rests && !(kind === "except" && units[at + 1] && isAValue(units[at + 1] as Unit, clause))) return scope;
  }
  return units.slice(0, REACH);
}

function denialBy(by: Unit, at: number, clause: Clause): Denial | undefined {
  const [before, after] = [clause.units.slice(0, at).reverse(), clause.units.slice(at + 1)];
  const kind = kindAhead(by, clause);
  if (!kind) {
    const behind = kindBehind(by, clause);
    return behind && { by, kind: behind, scope: scopeAlong(before, by, behind, clause) };
  }
  const scope = scopeAlong(after, by, kind, clause);
  // "Where Priya is not the counsel".
  const subject = before.find((unit) => !isAuxiliary(wordOf(unit, clause)) && !has(unit, "honorific"));
  const isAThing = (unit: Unit): boolean =>
    isAValue(unit, clause) || isASum(unit) || isA(unit, "record") || (kind === "no" && isA(unit, "field", "verb"));
  const isOfAVerb = (kind === "not" || kind === "no") && !scope.some(isAThing);
  return { by, kind, scope: isOfAVerb && subject && isPerson(subject) ? [subject, ...scope] : scope };
}

/** Two that meet cancel out: "not without", "isn't blank". */
export function denialsIn(clause: Clause): Denial[] {
  const all = clause.units.flatMap((unit, at) => denialBy(unit, at, clause) ?? []);
  const meet = (one: Denial, other: Denial): boolean => one.scope.includes(other.by) && one.by.from < other.by.from;
  return all.filter((one) => !all.some((other) => meet(one, other) || meet(other, one)));
}
