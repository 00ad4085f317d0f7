import { followsABreak, type Span, type Token } from "../../language/tokens.ts";
import { type Choose, NOT_BEGUN, NOTHING, type Option } from "./choice.ts";
import type { Clause } from "./clause.ts";

const JOINING = new Set("and also aur plus then n along but as while phir saath tatha".split(" "));
const MOST_CLAUSES = 3;
const SHORTEST = 1;

/** Where a message that makes several requests divides. */
export function split(whole: Clause, choose: Choose): Span[] {
  const { tokens } = whole;
  const spans: Span[] = [];
  const mayDivide = (token: Token, at: number): boolean =>
    /\.\s/.test(token.gap) ||
    (at < (whole.dictation?.from ?? Infinity) &&
      (JOINING.has(token.plain) || followsABreak(token) || /[&+]/.test(token.gap)));
  let from = 0;
  while (spans.length < MOST_CLAUSES - 1) {
    const start = from;
    const options = whole.once(`split ${start}`, () =>
      tokens.flatMap((token, at) => (at >= start + SHORTEST && mayDivide(token, at) ? optionAt(whole, start, at) : [])),
    );
    const at = options.length ? choose<number | undefined>([NOTHING, ...options], NOT_BEGUN) : undefined;
    if (at === undefined) break;
    spans.push({ from, to: at });
    from = at;
  }
  return [...spans, { from, to: tokens.length }];
}

function optionAt(whole: Clause, start: number, at: number): Option<number> {
  const kindsOf = (from: number, to: number): string[] => [
    ...new Set(
      whole.units.filter((unit) => unit.from >= from && unit.from < to).flatMap(({ kinds }) => kinds.slice(0, 2)),
    ),
  ];
  const [left, right] = [kindsOf(start, at), kindsOf(at, whole.tokens.length)];
  const sizeOf = (length: number): number => Math.min(Math.ceil(Math.log2(length + 1)), 4);
  const evidence = [
    ...whole.around({ from: at, to: at }),
    `gap ${whole.tokens[at]?.gap.trim()} ${whole.wordAt(at)}`,
    `gap ${whole.tokens[at]?.gap.trim()}`,
    `third ${whole.wordAt(at + 1)} ${whole.wordAt(at + 2)}`,
    `sizes ${sizeOf(at - start)} ${sizeOf(whole.tokens.length - at)}`,
    `again ${start > 0}`,
    ...left.map((kind) => `left ${kind}`),
    ...right.map((kind) => `${left.includes(kind) ? "both" : "right"} ${kind}`),
  ];
  return {
    result: at,
    claims: [{ role: "shape", field: "split", value: at }],
    terms: [
      ["split", evidence],
      ["split", whole.words],
    ],
  };
}
