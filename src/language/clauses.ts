import { isEnglish } from "./english.ts";
import { isCircumstance, isUnrecorded, isVocabulary } from "./lexicon.ts";
import { followsABreak, type Token } from "./tokens.ts";

const OPENS_A_REASON =
  /^(because|coz|since (i|we|he|she|they)|as (i|we|he|she|they)|so (that|i|we)|before (i|we|my|our|the)|ahead of|for (the|my|our|an?|today|tomorrow)) /;
const OCCASIONS =
  /\b(meeting|call|review|report|audit|auditors?|mis|appraisals?|presentation|pitch|deck|newsletter|reference|records|information|perusal|offsite)$/;
const ABBREVIATION = /^(\w|no|rs|pvt|ltd|co|corp|inc|mr|mrs|ms|dr|adv|sh|smt|vs?|st|approx)$/;

/** Splits at punctuation, and before a reason: "… for the partners' meeting". */
export function splitClauses(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [];
  tokens.forEach((token, index) => {
    const endsASentence = /\.\s/.test(token.gap) && !ABBREVIATION.test(tokens[index - 1]?.key ?? "");
    if (index === 0 || followsABreak(token) || endsASentence) clauses.push([]);
    clauses.at(-1)?.push(token);
  });
  return clauses.flatMap((clause) => {
    const rest = (index: number): string =>
      clause
        .slice(index)
        .map(({ plain }) => plain)
        .join(" ");
    const cut = clause.findLastIndex(
      (_, index) =>
        index > 1 &&
        OPENS_A_REASON.test(rest(index)) &&
        (!/^(for|before (my|our|the)|ahead)/.test(rest(index)) || OCCASIONS.test(rest(index))),
    );
    return cut < 0 ? [clause] : [clause.slice(0, cut), clause.slice(cut)];
  });
}

/** These point back at the question, or narrow it. */
const NARROWING = new Set(
  `only ones those these except excluding exclude without where which whose ignore skip omit filter limit restrict include including unless provided
   how many much list show count total what who when kitne kitna kaun sirf wala`.split(/\s+/),
);
const COURTESY =
  /^(if you (would|could|can|will|please|dont mind|do not mind|have a (moment|minute|second))( please)?|when(ever)? you (can|(get|have) a (moment|minute|second|chance))|(just )?out of (curiosity|interest)|at your (earliest )?convenience|if possible|no rush|sorry to (bother|trouble|disturb)( you)?|before i forget|while you are at it|one last thing|for the record) $/;
const SPEAKER =
  /^(?:(?:and|so|ok|sir|sorry|because|coz|since|as|so that|before) )*(i am|im|i have a|i have an|i have to|i will|ill|i shall|i just|i had a|i dont|i do not|i cant|i cannot|i have not|i havent|i have been|i was|ive been|i forget|i keep|i seem|we are|we have a|we have an) /;
const HAS_A_SUBJECT =
  /\b(i|im|we|my|our|is|are|was|has|have|will|wants?|he|she|they|hai|client|sir|madam|partners?|auditors?|md|cfo|ca|called|rang|asked|for the|for my|for our|before|ahead|need|needed|sorry|just|tomorrow|today|in \d+)\b/;

/**
 * Whether a clause says why or when the asker is asking, and puts no condition on the question. Only such a clause may
 * be set aside, by any planner.
 */
export function isAside(clause: Token[], isLeading = true): boolean {
  const words = clause.map(({ plain }) => plain);
  const line = `${words.join(" ")} `;
  if (
    COURTESY.test(line) ||
    (/^(just )?so (that )?(i|we) /.test(line) && !/\b(how|what|which|who)\b/.test(line) && isLeading)
  )
    return true;
  if (words.length < 2 || words.some((word) => NARROWING.has(word))) return false;
  if (
    /\b(i|we) (just )?(want|need|mean|meant|would like|am looking|am interested|care)\b/.test(line) &&
    !(isLeading && words.some(isCircumstance)) &&
    !/\b(leave|it|this|to (plan|prepare|brief|call|chase|send|report))\b/.test(line)
  )
    return false;
  if (
    /^(with|in|under|that|having|not|no|but|if|on (?!my)) ?\b/.test(line) &&
    !/agenda|hurry|rush|meeting|call/.test(line)
  )
    return false;
  const isOwnBusiness =
    isLeading &&
    /^(i have|i am|im|ive) /.test(line) &&
    !words.some((word) => /^(matters?|cases?|hearings?|invoices?|bills?|clients|tasks?)$/.test(word));
  if (
    !isOwnBusiness &&
    clause.some(({ key }) => isUnrecorded(key) && !isCircumstance(key) && !/^(senior|junior|gst|tds|filing)$/.test(key))
  )
    return false;
  const isRemark =
    isLeading &&
    words.length > 2 &&
    /\b(i|im|me|my|you)\b/.test(line) &&
    clause.some(({ key }) => !isVocabulary(key) && isEnglish(key));
  return (
    isRemark || SPEAKER.test(line) || (words.some(isCircumstance) && (HAS_A_SUBJECT.test(line) || /agenda/.test(line)))
  );
}
