import type { Token } from "../tokens.ts";

export const DASH = /^\s*[-–—]\s*$/;
const TIGHT_PUNCTUATION = /^[-/.:,]$/;
/** How many words may stand before a date and belong to it: "no later than the". */
const LONGEST_LEAD = 6;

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

  /** Where each match of the pattern starts that ends just before this token, the shortest first. */
  startsBefore(pattern: RegExp, at: number): number[] {
    const starts: number[] = [];
    for (let from = at - 1; from >= Math.max(0, at - LONGEST_LEAD); from--)
      if (this.meets(this.match(pattern, from)?.to, at)) starts.push(from);
    return starts;
  }

  /** Whether one span ends where another starts. They may share a "the": "till the" and "the weekend". */
  meets(to: number | undefined, from: number): boolean {
    return to === from || (to === from + 1 && this.tokens[from]?.plain === "the");
  }
}

/** A pattern that matches whole tokens only, and never part of a longer number. */
export const whole = (source: string): RegExp => new RegExp(`(?<!\\d[/.:,])(?:${source})(?![^ /.:,-]|[/.:,]\\d)`, "y");
