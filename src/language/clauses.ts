import { isEnglish } from "./english.ts";
import { isCircumstance, isUnrecorded, isVocabulary } from "./lexicon.ts";
import { followsABreak, isCapitalised, type Token } from "./tokens.ts";

const OPENS_A_REASON =
  /^(because|coz|(since|as|before) (i|we|he|she|they)|so (that|i|we)|(before (my|our|the|their|his|her)|ahead of|for)( (?!at |in |on |by |with )\S+){0,3} (meeting|call|review|report|audit|auditors?|mis|appraisals?|presentation|pitch|deck|newsletter|reference|records|information|perusal|offsite|conference|visit|lunch|trip|flight|follow ?up|purposes?)$)/;
const ERRAND = /^for (sending|preparing|updating|planning|printing|chasing|checking|reconciling) /;
const ENDS_A_REASON =
  /^(and (i )?(need|want|would like|had better|must|should|ought to)|so (please|tell|give|show|list|how|what|which)) /;
const ABBREVIATION = /^(\w|no|rs|pvt|ltd|co|corp|inc|mr|mrs|ms|dr|adv|sh|smt|vs?|st|approx)$/;

const lineOf = (tokens: Token[]): string => tokens.map(({ plain }) => plain).join(" ");

/** Splits at punctuation, and before a reason: "… for the partners' meeting". */
export function splitClauses(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [];
  tokens.forEach((token, index) => {
    const mayBeAnAbbreviation =
      ABBREVIATION.test(tokens[index - 1]?.key ?? "") &&
      !/^(How|What|Which|Who|When|I|Please|Kindly)$/.test(token.text);
    if (index === 0 || followsABreak(token) || (/\.\s/.test(token.gap) && !mayBeAnAbbreviation)) clauses.push([]);
    clauses.at(-1)?.push(token);
  });
  return clauses.flatMap((clause) => {
    const opens = (index: number): boolean =>
      [OPENS_A_REASON, ERRAND].some((opening) => opening.test(lineOf(clause.slice(index)))) ||
      (ENDS_A_REASON.test(lineOf(clause.slice(index))) && SPEAKER.test(lineOf(clause)));
    const cut = clause.findLastIndex((_, index) => index > 1 && opens(index));
    return cut < 0 ? [clause] : [clause.slice(0, cut), clause.slice(cut)];
  });
}

const COURTESY =
  /^(if you (would|could|can|will|please|dont mind|do not mind|have a (moment|minute|second))( please)?|when(ever)? you (can|(get|have) a (moment|minute|second|chance))|(just )?out of (curiosity|interest)|at your (earliest )?convenience|if possible|no rush|sorry to (bother|trouble|disturb)( you)?|before i forget|while you are at it|one last thing|for the record|humou?r me|bear with me|indulge me|be honest|honestly|frankly)$/;
/** Words that narrow a question, or ask one. */
const RESTRICTS =
  /\b(only|except|excluding|exclude|without|ignore|skip|omit|filter|limit|restrict|include|including|unless|provided|leave out|should be|must be|needs? to be|sirf|wala)\b/;
const ASKS = /\b(how|many|much|what|which|who|whose|when|where|list|show|count|total|kitne|kitna|kaun)\b/;
const POINTS_BACK = /\b(ones|those|these)\b/;
/** "I want the writ ones" is part of the question; "I want to rebalance the work" is not. */
const REQUESTS =
  /\b(i|we) (just |would |should )?(want|need|mean|meant|like|am looking|am interested|am after|care)\b(?! (leave|it|this|to (?!see|know|check|find|look|have|get)))/;
const CONTINUES = /^(with|in|under|that|having|not|no|but|if|on (?!my))\b/;
const SPEAKER =
  /^((and|so|ok|sir|sorry|just|because|coz|since|as|that|before) )*(i am|im|i (have|had) (an?|to|not|been)|i (havent|was|will|shall|just|dont|do not|cant|cannot|forget|keep|seem|(want|need|would like) to)|i (may|might|plan|intend|hope)|ill|ive been|we (are|have an?|(want|need) to))\b|^(just )?(so|so that|before) (i|we) /;
