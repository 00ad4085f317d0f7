import type { Refusal } from "../../../contracts/turn.ts";
import { isAside, splitClauses } from "../../../language/clauses.ts";
import { followsABreak } from "../../../language/tokens.ts";
import type { ProposeParams } from "../../../practice/diary/tool.ts";
import { isDefinite, mattersIn, type Name } from "./names.ts";
import { advance, either, kept, maybe, occursIn, type Rule, type Slots, seq, when, words } from "./rules.ts";
import type { Sentence } from "./sentence.ts";
import { ASKS_OR_DENIES, COURTESY } from "./vocabulary.ts";

/** A change that was asked for. `dayParam` takes the day in the slots, and `matter_id` is still to be settled. */
export interface Request {
  params: ProposeParams;
  dayParam?: "due_on" | "date" | "next_date";
}

/** One kind of request: the pieces that it is made of, in any order, and what a whole set of them asks for. */
export interface Frame {
  /** The sentence holds one of these words, or is not worth reading this way. */
  trigger: Rule;
  pieces: Rule;
  build(slots: Slots, sentence: Sentence): Request | Refusal | undefined;
}

export const COMMANDS = { commands: true } as const;

const ASIDE_COST = 2;

/** "I am in court, …", before the request begins. */
const circumstance: Rule = (sentence, reading) => {
  const { tokens } = sentence;
  const [first] = reading.at === 0 ? splitClauses(tokens) : [];
  return first &&
    first.length < tokens.length &&
    isAside(first) &&
    mattersIn(sentence, { from: 0, to: first.length }).length === 0
    ? advance(reading, first.length, {}, ASIDE_COST)
    : [];
};

const CONDITION = words("if, unless, until, till, after, before, once, when, only, except, but, and, agar, jab");

/** The rest of a clause, when it holds no date, figure or condition. */
const restOfClause: Rule = (sentence, reading) => {
  const { tokens } = sentence;
  const next = tokens.findIndex(
    (token, at) => at > reading.at && (followsABreak(token) || token.gap.includes(".") || token.plain === "next"),
  );
  const span = { from: reading.at, to: next < 0 ? tokens.length : next };
  const isPlain =
    !occursIn(sentence, CONDITION, span) &&
    !sentence.slice(span).some(({ key }) => /\d/.test(key) || key === "v") &&
    !sentence.senses("date").some(({ from }) => from >= span.from && from < span.to);
  return isPlain && span.to > span.from ? advance(reading, span.to, {}, ASIDE_COST) : [];
};

const startsAClause = when((_, { tokens }, at) => tokens[at] && followsABreak(tokens[at]));

/** Why it happened. The records have no place for that, so the reply says that it was set aside. */
export const reason: Rule = kept(
  "aside",
  when(({ head, outcome, status }) => head || outcome || status),
  either(
    seq(
      "because, since, due to, as per, on the instructions of, owing to, on account of, at the request of, on request of, for want of, kyunki",
      restOfClause,
    ),
    seq(
      "as",
      "the, it, we, they, he, she, client, judge, bench, court, counsel, parties, other side, opposite",
      restOfClause,
    ),
    seq(
      startsAClause,
      "judge, the judge, bench, the bench, client, the client, other side, the other side, opposite counsel, parties",
      restOfClause,
    ),
  ),
);

const REPORTS = words("has, have, is, are, was, were");
const NO_MERE_REPORT = either(CONDITION, ASKS_OR_DENIES, "task, note, hearing, adjourned, please");

/** A known name after "in" or "on" is the matter, where any other may be just someone in the story. */
const isTheSetting = ({ tokens }: Sentence, { match, from }: Name): boolean =>
  (match === "whole" || match === "part") && /^(in|on)$/.test(tokens[from - 1]?.key ?? "");

/** "The parties have settled in IN-2025-0001, so …": a reason that comes first, and may name the matter. */
export const news: Rule = (sentence, reading) => {
  const [first = []] = reading.at === 0 ? splitClauses(sentence.tokens) : [];
  const aside = { from: 0, to: first.length };
  if (aside.to < 3 || !occursIn(sentence, REPORTS, { ...aside, from: 1 }) || occursIn(sentence, NO_MERE_REPORT, aside))
    return [];
  const [named, ...others] = mattersIn(sentence, aside);
  if (others.length || (named && !isDefinite(sentence, named) && !isTheSetting(sentence, named))) return [];
  return advance(
    reading,
    aside.to,
    { aside, ...(named && { matter: { text: named.text, definite: true } }) },
    ASIDE_COST,
  );
};

export const manners: Rule = either(
  words(COURTESY),
  kept(
    "aside",
    either(
      circumstance,
      seq(
        maybe("i am, im, i"),
        "out of court, back from court, came out of court, got out of court, in court, from court",
      ),
    ),
  ),
);
