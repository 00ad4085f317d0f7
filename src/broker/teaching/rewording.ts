import { quote } from "../../answers/format.ts";
import { type Teaching, waysToSay } from "../../contracts/teaching.ts";
import { isWithin, phraseKey, phrasesIn, type Span } from "../../language/phrases.ts";

/** A message with the firm's own wordings replaced by what they mean. */
export interface Reworded {
  message: string;
  /** It was a saved question, which means the same on any page and after any other question. */
  isWhole: boolean;
  /** `at` is where the meaning stands in `message`. */
  taken: { id: string; said: string; meaning: string; at: number }[];
}

const QUOTED = /"[^"]*"|“[^”]*”/g;

const withoutCourtesy = (key: string): string => key.replace(/^(please|pls|kindly) | (please|pls|thanks)$/g, "");

/** Two admins who see different things can each teach one wording. Whoever sees both meanings is given neither. */
function meaningOf(teachings: Teaching[], kind: Teaching["kind"], keys: string[]): Teaching | undefined {
  const found = teachings.filter(
    (one) => one.kind === kind && waysToSay(one).some((wording) => keys.includes(phraseKey(wording))),
  );
  return found.every(({ meaning }) => meaning === found[0]?.meaning) ? found[0] : undefined;
}

/** The longest wording wins, and a meaning is not reworded again. Quotations and `names` stay as they were typed. */
export function reword(typed: string, teachings: Teaching[], names: Span[] = []): Reworded | undefined {
  const key = phraseKey(typed);
  const saved = meaningOf(teachings, "question", [key, withoutCourtesy(key)]);
  if (saved) {
    const { id, meaning } = saved;
    return { message: meaning, isWhole: true, taken: [{ id, said: typed, meaning, at: 0 }] };
  }

  const words = teachings.filter(({ kind }) => kind === "word");
  const wordings = new Set(words.flatMap(waysToSay).map(phraseKey));
  const longest = Math.max(0, ...[...wordings].map((wording) => wording.split(" ").length));
  const kept = [
    ...names,
    ...[...typed.matchAll(QUOTED)].map(({ 0: all, index }) => ({ start: index, end: index + all.length })),
  ];
  const spans = phrasesIn(typed, longest)
    .filter((span) => wordings.has(span.key) && !isInNumber(typed, span) && !kept.some((one) => isWithin(span, one)))
    .sort((a, b) => a.start - b.start || b.end - a.end);

  const taken: Reworded["taken"] = [];
  let [message, read] = ["", 0];
  for (const { start, end, key } of spans) {
    const word = start >= read && meaningOf(words, "word", [key]);
    if (!word) continue;
    message += typed.slice(read, start);
    taken.push({ id: word.id, said: typed.slice(start, end), meaning: word.meaning, at: message.length });
    message += word.meaning;
    read = end;
  }
  return taken.length > 0 ? { message: message + typed.slice(read), isWhole: false, taken } : undefined;
}

/** "WS" is no word in WS/12/2026. */
const isInNumber = (text: string, { start, end }: Span): boolean =>
  /\d[/-]$/.test(text.slice(0, start)) || /^[/-]\d/.test(text.slice(end));

/** A part of the reworded message, as it was typed. A note is kept in its author's words. */
export function asTyped({ message, taken }: Reworded, part: string): string {
  const start = message.indexOf(part);
  if (start < 0) return part;
  return taken
    .filter(({ at, meaning }) => at >= start && at + meaning.length <= start + part.length)
    .reduceRight(
      (text, { at, said, meaning }) => text.slice(0, at - start) + said + text.slice(at - start + meaning.length),
      part,
    );
}

export function wordRewording({ isWhole, taken }: Reworded): string {
  const readings = new Set(taken.map(({ said, meaning }) => `${isWhole ? "that" : quote(said)} as ${quote(meaning)}`));
  return `As your firm taught me, I took ${[...readings].join(" and ")}.`;
}