const HAS_A_SUBJECT =
  /\b(i|im|we|my|our|is|are|was|has|have|will|wants?|he|she|they|hai|client|sir|madam|partners?|auditors?|called|rang|asked|before|ahead|need|needed|sorry|just|tomorrow|today|agenda|in \d+)\b|^for /;
const STATEMENT =
  /^(the|an?|my|our|those|that|this|it|there|he|she|they|sir|madam|someone|nobody|everyone|accounts|\S+)( \S+){0,4}? (is|are|was|were|has|have|had|will|wants?|keeps?|needs?|thinks?|says?|asks|asked|wish|wishes|called|rang|would|seems?)\b/;

export interface Place {
  /** The question is still to come. */
  isLeading: boolean;
  /** Full stops or the like stand on both sides of it. */
  isASentence: boolean;
}

export function placeOf(clauses: Token[][], index: number): Place {
  const isBounded = (clause?: Token[]): boolean =>
    !clause || clause === clauses[0] || /[.?!;:]/.test(clause[0]?.gap ?? "");
  const rest = lineOf(clauses.slice(index + 1).flat());
  return {
    isLeading:
      ASKS.test(rest) ||
      /\b(give|tell|any|do|does|is|are|can|could|would|please|kindly|catch|brief|bring|summarise|remind)\b/.test(rest),
    isASentence: clauses.length > 1 && isBounded(clauses[index]) && isBounded(clauses[index + 1]),
  };
}

/**
 * Whether a clause says why or when the asker is asking, and puts no condition on the question. Only such a clause may
 * be set aside, by any planner.
 */
export function isAside(
  clause: Token[],
  { isLeading, isASentence }: Place = { isLeading: true, isASentence: false },
): boolean {
  const line = lineOf(clause);
  if (COURTESY.test(line)) return true;
  // What follows a colon completes what came before it.
  if (clause[0]?.gap.includes(":") && !isLeading) return false;
  if (ERRAND.test(line) && !RESTRICTS.test(line)) return true;
  const isCircumstantial = clause.some(({ plain }) => isCircumstance(plain));
  const isChatty = clause.some(({ key }) => !isVocabulary(key) && isEnglish(key));
  const isRemark =
    isASentence &&
    isChatty &&
    STATEMENT.test(line) &&
    !/^(how|what|which|who|when|where|list|show|give|tell|do|does|is|are|any|please|kindly|can|could)\b/.test(line);
  if (
    clause.length < 2 ||
    RESTRICTS.test(line) ||
    (!isRemark && (ASKS.test(line) || (POINTS_BACK.test(line) && !(isASentence && isChatty && SPEAKER.test(line)))))
  )
    return false;
  if (REQUESTS.test(line) && !(isLeading && isCircumstantial)) return false;
  if (!isLeading && !isASentence && /^\w+ed | than /.test(line)) return false;
  if (CONTINUES.test(line) && !/agenda|hurry|rush|meeting|call/.test(line)) return false;

  const isOwnBusiness =
    isLeading &&
    /^(i have|i am|im|ive) /.test(line) &&
    !/\b(matters?|cases?|hearings?|invoices?|bills?|clients|tasks?)\b/.test(line);
  const isUnanswerable = ({ key }: Token): boolean =>
    isUnrecorded(key) && !isCircumstance(key) && !/^(senior|junior|gst|tds|filing)$/.test(key);
  if (!isOwnBusiness && clause.some(isUnanswerable)) return false;
  const isPurpose =
    isLeading &&
    isChatty &&
    /^(for|ahead of|before) (the|my|our|an?) /.test(line) &&
    !/\b(matters?|cases?|clients?|files?|hearings?|invoices?|bills?|tasks?)\b/.test(line) &&
    clause.every((token) => !isCapitalised(token) || token === clause[0]);
  const isPersonal = isLeading && isChatty && clause.length > 2 && /\b(i|im|me|my|you)\b/.test(line);
  return isRemark || isPersonal || isPurpose || SPEAKER.test(line) || (isCircumstantial && HAS_A_SUBJECT.test(line));
}
