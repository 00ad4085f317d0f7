import { isFunctionWord, sensesOf } from "../lexicon.ts";
import type { Tag } from "../sense.ts";
import { followsABreak, type Token, typedText } from "../tokens.ts";

const ARTICLES = ["the", "a", "an", "any", "our", "word", "anything", "something", "about", "that"];
const INSIDE_A_TOPIC = ["of", "the", "to"];

const hasCue = ({ senses }: Tag, ...cues: string[]): boolean =>
  senses.some((sense) => sense.kind === "cue" && cues.includes(sense.cue));

/** Words to look for: those in quotation marks, after "mentioning", or before "ka zikr". They end where a condition could start. */
export function tagFreeText(tokens: Token[], message: string, known: Tag[]): Tag[] {
  const tag = (from: number, to: number, cost: number): Tag[] =>
    to > from
      ? [
          {
            from,
            to,
            cost,
            senses: [{ kind: "text", text: typedText(tokens.slice(from, to)).replace(/^['‘]|['’]$/g, "") }],
          },
        ]
      : [];
  const endsATopic = (index: number): boolean => {
    const plain = tokens[index]?.plain ?? "";
    const isShaping = sensesOf(plain).some(
      (sense) =>
        (sense.kind === "record" && !sense.implied && /s$/.test(plain)) ||
        (sense.kind === "verb" && sense.record === "notes") ||
        (sense.kind === "cue" && ["except", "no", "not", "only", "thanks"].includes(sense.cue)),
    );
    const isDated = known.some(({ from, senses }) => from === index && senses.some(({ kind }) => kind === "date"));
    return (
      isShaping ||
      isDated ||
      ["please", "anywhere", "wala", "due", "assigned", "pending"].includes(plain) ||
      (isFunctionWord(plain) && !INSIDE_A_TOPIC.includes(plain))
    );
  };

  const quoted = [...message.matchAll(/["“]([^"“”]+)["”]|(?<!\w)['‘]([^'‘’]+)['’](?!\w)/g)].flatMap(
    ({ 0: quote, index }) =>
      tag(
        tokens.findIndex(({ start }) => start >= index),
        tokens.findLastIndex(({ end }) => end <= index + quote.length) + 1,
        0.95,
      ),
  );
  const searched = known
    .filter(({ from, to }) => /^(search|look|find)/.test(tokens[from]?.plain ?? "") && to === from + 1)
    .flatMap(({ to }) => {
      const at = tokens.findIndex(
        ({ plain }, index) => index > to && plain === "for" && /^(notes|tasks)$/.test(tokens[index - 1]?.plain ?? ""),
      );
      return at < 0 ? [] : [{ from: at, to: at + 1, cost: 1, senses: [{ kind: "cue", cue: "about" } as const] }];
    });
  // "Search notes garnishee" has no word between the two.
  const isTerse =
    tokens[0]?.plain === "search" &&
    /^(notes|tasks)$/.test(tokens[1]?.plain ?? "") &&
    tokens.length > 2 &&
    !tokens.slice(2).some((_, index) => endsATopic(index + 2));
  const following = [...known, ...searched]
    .filter(
      (cue) =>
        hasCue(cue, "mention", "about") &&
        !known.some((other) => other.to === cue.to && other.from < cue.from && hasCue(other, "instead", "catchUp")),
    )
    .flatMap((cue) => {
      let from = cue.to;
      while (ARTICLES.includes(tokens[from]?.plain ?? "")) from++;
      let to = from;
      while (tokens[to] && !endsATopic(to) && (to === from || !followsABreak(tokens[to] as Token))) to++;
      while (to > from && INSIDE_A_TOPIC.includes(tokens[to - 1]?.plain ?? "")) to--;
      return tag(from, to, hasCue(cue, "mention") ? 0.85 : 1.15);
    });
  const preceding = known
    .filter((cue) => hasCue(cue, "mentionAfter"))
    .flatMap(({ from: to }) => {
      let from = to;
      while (
        from > 0 &&
        !endsATopic(from - 1) &&
        !sensesOf(tokens[from - 1]?.plain ?? "").some(({ kind }) => kind === "filler" || kind === "cue")
      )
        from--;
      return tag(from, to, 1.15);
    });
  return [
    ...searched.map((cue) => ({ ...cue, cost: 1.01 })),
    ...(isTerse ? tag(2, tokens.length, 1.5) : []),
    ...quoted,
    ...following,
    ...preceding,
  ];
}
