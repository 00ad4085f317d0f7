import { followsABreak } from "../../../language/tokens.ts";
import { advance, either, type Reading, type Rule, seq, when } from "./rules.ts";

/** Less than any known word costs, so that text keeps its own words and gives up only what fills a slot. */
const COST_A_WORD = 0.1;

const textUpTo = (reading: Reading, to: number): Reading[] =>
  to > reading.at ? advance(reading, to, { text: { from: reading.at, to } }, COST_A_WORD * (to - reading.at)) : [];

/** Any run of up to `most` tokens, as the request's text. */
export const freeText =
  (most: number): Rule =>
  ({ tokens }, reading) =>
    reading.slots.text
      ? []
      : tokens.slice(reading.at, reading.at + most).flatMap((_, more) => textUpTo(reading, reading.at + more + 1));

export const restOfMessage: Rule = ({ tokens }, reading) => textUpTo(reading, tokens.length);

const opened =
  (opener: "word" | "mark"): Rule =>
  (_, reading) =>
    advance(reading, reading.at, { opener }, -1);

const atAMark = when((_, { tokens }, at) => {
  const token = tokens[at];
  return token && (followsABreak(token) || /[:"“]|[-.]\s|\s-/.test(token.gap) || /^['‘]/.test(token.text));
});

/** What introduces free text: a colon, a dash or a quotation mark, or one of these words. */
export const opener = (introducing: string): Rule =>
  either(
    seq(atAMark, opened("mark")),
    seq(
      when((_, { tokens }, at) => !/[:"“]/.test(tokens[at]?.gap ?? "")),
      introducing,
      opened("word"),
    ),
  );

/** It holds where words cannot be the end of the text before them. */
export const isApart = when(
  ({ text }, { tokens }, at) =>
    !text || at > text.to || (tokens[at] && (followsABreak(tokens[at]) || /[."”]/.test(tokens[at].gap))),
);
