import type { Sense, SenseOf, Tag } from "./sense.ts";
import type { Token } from "./tokens.ts";
import type { Cue } from "./vocabulary/cues.ts";

/** The tokens from `from` up to `to`. */
export type Span = Pick<Tag, "from" | "to">;

export const isCue = (sense: Sense, ...cues: Cue[]): boolean => sense.kind === "cue" && cues.includes(sense.cue);

/** All of a record's name, or its number. */
export const isFullName = (sense: Sense): boolean =>
  sense.kind === "name" && (sense.match === "whole" || sense.match === "number");

/** Neither a misspelling nor a stranger. */
export const isSureName = ({ match }: SenseOf<"name">): boolean => match !== "near" && match !== "unknown";

export const hasCue = ({ senses }: Tag, ...cues: Cue[]): boolean => senses.some((sense) => isCue(sense, ...cues));

export const hasKind = ({ senses }: Tag, ...kinds: Sense["kind"][]): boolean =>
  senses.some(({ kind }) => kinds.includes(kind));

export const lengthOf = ({ from, to }: Span): number => to - from;
export const covers = ({ from, to }: Span, index: number): boolean => from <= index && index < to;
export const isWithin = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const tokensUnder = (spans: Span[], tokens: Token[]): Token[] =>
  spans.flatMap(({ from, to }) => tokens.slice(from, to));
