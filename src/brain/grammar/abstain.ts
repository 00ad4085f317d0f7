import { ATLAS } from "../../catalog/atlas.ts";
import type { Context } from "../../contracts/context.ts";
import type { Refusal } from "../../contracts/turn.ts";
import { checkPlan } from "../../guards/check-plan.ts";
import { isFunctionWord, isOtherWork, isUnrecorded } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import { type Token, typedText } from "../../language/tokens.ts";
import { understand } from "./understand.ts";

const MOST_QUOTES = 4;

const POLITE = /^(please|kindly|can|could|would|will|you|atlas|sir|hi|just|also|and|now)$/;

const fromTheVerb = (tokens: Token[]): string[] => {
  const words = tokens.map(({ plain }) => plain);
  return words.slice(
    Math.max(
      words.findIndex((word) => !POLITE.test(word)),
      0,
    ),
  );
};

/** "Email Acme its bills" and "send the board to Sana" hold only known words, and are still no questions. */
export function asksToSend(tokens: Token[]): boolean {
  const [verb = "", next = "", ...rest] = fromTheVerb(tokens);
  if (/^(e?mail|phone|contact|bill|invoice)$/.test(verb))
    return /^(a|an|the|them|him|her|all)$/.test(next) || (/mail/.test(verb) && rest.includes("to"));
  const recipient = rest[rest.lastIndexOf("to") + 1] ?? "";
  return (
    /^(send|share|give)$/.test(verb) &&
    !/^(me|us)$/.test(next) &&
    rest.includes("to") &&
    !/^(me|us|do|\d.*)$/.test(recipient) &&
    !/^(assigned|up|due|related|relating|belonging|billed|raised|issued|\d.*)$/.test(
      [next, ...rest][rest.lastIndexOf("to")] ?? "",
    ) &&
    !rest.includes("from")
  );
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
  if (isOtherWork(fromTheVerb(tokens)[0] ?? "")) return { reason: "out_of_scope" };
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
  // Without its verb, a question about who did something asks something else.
  const nearest =
    plan?.action === "fetch" &&
    Object.keys(plan.intent.params).length > 0 &&
    !tags.some(
      ({ from, senses }) =>
        isTelling &&
        !rest.includes(tokens[from] as Token) &&
        senses.some(({ kind }) => kind === "verb" || kind === "value"),
    ) &&
    checkPlan(plan, context, ATLAS).length === 0
      ? plan.intent
      : undefined;
  const route_key = tags.flatMap(({ senses }) => senses).find((sense) => sense.kind === "record")?.record;
  return { reason, words, ...(nearest && { nearest }), ...(route_key && { route_key }) };
}
