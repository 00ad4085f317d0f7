import { ATLAS } from "../../catalog/atlas.ts";
import type { Context } from "../../contracts/context.ts";
import type { Refusal } from "../../contracts/turn.ts";
import { checkPlan } from "../../guards/check-plan.ts";
import { isFunctionWord, isOtherWork, isUnrecorded } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import { type Token, typedText } from "../../language/tokens.ts";
import { understand } from "./understand.ts";

const MOST_QUOTES = 4;

/** "Email a reminder to Acme" asks for work; "email of Acme" asks for a field. */
export function askedForOtherWork(tokens: Token[]): Token | undefined {
  const start = tokens.findIndex(
    ({ plain }) => !/^(please|kindly|can|could|would|will|you|atlas|sir|hi|just|also|and|now)$/.test(plain),
  );
  const [verb, next] = tokens.slice(Math.max(start, 0));
  if (!verb || !next || !isOtherWork(verb.key)) return undefined;
  const isNoun =
    /^(of|for|id|address|no|number|and|me|count|status|by|notes?)$/.test(next.plain) ||
    tokens.some(({ plain }) => /^tasks?$/.test(plain)) ||
    (/^(file|order)$/.test(verb.key) && !/^(a|an|the)$/.test(next.key));
  return isNoun ? undefined : verb;
}

/** Says which words could not be used, and offers the question that is left without them. */
export function explain(
  tokens: Token[],
  tags: Tag[],
  failure: Refusal | undefined,
  context: Context,
  tag: (tokens: Token[]) => Tag[],
): Refusal {
  const sure = tags.filter(
    ({ senses }) =>
      senses.some((sense) => sense.kind !== "name" || !["unknown", "near"].includes(sense.match)) ||
      senses.length === 0,
  );
  const isUnknown = (index: number): boolean =>
    tokens[index] !== undefined && !sure.some(({ from, to }) => from <= index && index < to);
  const runs: Token[][] = [];
  tokens.forEach((token, index) => {
    if (!isUnknown(index)) return;
    if (!isUnknown(index - 1)) runs.push([]);
    runs.at(-1)?.push(token);
  });
  const isTelling = failure && failure.reason !== "not_understood";
  const quoted = isTelling || runs.length === 0 ? (failure?.words ?? []) : runs.map(typedText);
  const words = quoted.filter((one) => context.message.includes(one)).slice(0, MOST_QUOTES);
  const reason = isTelling
    ? failure.reason
    : runs.flat().some(({ key }) => isUnrecorded(key))
      ? "not_recorded"
      : "not_understood";

  const spans = words.map((one) => ({
    start: context.message.indexOf(one),
    end: context.message.indexOf(one) + one.length,
  }));
  const rest = tokens.filter(({ start, end }) => !spans.some((span) => start >= span.start && end <= span.end));
  const restTags = rest.length < tokens.length && rest.some(({ key }) => !isFunctionWord(key)) ? tag(rest) : [];
  const [plan] = restTags.length ? understand(rest, restTags, context).plans : [];
  const nearest = plan?.action === "fetch" && checkPlan(plan, context, ATLAS).length === 0 ? plan.intent : undefined;
  const route_key = tags.flatMap(({ senses }) => senses).find((sense) => sense.kind === "record")?.record;
  return { reason, words, ...(nearest && { nearest }), ...(route_key && { route_key }) };
}
