import type { Context, Mention } from "../../contracts/context.ts";
import { isOwn } from "../../schema/schema.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Days } from "../periods.ts";
import { covers, isCapitalised, isWithin, lengthOf, type Span, type Token, tokenise } from "../tokens.ts";
import { DENIALS, memberOf } from "../vocabulary.ts";
import type { Anchor, AnchorOf } from "./anchor.ts";
import { tagCategories } from "./categories.ts";
import { tagDates } from "./dates.ts";
import { Line } from "./line.ts";
import { codesIn, tagMentions, tagStrangers, withPlaces } from "./names.ts";
import { type Phrase, tagPhrases } from "./phrases.ts";
import { tagQuantities } from "./quantities.ts";
import { tagTimes } from "./times.ts";

/** No question is this long, and the bound keeps the work small whatever is pasted in. */
export const MOST_WORDS = 80;

/** Everything that any span of a message could mean. Only its first `MOST_WORDS` tokens are tagged. */
export interface Tagged {
  tokens: Token[];
  anchors: Anchor[];
  phrases: Phrase[];
}

export type Taggable = Pick<Context, "message" | "today" | "mentions" | "categories">;

const denies = memberOf(DENIALS);

/** The very number of a matter is no loose way to name a bill. */
const isOutnumbered = ({ match, start, end }: Mention, all: Mention[]): boolean =>
  match === "clues" && all.some((other) => other.match === "number" && other.start === start && other.end === end);

/** `lastTurn` is the days that the conversation was last about. */
export function tagMessage(
  { message, today, mentions, categories }: Taggable,
  lexicon: Lexicon,
  lastTurn?: Days,
): Tagged {
  const tokens = tokenise(message, lexicon);
  const first = tokens.slice(0, MOST_WORDS);
  const codes = codesIn(first, lexicon);
  // The year in a case number is no date, and no date beside it is of that year.
  const line = new Line(
    first.map((token, at) => (codes.some((code) => covers(code, at)) ? { ...token, key: "#", plain: "#" } : token)),
  );
  const figures = [...tagDates(line, today, lastTurn), ...tagTimes(line), ...tagQuantities(line)];
  // The hour in "5 pm" is not the end of a matter's number.
  const names = tagMentions(
    first,
    mentions.filter((one) => !isOutnumbered(one, mentions)),
  ).filter((name) => !figures.some((one) => one.kind === "time" && isWithin(name, one) && name.to < one.to));
  // "W.P." alone is no matter when a number follows it, though that number be nobody's.
  const headsACode = ({ to, entity, match }: AnchorOf<"name">): boolean =>
    entity === "matter" && match === "clues" && codes.some(({ from }) => from === to + Number(first[to]?.key === "no"));
  // "Tom" is short for tomorrow only where it is nobody's name.
  const isAName = ({ from, to }: Span): boolean =>
    first.slice(from, to).every((token) => isCapitalised(token) && token.plain !== token.key) &&
    names.some((name) => name.match !== "clues" && isWithin({ from, to }, name));
  const phrases = tagPhrases(first, lexicon);
  // A word or two of a loose name may be in no title, but "not" is never one of them.
  const holdsADenial = (name: AnchorOf<"name">): boolean =>
    name.match === "clues" &&
    first
      .slice(name.from, name.to)
      .some((token) => denies(token.plain) && !isCapitalised(token) && token.plain !== "non");
  // The "claimed" of a column Compensation Claimed is no part of the value Motor Claims.
  const isInAHeading = (value: AnchorOf<"category">): boolean =>
    value.isPartial &&
    phrases.some(
      (phrase) =>
        isWithin(value, phrase) &&
        lengthOf(value) < lengthOf(phrase) &&
        phrase.senses.some((sense) => sense.kind === "field" && isOwn(sense.field) && sense.field !== value.field),
    );
  // "As of today" narrows nothing to today.
  const isIdle = (figure: Anchor): boolean =>
    figure.kind === "date" &&
    phrases.some(
      (phrase) =>
        phrase.from < figure.from &&
        phrase.to === figure.to &&
        first[phrase.from]?.key === "as" &&
        phrase.senses.every(({ kind }) => kind === "filler"),
    );
  const known = [
    ...names.filter((name) => !headsACode(name) && !holdsADenial(name)),
    ...tagCategories(first, categories, lexicon).filter((value) => !isInAHeading(value)),
    ...figures.filter((figure) => !isAName(figure) && !isIdle(figure)),
  ];
  const anchors = [...known, ...withPlaces(first, known), ...tagStrangers(first, codes, known, lexicon)];
  for (const anchor of anchors)
    if (anchor.kind === "name" && lexicon.untaught.entities.includes(anchor.entity)) anchor.isUntaught = true;
  return { tokens, anchors, phrases };
}
