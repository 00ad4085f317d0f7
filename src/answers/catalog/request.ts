import type { Params, ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";

export type RequestField =
  | Field
  /** A length of time: `{ count: 30, unit: "days" }`. */
  | { type: "span"; label: string }
  /** It may be several days. */
  | { type: "date"; label: string; isPeriod: true }
  /** It is a day that has come, so "Friday" is the last one. */
  | { type: "date"; label: string; looksBack: true }
  /** Its options are fields of this record type, and go by their words. */
  | (Field & { fieldsOf: string });

/** What a message says, in a request's terms. */
export interface Said {
  /** Conditions on the request's record, as a query tool takes them. */
  where: Params;
  /** A value for each field of the request that was spoken of. */
  values: Params;
}

export interface Circumstances {
  today: string;
  /** The words that make the request, as typed. */
  text: string;
  /** The names in those words that fill no field. */
  otherNames: string[];
  /** Whether it puts right the change that the last turn proposed. */
  amends: boolean;
}

/** One kind of thing that a message can ask for. The parser fills it in, and knows no tool by name. */
export interface Request {
  /** As a lesson writes it. */
  name: string;
  /** Requests of one act share what is learnt about them: "add", "catch_up". */
  act: string;
  /** The record type that it is about. Its fields' words are the request's too. */
  record?: RecordType;
  /** It takes conditions on that record. A question also takes a measure, groups and an order. */
  takes?: "conditions" | "question";
  fields?: Record<string, RequestField>;
  /** It changes something, so a person reads a card before anything follows from it. */
  isChange?: true;
  /** It only looks for words, and its answer says which. */
  isSearch?: true;
  plan(said: Said, circumstances: Circumstances): Plan;
  /** The reverse of `plan`, for a call that this request makes. */
  recall?(intent: ToolIntent, today: string): Said | undefined;
}

/** Several requests of one message, as one plan. Undefined when they cannot go together. */
export type Together = (intents: ToolIntent[]) => ToolIntent | undefined;

/** All that can be asked of one catalog in words. */
export interface Requests {
  all: Request[];
  together: Together;
  /** The reverse of `together`. */
  apart(intent: ToolIntent): ToolIntent[];
}
