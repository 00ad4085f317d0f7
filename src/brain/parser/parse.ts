import type { Requests } from "../../answers/catalog/request.ts";
import type { Plan } from "../../contracts/turn.ts";
import type { Tagged } from "../../language/tagging/tag.ts";
import type { Choose } from "./choice.ts";
import { Clause } from "./clause.ts";
import { compose } from "./compose.ts";
import type { Situation } from "./draft.ts";
import { forEachNamed } from "./for-each.ts";
import { saidBy } from "./params.ts";
import type { Reading } from "./reading.ts";
import { sharedBack } from "./share-back.ts";
import { split } from "./split.ts";
import { isEither } from "./steps/values.ts";
import type { Vocabulary } from "./units.ts";
import { otherNames } from "./unread.ts";
import { withWholeTexts } from "./whole-texts.ts";

/** A message, ready to be read. */
export interface Utterance {
  whole: Clause;
  tagged: Tagged;
  situation: Situation;
  requests: Requests;
}

export interface ReadClause extends Reading {
  clause: Clause;
  /** Whether it puts right a change that is still on its card. */
  amends: boolean;
}

export function utteranceOf(
  message: string,
  tagged: Tagged,
  vocabulary: Vocabulary,
  situation: Situation,
  requests: Requests,
): Utterance {
  return {
    whole: new Clause(message, tagged, { from: 0, to: tagged.tokens.length }, vocabulary),
    tagged,
    situation,
    requests,
  };
}

/** One reading of a whole message. `chooserFor` gives what decides each clause, or with no number where they divide. */
export function parse(
  { whole, tagged, situation, requests }: Utterance,
  chooserFor: (clause?: number) => Choose,
): ReadClause[] {
  const spans = split(whole, chooserFor());
  const read: ReadClause[] = [];
  for (const [at, span] of spans.entries()) {
    const earlier = read.at(-1);
    const anew = (): Clause => new Clause(whole.message, tagged, span, whole.vocabulary);
    // A later clause is made for each earlier reading, since what it remembers rests on that.
    const clause = earlier ? anew() : spans.length === 1 ? whole : whole.once(`clause ${span.to}`, anew);
    const place = earlier ? { ...situation, earlier, isSecondClause: true } : situation;
    const reading = compose(clause, place, requests.all, chooserFor(at));
    const amends =
      !earlier &&
      reading.follows &&
      reading.request === situation.earlier?.request &&
      reading.request.isChange === true;
    const made = { ...reading, clause, amends };
    earlier?.parts.push(...sharedBack(earlier, made, chooserFor(at - 1)));
    read.push(made);
  }
  return read;
}

/** The plans that a reading makes: one, or one for each way to take an ambiguous date, or none if it makes no sense. */
export function plansOf(read: ReadClause[], { situation: { today }, requests }: Utterance): Plan[] {
  const ways = Math.max(
    1,
    ...read.flatMap(({ parts }) => parts.map(({ value }) => (isEither(value) ? value.either.length : 1))),
  );
  return Array.from({ length: ways }).flatMap((_, way) => {
    const plans = read.flatMap(forEachNamed).map(({ read: one, text }) => {
      const { request, parts, clause, amends } = one;
      const settled = withWholeTexts({ request, parts }, clause).map((part) =>
        isEither(part.value) ? { ...part, value: part.value.either[way] ?? part.value.either[0] } : part,
      );
      return request.plan(saidBy(settled), {
        today,
        text,
        otherNames: otherNames(one),
        amends,
      });
    });
    if (plans.length === 1) return plans;
    const intents = plans.flatMap((plan) => (plan.action === "fetch" ? plan.intent : []));
    const intent = intents.length === plans.length ? requests.together(intents) : undefined;
    return intent
      ? [{ action: "fetch" as const, intent }]
      : plans.filter(({ action }) => action === "refuse").slice(0, 1);
  });
}
