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
  {
    release: "1",
    difference: /import source\/lake-chambers .*(was "next_purpose", is "stage"|changes\[1\]\.(updated|unchanged))/,
    why: "A register's stage was kept only as its next hearing's purpose, and was lost where there was no next date. The matter now has it too.",
  },
  {
    release: "1",
    difference: /^POST \/mcp as pedro: .*\.result\.(count: was 1, is 2|rows: had 1 items, has 2)$/,
    why: "A search passed over categories, so one for “vessel” missed the hearing whose purpose is the arrest of a vessel.",
  },
];
