import type { Token } from "../tokens.ts";

export const DASH = /^\s*[-–—]\s*$/;
const TIGHT_PUNCTUATION = /^[-/.:,]$/;

function separator(gap: string): string {
  if (TIGHT_PUNCTUATION.test(gap)) return gap;
  return DASH.test(gap) ? " - " : " ";
}

/** The tokens' plain words as one string, for patterns. Tight punctuation stays, as in 05/08/2026 and 1,25,000. */
export class Line {
  private readonly text: string;
  private readonly starts: number[] = [];
  private readonly ends = new Map<number, number>();

  constructor(readonly tokens: Token[]) {
    let text = "";
    tokens.forEach(({ gap, plain }, index) => {
      if (index) text += separator(gap);
      this.starts.push(text.length);
      text += plain;
      this.ends.set(text.length, index + 1);
    });
    this.text = text;
  }

  /** Matches a pattern made by `whole` at one token. `to` is the token after the match. */
  match(pattern: RegExp, from: number): { groups: string[]; to: number } | undefined {
    const start = this.starts[from];
    if (start === undefined) return undefined;
    pattern.lastIndex = start;
    const found = pattern.exec(this.text);
    const to = found && this.ends.get(pattern.lastIndex);
    return found && to ? { groups: found.slice(1).map((group) => group ?? ""), to } : undefined;
  }
}

/** A pattern that matches whole tokens only, and never part of a longer number. */
export const whole = (source: string): RegExp => new RegExp(`(?<!\\d[/.:,])(?:${source})(?![^ /.:,-]|[/.:,]\\d)`, "y");

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const OTHER_NUMBERS: Record<string, number> = {
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  fifty: 50,
  sixty: 60,
  ninety: 90,
  once: 1,
  twice: 2,
  thrice: 3,
  dozen: 12,
  couple: 2,
  ek: 1,
  teen: 3,
  paanch: 5,
  das: 10,
};

export const NUMBER_WORD = [...NUMBER_WORDS, ...Object.keys(OTHER_NUMBERS)].join("|");
export const SMALL_NUMBER = `\\d{1,3}|${NUMBER_WORD}`;

export function numberOf(word: string): number {
  if (/^\d/.test(word)) return Number(word);
  return OTHER_NUMBERS[word] ?? (NUMBER_WORDS.indexOf(word) + 1 || 1);
}
