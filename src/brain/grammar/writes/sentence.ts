import type { Context } from "../../../contracts/context.ts";
import type { SenseOf, Tag } from "../../../language/sense.ts";
import { tagMessage } from "../../../language/tagging/tag.ts";
import type { Token } from "../../../language/tokens.ts";

/** The tokens from `from` up to `to`. */
export interface Span {
  from: number;
  to: number;
}

const BEFORE_TEXT = /^[\s.)]*[:,;\-–—]*\s*/;
const AFTER_TEXT = /^[.!?)\]"”]*/;
const QUOTED = /^["“'‘](.+)["”'’]\.?$/s;

/** A message that may ask for a change. Only a note runs past the words that are tagged. */
export class Sentence {
  readonly tokens: Token[];
  private readonly tags: Tag[];

  constructor(readonly context: Context) {
    const { tokens, tags } = tagMessage(context);
    this.tokens = tokens;
    this.tags = tags;
  }

  /** Each span with a sense of this kind, that starts at `from` or, without it, anywhere. */
  senses<Kind extends "name" | "date" | "time">(kind: Kind, from?: number): (Span & SenseOf<Kind>)[] {
    return this.tags
      .filter((tag) => from === undefined || tag.from === from)
      .flatMap(({ from, to, senses }) =>
        senses.filter((sense): sense is SenseOf<Kind> => sense.kind === kind).map((sense) => ({ ...sense, from, to })),
      );
  }

  slice({ from, to }: Span): Token[] {
    return this.tokens.slice(from, to);
  }

  /** A span exactly as it was typed, with its own punctuation and without the quotation marks around it. */
  typed(span: Span): string {
    const { message } = this.context;
    const [first, last, next] = [this.tokens[span.from], this.tokens[span.to - 1], this.tokens[span.to]];
    if (!first || !last) return "";
    const start = first.start - first.gap.replace(BEFORE_TEXT, "").length;
    const end = next ? last.end + (AFTER_TEXT.exec(next.gap)?.[0].length ?? 0) : message.length;
    const text = message.slice(start, end).trim();
    const inner = QUOTED.exec(text)?.[1];
    return inner && !/["“”]/.test(inner) ? inner.trim() : text;
  }
}

export const isWithin = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** Those that no longer one contains. */
export const longest = <Found extends Span>(spans: Found[]): Found[] =>
  spans.filter((span) => !spans.some((other) => isWithin(span, other) && !isWithin(other, span)));
