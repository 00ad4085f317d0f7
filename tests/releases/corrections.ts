interface Correction {
  release: string;
  /** Matches the line that the failing test prints. */
  difference: RegExp;
  /** Why the release's result was wrong. */
  why: string;
}

/** A corrected wrong result is no break. Recordings are never edited, so each such result is listed here. */
export const CORRECTIONS: Correction[] = [];
