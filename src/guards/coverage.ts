import type { Accounting, Context } from "../contracts/context.ts";
import { isAside, placeOf, splitClauses } from "../language/clauses.ts";
import { isEnglish } from "../language/english.ts";
import { isUnrecorded, phrasesOf } from "../language/lexicon.ts";
import type { Tag } from "../language/sense.ts";
import { tagMessage } from "../language/tagging/tag.ts";
import { isCapitalised, type Token, typedText } from "../language/tokens.ts";
import { CONFLICT, SEARCH } from "../language/vocabulary/lookups.ts";
import type { Guard } from "./guard.ts";
import { chosenOptions } from "./origin.ts";
import { isCondition, isUsed, type Usage, usageOf } from "./usage.ts";

const FRAMES: Record<string, string[]> = Object.fromEntries(
  Object.entries({ conflict_check: CONFLICT, global_search: SEARCH }).map(([tool, { cues, frame }]) => [
    tool,
    phrasesOf(`${cues}, ${frame}`).flatMap((phrase) => phrase.split(" ")),
  ]),
);

/**
 * Nothing is dropped. Each word of the message is used by the call, says nothing, or is accounted for. A write is
 * left to its card, which shows all that will change before anyone confirms it.
 */
export const checkCoverage: Guard = (plan, context) => {
  if (plan.action !== "fetch" || plan.is_step || plan.intent.name === "propose_operation") return [];
  if (context.choice_id !== undefined || chosenOptions(context).length > 0) return [];

  const { tokens, tags } = tagMessage(context);
  const usage = usageOf(plan.intent, context);
  const covered = new Set([
    ...tags.filter((tag) => isUsed(tag, usage)).flatMap(({ from, to }) => tokens.slice(from, to)),
    ...included(tokens, tags),
    ...(/ for me\W*(please\W*)?$/i.test(context.message) ? tokens.slice(-3).filter(({ key }) => key === "me") : []),
    // A conflict check takes a name and no condition, and its answer says as much.
    ...(usage.tool === "conflict_check"
      ? tokens.filter((token) => !isCapitalised(token) || isEnglish(token.key)).filter(({ key }) => !/\d/.test(key))
      : []),
    ...tokens.filter(
      (token) => isInCall(token, usage) || (context.open_question && /^(no|not|meant?)$/.test(token.key)),
    ),
    ...accountedFor(plan.accounting ?? {}, tokens, tags, context),
  ]);
  const dropped = tokens.filter((token) => !covered.has(token));
  if (dropped.length === 0) return [];
  const runs = dropped
    .filter((token) => !dropped.includes(tokens[tokens.indexOf(token) - 1] as Token))
    .map((first) => {
      const rest = tokens.slice(tokens.indexOf(first));
      const end = rest.findIndex((token) => covered.has(token));
      return `"${typedText(end < 0 ? rest : rest.slice(0, end))}"`;
    });
  return [
    `The call leaves out ${runs.join(", ")}. Use those words in a parameter, or cite them beside the parameter they became. If they are a condition that no parameter expresses, refuse.`,
  ];
};

function isInCall({ key, plain }: Token, { tool, words }: Usage): boolean {
  return words.has(key) || Boolean(FRAMES[tool]?.some((word) => word === key || word === plain));
}

/** A name, date or amount cannot be explained away, and neither can what the records do not hold. */
function accountedFor(
  { cited = [], set_aside = [], claimed = [] }: Accounting,
  tokens: Token[],
  tags: Tag[],
  { message }: Context,
): Token[] {
  const within = (text: string): Token[] => {
    const start = message.indexOf(text);
    return tokens.filter((token) => start >= 0 && token.start >= start && token.end <= start + text.length);
  };
  const conditions = tags.filter(isCondition).flatMap(({ from, to }) => tokens.slice(from, to));
  const isFree = (token: Token): boolean => !conditions.includes(token) && !isUnrecorded(token.key);
  const clauses = splitClauses(tokens);
  const isLoose = (clause: Token[]): boolean =>
    isAside(clause, placeOf(clauses, clauses.indexOf(clause))) ||
    (clause === clauses[0] && clauses.length > 1 && clause.every(isFree));
  const aside = set_aside.flatMap(within);
  const isAsking =
    /^(is|are|do|does|did|has|have|was|were|so)$/.test(tokens[0]?.plain ?? "") ||
    tags.some(({ senses }) => senses.some((sense) => sense.kind === "cue" && sense.cue === "claim"));
  return [
    ...cited.flatMap(({ words }) => within(words)).filter(isFree),
    ...clauses.filter((clause) => clause.every((token) => aside.includes(token)) && isLoose(clause)).flat(),
    ...(isAsking ||
    claimed.every((text) => /^\w+$/.test(text) && new RegExp(`\\b(the|all|our|my) ${text}\\b`, "i").test(message))
      ? claimed.flatMap((text) => tokens.filter((token) => text.includes(token.text) && !isUnrecorded(token.key)))
      : []),
  ];
}

/** "Including the closed ones" needs no filter. */
function included(tokens: Token[], tags: Tag[]): Token[] {
  const cue = tags.find(({ senses }) => senses.some((sense) => sense.kind === "cue" && sense.cue === "including"));
  const statuses = tags.filter(
    ({ from, senses }) =>
      (cue ? from >= cue.to : tokens.slice(from, from + 5).some(({ plain }) => /^(also|too|bhi|well)$/.test(plain))) &&
      senses.some((sense) => sense.kind === "value" && ["status", "overdue"].includes(sense.field)),
  );
  return statuses.flatMap(({ from, to }) => tokens.slice(from, to));
}
