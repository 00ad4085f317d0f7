import {
  ANY_RECORD,
  ASKS,
  CONTINUES,
  COURTESY,
  ENDS_A_REASON,
  ERRAND,
  HAS_A_SUBJECT,
  HINTS_AT_A_QUESTION,
  OCCASION,
  OPENS_A_QUESTION,
  OPENS_A_REASON,
  OWN_BUSINESS,
  PERSONAL,
  POINTS_BACK,
  PURPOSE,
  QUALIFIES,
  RECORDS_ASKED_ABOUT,
  REQUESTS,
  RESTRICTS,
  SPEAKER,
  STATEMENT,
} from "./clause-patterns.ts";
import { isEnglish } from "./english.ts";
import { isCircumstance, isUnrecorded, isVocabulary } from "./lexicon.ts";
import { followsABreak, isCapitalised, plainText, type Token } from "./tokens.ts";

const ABBREVIATION = /^(\w|no|rs|pvt|ltd|co|corp|inc|mr|mrs|ms|dr|adv|sh|smt|vs?|st|approx)$/;
const OPENS_A_SENTENCE = ["How", "What", "Which", "Who", "When", "I", "Please", "Kindly"];
/** The records do not hold these, but a reason may well speak of them: "for the GST filing". */
const USUAL_IN_A_REASON = ["senior", "junior", "gst", "tds", "filing"];

/** Splits at punctuation, and before a reason: "… for the partners' meeting". */
export function splitClauses(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [];
  tokens.forEach((token, index) => {
    if (startsAClause(token, tokens[index - 1])) clauses.push([]);
    clauses.at(-1)?.push(token);
  });
  return clauses.flatMap(splitOffReason);
}

/** The full stop of "Pvt. Ltd." ends no sentence, unless a word such as "How" comes next. */
function startsAClause(token: Token, previous?: Token): boolean {
  if (!previous || followsABreak(token)) return true;
  return /\.\s/.test(token.gap) && (!ABBREVIATION.test(previous.key) || OPENS_A_SENTENCE.includes(token.text));
}

function splitOffReason(clause: Token[]): Token[][] {
  const isABoundary = (rest: string): boolean =>
    OPENS_A_REASON.test(rest) || ERRAND.test(rest) || (ENDS_A_REASON.test(rest) && SPEAKER.test(plainText(clause)));
  const cut = clause.findLastIndex((_, index) => index > 1 && isABoundary(plainText(clause.slice(index))));
  return cut < 0 ? [clause] : [clause.slice(0, cut), clause.slice(cut)];
}

export interface Place {
  /** The question is still to come. */
  isLeading: boolean;
  /** Full stops or the like stand on both sides of it. */
  isASentence: boolean;
}

export function placeOf(clauses: Token[][], index: number): Place {
  const isBounded = (clause?: Token[]): boolean =>
    !clause || clause === clauses[0] || /[.?!;:]/.test(clause[0]?.gap ?? "");
  const rest = plainText(clauses.slice(index + 1).flat());
  return {
    isLeading: ASKS.test(rest) || HINTS_AT_A_QUESTION.test(rest),
    isASentence: clauses.length > 1 && isBounded(clauses[index]) && isBounded(clauses[index + 1]),
  };
}

interface Clause extends Place {
  tokens: Token[];
  line: string;
  /** It has an English word that no question needs. */
  isChatty: boolean;
  /** It has a word such as "meeting". */
  isCircumstantial: boolean;
}

type Sign = (clause: Clause) => boolean;

/** Any one of these keeps a clause in the question. */
const SIGNS_OF_A_CONDITION: Sign[] = [restricts, asks, pointsBack, requests, continues, asksForTheUnrecorded];
/** Failing those, any one of these sets it aside. */
const SIGNS_OF_AN_ASIDE: Sign[] = [isRemark, isPersonal, isPurpose, isAboutTheSpeaker, tellsACircumstance];

/**
 * Whether a clause says why or when the asker is asking, and puts no condition on the question. Only such a clause may
 * be set aside, by any planner.
 */
export function isAside(tokens: Token[], place: Place = { isLeading: true, isASentence: false }): boolean {
  const line = plainText(tokens);
  if (COURTESY.test(line)) return true;
  // What follows a colon completes what came before it.
  if (tokens[0]?.gap.includes(":") && !place.isLeading) return false;
  if (ERRAND.test(line) && !RESTRICTS.test(line)) return true;
  if (tokens.length < 2) return false;
  const clause: Clause = {
    ...place,
    tokens,
    line,
    isChatty: tokens.some(({ key }) => !isVocabulary(key) && isEnglish(key)),
    isCircumstantial: tokens.some(({ plain }) => isCircumstance(plain)),
  };
  return !SIGNS_OF_A_CONDITION.some((shows) => shows(clause)) && SIGNS_OF_AN_ASIDE.some((shows) => shows(clause));
}

/** "Leave out the closed matters". */
function restricts({ line }: Clause): boolean {
  return RESTRICTS.test(line);
}

/** "How many are open". */
function asks(clause: Clause): boolean {
  return ASKS.test(clause.line) && !isRemark(clause);
}

/** "The urgent ones", but not "I keep forgetting these." */
function pointsBack(clause: Clause): boolean {
  const isMusing = clause.isASentence && clause.isChatty && isAboutTheSpeaker(clause);
  return POINTS_BACK.test(clause.line) && !isMusing && !isRemark(clause);
}

/** "I need the writ matters", but not "I need figures for a meeting, …". */
function requests({ line, isLeading, isCircumstantial }: Clause): boolean {
  return REQUESTS.test(line) && !(isLeading && isCircumstantial);
}

/** "…, filed last year", "…, with no hearing". */
function continues({ line, isLeading, isASentence }: Clause): boolean {
  if (!isLeading && !isASentence && QUALIFIES.test(line)) return true;
  return CONTINUES.test(line) && !OCCASION.test(line);
}

/** A condition on what the records do not hold must be refused, so it stays. "I have a …" is the asker's own affair. */
function asksForTheUnrecorded({ tokens, line, isLeading }: Clause): boolean {
  if (isLeading && OWN_BUSINESS.test(line) && !RECORDS_ASKED_ABOUT.test(line)) return false;
  return tokens.some(({ key }) => isUnrecorded(key) && !isCircumstance(key) && !USUAL_IN_A_REASON.includes(key));
}

/** "The auditors are coming." */
function isRemark({ line, isASentence, isChatty }: Clause): boolean {
  return isASentence && isChatty && STATEMENT.test(line) && !OPENS_A_QUESTION.test(line);
}

/** "My memory fails me, …". */
function isPersonal({ tokens, line, isLeading, isChatty }: Clause): boolean {
  return isLeading && isChatty && tokens.length > 2 && PERSONAL.test(line);
}

/** "For the annual retreat, …", which names no record and nobody. */
function isPurpose({ tokens, line, isLeading, isChatty }: Clause): boolean {
  const namesSomething = ANY_RECORD.test(line) || tokens.slice(1).some(isCapitalised);
  return isLeading && isChatty && PURPOSE.test(line) && !namesSomething;
}

/** "I am about to leave". */
function isAboutTheSpeaker({ line }: Clause): boolean {
  return SPEAKER.test(line);
}

/** "Client is calling in 5 min". */
function tellsACircumstance({ line, isCircumstantial }: Clause): boolean {
  return isCircumstantial && HAS_A_SUBJECT.test(line);
}
