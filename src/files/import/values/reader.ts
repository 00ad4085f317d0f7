import type { DateOrder } from "../../../contracts/imports.ts";

export interface ReadingRules {
  dateOrder: DateOrder;
  timeZone: string;
  /** A file is typed by people, unless it is an export of Atlas's own, whose text means just what it says. */
  origin?: "typed" | "export";
}

/** Why a cell cannot be read, in words that follow its quoted text. */
export interface Unreadable {
  why: string;
}

/** Reads a cell that is not empty. Null means that it stands for nothing, as "N/A" does. */
export type Reader = (text: string, rules: ReadingRules) => string | null | Unreadable;

const unless =
  (nothing: RegExp, isText = false) =>
  (read: Reader): Reader =>
  (text, rules) =>
    nothing.test(text) && !(isText && rules.origin === "export") ? null : read(text, rules);

/** For text and ids, where "NA" and "Nil" may be somebody. */
export const orNothing: (read: Reader) => Reader = unless(/^(?:[-–—]+|n\/a|null)$/i, true);

const NIL = /^(?:[-–—]+|n[/.]?a\.?|null|nil|none)$/i;

export const isNil = (text: string): boolean => NIL.test(text);

/** For dates, amounts and the like, where they cannot. */
export const orNil: (read: Reader) => Reader = unless(NIL);

/** Whether a cell can be read at all, with its day or its month first. */
export const fits = (read: Reader, text: string): boolean =>
  (["day-first", "month-first"] as const).some((dateOrder) => {
    const value = read(text, { dateOrder, timeZone: "UTC" });
    return value === null || typeof value === "string";
  });
