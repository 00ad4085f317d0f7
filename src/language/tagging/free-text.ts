import { isFunctionWord, sensesOf } from "../lexicon.ts";
import type { Sense, Tag } from "../sense.ts";
import { hasCue, hasKind, isCue, lengthOf } from "../tags.ts";
import { followsABreak, type Token, unquotedText } from "../tokens.ts";

const COSTS = { mentioned: 0.85, quoted: 0.95, searchedFor: 1.01, about: 1.15, terse: 1.5 };
const QUOTATION = /["“]([^"“”]+)["”]|(?<!\w)['‘]([^'‘’]+)['’](?!\w)/g;
const SEARCH_VERB = /^(search|look|find)/;
const SEARCHABLE = ["notes", "tasks"];
const BEFORE_A_TOPIC = [
  "the",
  "a",
  "an",
  "any",
  "our",
  "word",
  "anything",
  "something",
  "about",
  "that",
  "mentioning",
  "regarding",
  "concerning",
  "containing",
  "words",
  "phrase",
  "term",
];
const INSIDE_A_TOPIC = ["of", "the", "to"];
const AFTER_A_TOPIC = ["please", "anywhere", "wala", "due", "assigned", "pending"];

type Topic = Omit<Tag, "senses">;

const wordAt = (tokens: Token[], index: number): string => tokens[index]?.plain ?? "";

/** Words to look for: those in quotation marks, after "mentioning", or before "ka zikr". */
export function tagFreeText(tokens: Token[], message: string, known: Tag[]): Tag[] {
  const searchCues = tagSearchedFor(tokens, known);
  const leading = [...known, ...searchCues].filter((tag) => introducesATopic(tag, known));
  const trailing = known.filter((tag) => hasCue(tag, "mentionAfter"));
  const topics = [
    ...terseTopic(tokens, known),
    ...quotations(tokens, message),
    ...leading.map((cue) => topicAfter(cue, tokens, known)),
    ...trailing.map((cue) => topicBefore(cue, tokens, known)),
  ];
  const asText = (topic: Topic): Tag => ({
    ...topic,
    senses: [{ kind: "text", text: unquotedText(tokens.slice(topic.from, topic.to)) }],
  });
  return [...searchCues, ...topics.filter((topic) => lengthOf(topic) > 0).map(asText)];
}

/** The "for" of "search notes for garnishee" means "about". */
function tagSearchedFor(tokens: Token[], known: Tag[]): Tag[] {
  const verbs = known.filter((tag) => lengthOf(tag) === 1 && SEARCH_VERB.test(wordAt(tokens, tag.from)));
  return verbs.flatMap(({ to }): Tag[] => {
    const at = tokens.findIndex(
      ({ plain }, index) => index > to && plain === "for" && SEARCHABLE.includes(wordAt(tokens, index - 1)),
    );
    return at < 0 ? [] : [{ from: at, to: at + 1, cost: COSTS.searchedFor, senses: [{ kind: "cue", cue: "about" }] }];
  });
}

/** "Mentioning" and "about", but not the end of "what about" or "tell me about". */
const introducesATopic = (cue: Tag, known: Tag[]): boolean =>
  hasCue(cue, "mention", "about") &&
  !known.some((other) => other.to === cue.to && other.from < cue.from && hasCue(other, "instead", "catchUp"));

/** "Search notes garnishee" has no word between the two. */
function terseTopic(tokens: Token[], known: Tag[]): Topic[] {
  if (wordAt(tokens, 0) !== "search" || !SEARCHABLE.includes(wordAt(tokens, 1))) return [];
  const isOneTopic = !tokens.some((_, index) => index >= 2 && endsATopic(index, tokens, known));
  return isOneTopic ? [{ from: 2, to: tokens.length, cost: COSTS.terse }] : [];
}

const quotations = (tokens: Token[], message: string): Topic[] =>
  [...message.matchAll(QUOTATION)].map(({ 0: quote, index }) => ({
    from: tokens.findIndex(({ start }) => start >= index),
    to: tokens.findLastIndex(({ end }) => end <= index + quote.length) + 1,
    cost: COSTS.quoted,
  }));

/** The "reference to" of "search the notes for any reference to the surveyor". */
const introducesAgain = (at: number, tokens: Token[]): boolean =>
  /^((references?|referring|refers?|relating|related) to|(mentions?|talk|discussion|record|sign) of|(entry|entries|notes?|details) (on|about))$/.test(
    `${wordAt(tokens, at)} ${wordAt(tokens, at + 1)}`,
  );

/** "Notes mentioning the stay of execution". */
function topicAfter(cue: Tag, tokens: Token[], known: Tag[]): Topic {
  let from = cue.to;
  while (
    BEFORE_A_TOPIC.includes(wordAt(tokens, from)) ||
    introducesAgain(from, tokens) ||
    introducesAgain(from - 1, tokens)
  )
    from++;
  const end = tokens.findIndex(
    (token, index) => index >= from && (endsATopic(index, tokens, known) || (index > from && followsABreak(token))),
  );
  let to = end < 0 ? tokens.length : end;
  while (to > from && INSIDE_A_TOPIC.includes(wordAt(tokens, to - 1))) to--;
  return { from, to, cost: hasCue(cue, "mention") ? COSTS.mentioned : COSTS.about };
}

/** "Stay order ka zikr", "where the sale deed is mentioned". */
function topicBefore({ from: to }: Tag, tokens: Token[], known: Tag[]): Topic {
  const isSmallWord = (word: string): boolean => sensesOf(word).some(({ kind }) => kind === "filler" || kind === "cue");
  let from = to;
  while (from > 0 && !endsATopic(from - 1, tokens, known) && !isSmallWord(wordAt(tokens, from - 1))) from--;
  return { from, to, cost: COSTS.about };
}

/** A topic ends where a condition could start. */
function endsATopic(index: number, tokens: Token[], known: Tag[]): boolean {
  const word = wordAt(tokens, index);
  return (
    AFTER_A_TOPIC.includes(word) ||
    (isFunctionWord(word) && !INSIDE_A_TOPIC.includes(word)) ||
    sensesOf(word).some((sense) => shapesTheQuery(sense, word)) ||
    known.some((tag) => tag.from === index && hasKind(tag, "date"))
  );
}

/** "Matters", "written", "except". */
function shapesTheQuery(sense: Sense, word: string): boolean {
  if (sense.kind === "record") return !sense.implied && word.endsWith("s");
  if (sense.kind === "verb") return sense.record === "notes";
  return isCue(sense, "except", "no", "not", "only", "thanks");
}
