import type { Part } from "./reading.ts";

// A reading is made by a series of choices. Each option's score adds up weights, one for each pair of a key, which says
// what the option does, and a feature of the message.

/** Features of a message, such as its words or those beside a name. */
export type Evidence = readonly string[];

export type Term = readonly [key: string, evidence: Evidence];

/** As much of a part as an option settles. A text's span is settled one end at a time. */
export type Claim = Pick<Part, "role" | "field"> & Partial<Part> & { from?: number; to?: number };

export interface Option<Result> {
  result: Result;
  terms: Term[];
  /** Further terms, which rest on the choices made so far. They are apart so that the others are added up once. */
  more?: Term[];
  /** What must be true of the reading if this is right. An option with no claim is right when no other is. */
  claims: Claim[];
}

/** Parsing follows the weights, and training follows a lesson. `parts` are those chosen so far. */
export type Choose = <Result>(options: Option<Result>[], parts: Part[]) => Result;

export const NOTHING: Option<undefined> = { result: undefined, terms: [], claims: [] };

/** An option that adds one part. */
export const adding = (part: Part, terms: Term[]): Option<Part> => ({ result: part, terms, claims: [part] });
