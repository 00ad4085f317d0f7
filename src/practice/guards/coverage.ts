import { findTool } from "../../answers/catalog/catalog.ts";
import type { Guard } from "../../answers/guards/guard.ts";
import { chosenOptions } from "../../answers/guards/origin.ts";
import type { Accounting, Context } from "../../contracts/context.ts";
import { isAside, placeOf, splitClauses } from "../../language/clauses.ts";
import { isEnglish } from "../../language/english.ts";
import { isUnrecorded } from "../../language/lexicon.ts";
import { CONFLICTS, isInFrame, type Lookup, SEARCHES } from "../../language/lookup-words.ts";
import type { Tag } from "../../language/sense.ts";
import { tagMessage } from "../../language/tagging/tag.ts";
import { hasCue, tokensUnder } from "../../language/tags.ts";
import {
  hasWord,
  isCapitalised,
  runsOf,
  type Token,
  tokenise,
  tokensQuoted,
  typedText,
} from "../../language/tokens.ts";
import { isCondition, isUsed, type Usage, usageOf } from "./usage.ts";

const LOOKUPS: Record<string, Lookup> = { conflict_check: CONFLICTS, global_search: SEARCHES };
const CORRECTS = ["no", "not", "mean", "meant"];
const ALSO = ["also", "too", "bhi", "well"];
const OPENS_A_YES_OR_NO = ["is", "are", "do", "does", "did", "has", "have", "was", "were", "so"];
const ENDS_IN_FOR_ME = / for me\W*(please\W*)?$/i;

/** A message, and what a plan made of it. */
interface Evidence {
  context: Context;
  tokens: Token[];
  tags: Tag[];
  usage: Usage;
  accounting: Accounting;
}

/** Each gives the words that it covers. */
const COVERS: ((evidence: Evidence) => Token[])[] = [
  usedSpans,
  wordsOfTheCall,
  lookupFrame,
  conflictStory,
  inclusions,
  closingForMe,
  correction,
  citations,
  asides,
  claims,
];

/**
 * Nothing is dropped. Each word of the message is used by the call, says nothing, or is accounted for. A write is
 * left to its card, which shows all that will change before anyone confirms it.
 */
export const checkCoverage: Guard = (plan, context, catalog) => {
  if (plan.action !== "fetch" || plan.is_step || findTool(catalog, plan.intent.name)?.proposes) return [];
  if (context.choice_id !== undefined || chosenOptions(context).length > 0) return [];

  const { tokens, tags } = tagMessage(context);
  const evidence = { context, tokens, tags, usage: usageOf(plan.intent, context), accounting: plan.accounting ?? {} };
  const covered = new Set(COVERS.flatMap((cover) => cover(evidence)));
  const dropped = runsOf(tokens, (token) => !covered.has(token)).map((run) => `"${typedText(run)}"`);
  if (dropped.length === 0) return [];
  return [
    `The call leaves out ${dropped.join(", ")}. Use those words in a parameter, or cite them beside the parameter they became. If they are a condition that no parameter expresses, refuse.`,
  ];
};

/** "Overdue", when the call filters by it. */
function usedSpans({ tokens, tags, usage }: Evidence): Token[] {
  const used = tags.filter((tag) => isUsed(tag, usage));
  return tokensUnder(used, tokens);
}

/** "Acme", when the call names it. */
function wordsOfTheCall({ tokens, usage }: Evidence): Token[] {
  return tokens.filter(({ key }) => usage.words.has(key));
}

/** The "search for" of "search for garnishee". */
function lookupFrame({ tokens, usage }: Evidence): Token[] {
  const lookup = LOOKUPS[usage.tool];
  return lookup ? tokens.filter((token) => isInFrame(token, lookup)) : [];
}

/** A conflict check takes a name and no condition, and its answer says as much. Only names and numbers matter. */
function conflictStory({ tokens, usage }: Evidence): Token[] {
  if (usage.tool !== "conflict_check") return [];
  return tokens.filter((token) => (!isCapitalised(token) || isEnglish(token.key)) && !/\d/.test(token.key));
}

/** "Including the closed ones" and "closed ones too" need no filter. */
function inclusions({ tokens, tags }: Evidence): Token[] {
  const cue = tags.find((tag) => hasCue(tag, "including"));
  const isIncluded = ({ from }: Tag): boolean => (cue ? from >= cue.to : hasWord(tokens.slice(from, from + 5), ALSO));
  const isStatus = ({ senses }: Tag): boolean =>
    senses.some((sense) => sense.kind === "value" && ["status", "overdue"].includes(sense.field));
  return tokensUnder(tags.filter(isStatus).filter(isIncluded), tokens);
}

/** "List the open matters for me" is not about the asker's own. */
function closingForMe({ tokens, context }: Evidence): Token[] {
  return ENDS_IN_FOR_ME.test(context.message) ? tokens.slice(-3).filter(({ key }) => key === "me") : [];
}

/** "No, I meant …", in reply to a question. */
function correction({ tokens, context }: Evidence): Token[] {
  return context.open_question ? tokens.filter(({ key }) => CORRECTS.includes(key)) : [];
}

/** A name, date or amount cannot be explained away, and neither can what the records do not hold. */
function explicable({ tokens, tags }: Evidence): (token: Token) => boolean {
  const conditions = new Set(tokensUnder(tags.filter(isCondition), tokens));
  return (token) => !conditions.has(token) && !isUnrecorded(token.key);
}

/** Words that the planner says became a parameter. */
function citations(evidence: Evidence): Token[] {
  const { tokens, context, accounting } = evidence;
  const cited = (accounting.cited ?? []).flatMap(({ words }) => tokensQuoted(words, context.message, tokens));
  return cited.filter(explicable(evidence));
}

/** Whole clauses that the planner set aside, if each is an aside, or opens the message and holds no condition. */
function asides(evidence: Evidence): Token[] {
  const { tokens, context, accounting } = evidence;
  const setAside = new Set(accounting.set_aside?.flatMap((text) => tokensQuoted(text, context.message, tokens)));
  const clauses = splitClauses(tokens);
  const mayBeSetAside = (clause: Token[], index: number): boolean =>
    isAside(clause, placeOf(clauses, index)) ||
    (index === 0 && clauses.length > 1 && clause.every(explicable(evidence)));
  return clauses
    .filter((clause, index) => clause.every((token) => setAside.has(token)) && mayBeSetAside(clause, index))
    .flat();
}

/** What the asker takes the answer to be: "is it 12?", "I think there are 12", "the 12 open matters". */
function claims({ tokens, tags, context, accounting: { claimed = [] } }: Evidence): Token[] {
  const isAsking =
    /,\s*no\s*\?/i.test(context.message) ||
    OPENS_A_YES_OR_NO.includes(tokens[0]?.plain ?? "") ||
    tags.some((tag) => hasCue(tag, "claim"));
  const isTakenForGranted = (text: string): boolean =>
    /^\w+$/.test(text) && new RegExp(`\\b(the|all|our|my) ${text}\\b`, "i").test(context.message);
  if (!isAsking && !claimed.every(isTakenForGranted)) return [];
  const words = claimed.flatMap(tokenise).map(({ key }) => key);
  return tokens.filter(({ key }) => words.includes(key) && !isUnrecorded(key));
}
