import { PAPER_LIMITS, type Reading } from "../../../contracts/papers.ts";

export interface PageText {
  text: string;
  isOcr?: boolean;
  /** Something is on it, and no text could be made out. */
  isIllegible?: boolean;
}

/** An open file. Its pages count from 1. */
export interface Paper {
  pages: number;
  read(page: number): Promise<PageText>;
  close?(): void;
}

export type Fault = Exclude<Reading, "waiting" | "read" | "no_file">;

export class Unreadable extends Error {
  constructor(readonly fault: Fault) {
    super(fault);
  }
}

/** In characters. Text with no pages of its own is given some, so that a passage can be found again. */
const LONGEST_PAGE = 6000;
const USUAL_PAGE = 3000;

/** A paper from text in which a form feed ends a page. */
export function paginated(text: string): Paper {
  const pages: string[] = [];
  for (let rest of text.replace(/\f\s*$/, "").split("\f", PAPER_LIMITS.pages + 1)) {
    while (rest.length > LONGEST_PAGE && pages.length <= PAPER_LIMITS.pages) {
      const head = rest.slice(0, USUAL_PAGE);
      const ends = ["\n\n", "\n", ". ", " "].map((mark) => head.lastIndexOf(mark) + mark.length);
      const end = ends.find((at) => at > USUAL_PAGE / 2) ?? USUAL_PAGE;
      pages.push(rest.slice(0, end));
      rest = rest.slice(end);
    }
    pages.push(rest);
  }
  return { pages: pages.length, read: async (page) => ({ text: pages[page - 1] ?? "" }) };
}
