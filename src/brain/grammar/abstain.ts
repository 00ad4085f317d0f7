import { checkPlan } from "../../answers/guards/check-plan.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Refusal } from "../../contracts/turn.ts";
import { isFunctionWord, isOtherWork, isUnrecorded } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import { covers, hasKind, isSureName } from "../../language/tags.ts";
import { plainWords, runsOf, type Token, tokensQuoted, typedText } from "../../language/tokens.ts";
import type { Tagger } from "./asides.ts";
import { catalog } from "./schema.ts";
import { understand } from "./understand.ts";

const MOST_QUOTES = 4;

const POLITE = /^(please|kindly|can|could|would|will|you|atlas|sir|hi|just|also|and|now)$/;
const NOUN_OR_VERB = ["mail", "email", "phone", "contact", "bill", "invoice"];
const OPENS_AN_OBJECT = ["a", "an", "the", "them", "him", "her", "all"];
const HANDS_OVER = ["send", "share", "give"];
/** "… to me", "… to do", "… to 5 May". */
const NO_RECIPIENT = /^(me|us|do|\d.*)$/;
/** "Assigned to …", "up to …", "1 to …". */
const TAKES_ITS_OWN_TO = /^(assigned|up|due|related|relating|belonging|billed|raised|issued|\d.*)$/;

function fromTheVerb(tokens: Token[]): string[] {
  const words = plainWords(tokens);
  const verb = words.findIndex((word) => !POLITE.test(word));
  return words.slice(Math.max(verb, 0));
}

/** "Email Acme its bills" and "send the board to Sana" hold only known words, and are still no questions. */
export function asksToSend(tokens: Token[]): boolean {
  const [verb = "", next = "", ...rest] = fromTheVerb(tokens);
  const to = rest.lastIndexOf("to");
  if (NOUN_OR_VERB.includes(verb)) return OPENS_AN_OBJECT.includes(next) || (verb.endsWith("mail") && to >= 0);
  if (!HANDS_OVER.includes(verb) || next === "me" || next === "us" || to < 0 || rest.includes("from")) return false;
  return !TAKES_ITS_OWN_TO.test(rest[to - 1] ?? next) && !NO_RECIPIENT.test(rest[to + 1] ?? "");
}

/** Says which words could not be used, and offers the question that is left without them. */
export function explain(
  tokens: Token[],
  tags: Tag[],
  failure: Refusal | undefined,
  context: Context,
  tag: Tagger,
): Refusal {
  if (isOtherWork(fromTheVerb(tokens)[0] ?? "")) return { reason: "out_of_scope" };
  const isTelling = failure !== undefined && failure.reason !== "not_understood";
  const { reason, words: blamed = [] } = isTelling ? failure : blameUnknownWords(tokens, tags, failure);
  const words = blamed.filter((one) => context.message.includes(one)).slice(0, MOST_QUOTES);

  const dropped = words.flatMap((one) => tokensQuoted(one, context.message, tokens));
  const rest = tokens.filter((token) => !dropped.includes(token));
  // Without its verb, a question about who did something asks something else.
  const losesItsPoint =
    isTelling && tags.some((one) => hasKind(one, "verb", "value") && !rest.includes(tokens[one.from] as Token));
  const nearest = dropped.length > 0 && !losesItsPoint ? soundIntent(rest, context, tag) : undefined;
  const route_key = tags.flatMap(({ senses }) => senses).find((sense) => sense.kind === "record")?.record;
  return { reason, words, ...(nearest && { nearest }), ...(route_key && { route_key }) };
}

/** It is more than a guess at a name. */
const isSure = ({ senses }: Tag): boolean =>
  senses.length === 0 || senses.some((sense) => sense.kind !== "name" || isSureName(sense));

/** The words that nothing tags or, if there are none, those at which the reading failed. */
function blameUnknownWords(tokens: Token[], tags: Tag[], failure?: Refusal): Refusal {
  const sure = tags.filter(isSure);
  const runs = runsOf(tokens, (_, index) => !sure.some((tag) => covers(tag, index)));
  return {
    reason: runs.flat().some(({ key }) => isUnrecorded(key)) ? "not_recorded" : "not_understood",
    words: runs.length ? runs.map(typedText) : failure?.words,
  };
}

/** What these words ask, if it has a condition and the guards would let it through. */
function soundIntent(tokens: Token[], context: Context, tag: Tagger): ToolIntent | undefined {
  const tags = tokens.every(({ key }) => isFunctionWord(key)) ? [] : tag(tokens);
  const [plan] = tags.length ? understand(tokens, tags, context).plans : [];
  if (plan?.action !== "fetch" || Object.keys(plan.intent.params).length === 0) return undefined;
  return checkPlan(plan, context, catalog()).length === 0 ? plan.intent : undefined;
}
