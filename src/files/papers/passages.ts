import { printable } from "../../contracts/printable.ts";

// Cuts a page into the passages that are searched and quoted.

/** In characters. Three of the longest, with their sources, fit in one reply. */
export const LONGEST_PASSAGE = 660;
const USUAL = 500;
/** No page of print has more. */
const LONGEST_PAGE = 100_000;

/** "12.", "4.2", "(b)", "iv)", at the start of a line. */
const NUMBERED = /^(?:\d{1,3}(?:\.\d{1,2})+\.?|\d{1,3}[.)]|[A-Z]\.|(?:Clause|Article|Section) \d+)\s/;
const SUBCLAUSE = /^\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)\s/;
const STOP = /[.?!]["'”’)\]]*$/;
const ABBREVIATION =
  /(?:\b(?:\p{L}|Mrs?|Ms|Dr|Sh|Smt|Rs|Nos?|Ltd|Pvt|Co|vs|Adv|Sr|Ld|Ex|Sec|Art|viz)|^\d{1,3}(?:\.\d+)*)\.$/iu;

/** How much it hurts to end a passage after the word `before`, where `gap` and then `after` follow. */
function costOfEnding(before: string, gap: string, after: string): number {
  const endsSentence = STOP.test(before) && !ABBREVIATION.test(before) && !/^\p{Ll}/u.test(after);
  const endsLine = gap.includes("\n");
  const opensParagraph = gap.includes("\n\n") || (endsLine && NUMBERED.test(after));
  if (opensParagraph && (endsSentence || STOP.test(before))) return 0;
  if (endsSentence) return endsLine ? 0.6 : 1.2;
  // What ends a paragraph with no stop is a heading, or leads into a list.
  if (opensParagraph || (endsLine && SUBCLAUSE.test(after))) return 1.5;
  if (before.endsWith(";")) return 1.8;
  return before.endsWith(",") ? 3 : endsLine ? 3.5 : 5;
}

const tidy = (text: string): string =>
  printable(
    text
      .slice(0, LONGEST_PAGE)
      .replace(/\r\n?/g, "\n")
      .replace(/[^\S\n]+/g, " "),
  )
    .replace(/[\p{Cs}\p{Co}\u00ad\u200b]/gu, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/ *\n */g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** End to end they are the page's text. They are cut where that costs least, as a typesetter breaks lines. */
export function toPassages(page: string): string[] {
  const text = tidy(page);
  const ends = [{ at: 0, total: 0, from: 0 }];
  for (const { 0: whole, 1: word = "", 2: gap = "", index } of text.matchAll(/(\S{1,200})(\s*)/gu)) {
    const at = index + whole.length;
    const cost = at === text.length ? 0 : costOfEnding(word, gap, text.slice(at, at + 16));
    const best = { at, total: Number.POSITIVE_INFINITY, from: ends.length - 1 };
    for (
      let from = ends.length - 1, start = ends[from];
      start && at - start.at <= LONGEST_PASSAGE;
      start = ends[--from]
    ) {
      const total = start.total + cost + ((at - start.at - USUAL) / USUAL) ** 2 * 1.5;
      if (total < best.total) Object.assign(best, { total, from });
    }
    ends.push(best);
  }
  const passages: string[] = [];
  for (let end = ends.at(-1); end?.at; end = ends[end.from]) passages.unshift(text.slice(ends[end.from]?.at, end.at));
  return passages;
}
