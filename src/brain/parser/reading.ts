import type { Request } from "../../answers/catalog/request.ts";
import type { Span } from "../../language/tokens.ts";

/** One thing that a message says. */
export interface Part {
  /**
   * A condition; a value to write or to pass; a fact asked for; a measure, group or order; or that there is, or is
   * not, a related record, whose name is then the field.
   */
  role: "where" | "set" | "show" | "shape" | "related";
  /** The related record type that has the field, if the request's own has not. */
  record?: string;
  field: string;
  value?: unknown;
  /** A condition may exclude, pick out a share, or be one side of a comparison. */
  mode?: "not" | "share" | "compare";
  /** Words of the message, kept as typed; a value that was recognised there; or the page or the last turn. */
  source?: "text" | "anchor" | "page" | "earlier";
  /** The words that it came from. */
  span?: Span;
}

/** One way to understand a clause. */
export interface Reading {
  request: Request;
  parts: Part[];
  /** Whether it goes on from the last turn, or from the clause before. */
  follows: boolean;
}

export const isSameValue = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

export const isSameSlot = (one: Pick<Part, "role" | "record" | "field">, other: typeof one): boolean =>
  one.role === other.role && one.field === other.field && one.record === other.record;

export const isSamePart = (one: Part, other: Part): boolean =>
  isSameSlot(one, other) && one.mode === other.mode && isSameValue(one.value, other.value);

export const shapeOf = (parts: Part[], field: string, record?: string): unknown =>
  parts.find((part) => part.role === "shape" && part.field === field && part.record === record)?.value;
