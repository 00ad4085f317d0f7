import type { Filter } from "../../contracts/query.ts";

/** A hall that is not a bare number is left as it was written. */
export const hallName = (hall: string): string => (/^\d/.test(hall) ? `hall ${hall}` : hall);

/** A person's day: where they appear, and the hearings of the matters that they are on. */
export const waysInDayOf = (person: string): Filter[][] =>
  ["counsel_id", "lawyer_id"].map((field) => [{ field, values: [person] }]);

export const inDayOf = (person: string): Filter => ({ field: "any", of: waysInDayOf(person) });
