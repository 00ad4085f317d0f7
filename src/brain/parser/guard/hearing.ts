import type { Accounting } from "../../../contracts/context.ts";
import { covers, overlaps, type Span } from "../../../language/tokens.ts";
import type { Clause } from "../clause.ts";
import type { Situation } from "../draft.ts";
import type { ReadClause } from "../parse.ts";
import type { Weights } from "../weights.ts";
import type { Call, Ground } from "./grounds.ts";
import { type Opinion, partsIn } from "./opinion.ts";

/** A plan beside its message: all that a check looks at. */
export interface Hearing {
  clause: Clause;
  situation: Situation;
  /** The plan's calls, then the steps that it takes ids from. */
  calls: Call[];
  accounting: Accounting;
  opinion: Opinion;
  weights: Weights;
  /** Whether a value is an id that a step found. */
  wasFound(value: unknown): boolean;
}

/** Each gives its objections, with the user's words in quotes. */
export type Check = (hearing: Hearing) => string[];

/** How sure the parser must be to overrule a plan, to miss a condition in it, to let it pass over a value, to excuse it from a rule, and to bear out a part with no label. */
export const CHANCE = { overrules: 0.6, misses: 0.2, passesOver: 0.85, excuses: 0.5, bearsOut: 0.2 };

export const quoted = ({ clause }: Hearing, span: Span): string => `"${clause.textOf(span)}"`;
export const placeOf = ({ span, label }: Ground): Span | undefined => span ?? label;

export const isClaimed = ({ calls }: Hearing, span: Span): boolean =>
  partsIn(calls).some((part) => part.span && overlaps(part.span, span));

export const gapBetween = (one: Span, other: Span): number => Math.max(one.from - other.to, other.from - one.to, 0);

/** Each place at which the message has these words. */
export function spansOf(words: string, { message, tokens }: Clause): Span[] {
  const spans: Span[] = [];
  for (let start = message.indexOf(words); words && start >= 0; start = message.indexOf(words, start + 1)) {
    const inside = tokens.flatMap((token, at) => (token.start >= start && token.end <= start + words.length ? at : []));
    if (inside[0] !== undefined) spans.push({ from: inside[0], to: inside[0] + inside.length });
  }
  return spans;
}

export const isAmong = (phrases: string[] = [], at: number, clause: Clause): boolean =>
  phrases.some((words) => spansOf(words, clause).some((span) => covers(span, at)));

export const hasCue = (clause: Clause, at: number, ...cues: string[]): boolean =>
  cues.some((cue) => clause.unitAt(at)?.kinds.includes(`cue:${cue}`));

export const isMy = (clause: Clause, at: number): boolean =>
  hasCue(clause, at, "me") && /^m(y|ine|er[aei])$/.test(clause.tokens[at]?.plain ?? "");

/** The plan as the parser's own checks take it. */
export function asRead({ clause, calls }: Hearing): ReadClause[] {
  const parts = partsIn(calls);
  const follows = parts.some(({ source }) => source === "earlier");
  return calls.map(({ request }) => ({ clause, request, parts, follows, amends: false }));
}
