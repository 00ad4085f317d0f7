interface Correction {
  release: string;
  /** Matches the line that the failing test prints. */
  difference: RegExp;
  /** Why the release's result was wrong. */
  why: string;
}

/** A corrected wrong result is no break. Recordings are never edited, so each such result is listed here. */
export const CORRECTIONS: Correction[] = [
  {
    release: "1",
    difference: /^GET \/v1\/records\/notes as pedro: body\.rows\[[01]\]\./,
    why: "Notes of one day came in the order of their random ids, and now come in the order in which they were written.",
  },
];
