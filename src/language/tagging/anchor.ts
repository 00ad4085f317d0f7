import type { Mention } from "../../contracts/context.ts";
import type { Range } from "../../contracts/query.ts";
import type { Lean } from "../periods.ts";
import type { Span } from "../tokens.ts";

export type Unit = "day" | "week" | "month" | "year";

/** A span that holds a value. Anchors overlap: "March" is a month, and part of a client's name. */
export type Anchor = Span & {
  /** Its entity or its field is one that lessons do not name. */
  isUntaught?: boolean;
} & (
    | { kind: "name"; entity: string; match: Mention["match"] | "unknown"; isUnique: boolean; text: string }
    /** `isPartial`: only some words of the values were typed. */
    | { kind: "category"; field: string; values: string[]; isPartial: boolean }
    /** More than one range means that the words are ambiguous: "next Friday". */
    | { kind: "date"; ranges(lean: Lean): Range[] }
    | { kind: "time"; range: Range }
    /** `exact`: a bare number, with no "more than" or the like. */
    | { kind: "quantity"; unit: "money" | "hours" | "percent" | "plain"; range: Range; exact?: string }
    /** "More than 90 days". */
    | { kind: "duration"; unit: Unit; range: Range; exact?: string }
  );

export type AnchorOf<Kind extends Anchor["kind"]> = Extract<Anchor, { kind: Kind }>;
