import type { Context, Mention } from "../../contracts/context.ts";
import { MONTHS } from "../../language/calendar.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import { tagMessage } from "../../language/tagging/tag.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { nameWords, splitWords } from "../../language/words.ts";

export interface Span {
  start: number;
  end: number;
  kind: string;
}

const CONTACT = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+?\d(?:[ -]?\d){9,}/g;
const LIKELIEST_FIRST = ["client", "user", "court", "city", "practice_area", "purpose", "party", "matter"];

/** The stretches of the message that match something in the firm's records, in order and with no overlap. */
export function recognisedSpans(context: Context, lexicon: Lexicon): Span[] {
  const { message, mentions } = context;
  const { tokens, anchors } = tagMessage(context, lexicon);
  const isOrdinary = (word: string): boolean => !/\d/.test(word) && (isFunctionWord(word) || lexicon.knows(word));
  // The 15 of "15 July" is a day, although an invoice has that number.
  const isInADate = ({ start, end }: Mention): boolean =>
    /^\d{1,4}$/.test(message.slice(start, end)) &&
    anchors.some(({ kind, from, to }) => {
      const words = tokens.slice(from, to);
      return (
        kind === "date" &&
        words.some((word) => word.start === start) &&
        words.some(({ plain }) => MONTHS.some((month) => plain.length > 2 && month.toLowerCase().startsWith(plain)))
      );
    });
  // "Open" stays a word, although a client is called Open Skies.
  const names = mentions
    .filter(
      ({ start, end, match }) =>
        match === "whole" || match === "number" || !nameWords(message.slice(start, end)).every(isOrdinary),
    )
    .filter((mention) => !isInADate(mention))
    .map(({ start, end, entity_type }) => ({ start, end, kind: entity_type }));
  const contacts = [...message.matchAll(CONTACT)].map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    kind: "contact",
  }));

  const rank = ({ kind }: Span): number => LIKELIEST_FIRST.indexOf(kind) + 1 || LIKELIEST_FIRST.length + 1;
  const merged: Span[] = [];
  const all = [...names, ...contacts, ...valueSpans(context, lexicon)];
  for (const span of all.sort((a, b) => a.start - b.start || b.end - a.end || rank(a) - rank(b))) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

/** Runs of words that all come from one category value, or from one label that the user was shown. */
function valueSpans({ message, categories, open_question, current_context }: Context, { knows }: Lexicon): Span[] {
  const shown = [
    ...(open_question?.about ? open_question.options.map(({ choice }) => choice) : []),
    ...current_context.records,
  ];
  const values = [
    ...Object.entries(categories).flatMap(([kind, all]) => all.map((text) => ({ kind, text }))),
    ...shown.flatMap(({ entity_type: kind, id, label }) => [id, label].map((text) => ({ kind, text }))),
  ];
  const typed = splitWords(message).filter(({ key }) => key !== "and");
  return values.flatMap(({ kind, text }) => {
    const own = nameWords(text);
    const runs = [[]] as (typeof typed)[];
    for (const word of typed) {
      if (own.includes(word.key)) runs.at(-1)?.push(word);
      else if (runs.at(-1)?.length) runs.push([]);
    }
    return runs.flatMap((run) => {
      const telling = run.filter(({ key }) => !isFunctionWord(key));
      const [first, last] = [telling[0], telling.at(-1)];
      const tells = run.length >= own.length || !telling.every(({ key }) => !/\d/.test(key) && knows(key));
      return first && last && tells ? { start: first.start, end: last.end, kind } : [];
    });
  });
}
