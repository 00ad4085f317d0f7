import type { Mention } from "../contracts/context.ts";
import type { Range } from "../contracts/query.ts";
import type { Cue } from "./vocabulary/cues.ts";

/** Which way a date with no year, or a bare weekday, is taken. */
export type Lean = "past" | "nearest" | "future";

/** One thing that a span of words can mean. */
export type Sense =
  | { kind: "filler"; opens?: true }
  | { kind: "cue"; cue: Cue }
  /** `implied`: a verb such as "listed", which does not name the record. */
  | { kind: "record"; record: string; implied?: true }
  /** An option, a flag, or values of a category. `partial`: only some words of the value were typed. */
  | { kind: "value"; record: string; field: string; values?: string[]; not?: true; partial?: true }
  | { kind: "field"; record: string; field: string }
  | { kind: "verb"; record: string; field: string }
  | { kind: "measure"; record: string; measure: string }
  /** "unknown": it has the look of a name, and fits no record that the caller can see. */
  | { kind: "name"; entity: string; match: Mention["match"] | "unknown"; text: string }
  | { kind: "text"; text: string }
  | { kind: "page"; route: string }
  /** More than one range means that the words are ambiguous: "next Friday". */
  | { kind: "date"; ranges(lean: Lean): Range[] }
  | { kind: "time"; range: Range }
  /** `exact`: a bare number, with no "more than" or the like. */
  | { kind: "quantity"; unit: "money" | "plain"; range: Range; exact?: string }
  /** "More than 90 days", as a range of the days on which such a stretch began. */
  | { kind: "duration"; since: Range };

export type SenseOf<Kind extends Sense["kind"]> = Extract<Sense, { kind: Kind }>;

/** The tokens from `from` up to `to`, and what they can mean. Tags overlap; a reading picks those that tile the message. */
export interface Tag {
  from: number;
  to: number;
  /** 1 for a sure span, and more for a doubtful one. The cheapest reading wins. */
  cost: number;
  senses: Sense[];
}
