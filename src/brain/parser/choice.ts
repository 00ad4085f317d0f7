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
  /** What must be true of the reading if this is right. An option with no claim is right when no other is. */
  claims: Claim[];
}

/** How far a reading has come. */
export interface Progress {
  parts: Part[];
  /** The clause's words, and the choices that all later ones rest on. */
  setting: Evidence;
  /** The parts, as features. */
  soFar: Evidence;
}

// In a term, these stand for the evidence of the reading at hand, so that one option can serve every message.
export const SETTING: Evidence = [];
export const SO_FAR: Evidence = [];
export const filledIn = (evidence: Evidence, { setting, soFar }: Progress): Evidence =>
  evidence === SETTING ? setting : evidence === SO_FAR ? soFar : evidence;

export const NOT_BEGUN: Progress = { parts: [], setting: [], soFar: [] };

/** The term that nearly every option has: what it does, given the words and the frame. */
export const inSetting = (key: string): Term => [key, SETTING];

/** Parsing follows the weights, and training follows a lesson. */
export type Choose = <Result>(options: Option<Result>[], progress: Progress) => Result;

export const NOTHING: Option<undefined> = { result: undefined, terms: [], claims: [] };

/** An option that adds one part. */
export const adding = (part: Part, terms: Term[]): Option<Part> => ({ result: part, terms, claims: [part] });
