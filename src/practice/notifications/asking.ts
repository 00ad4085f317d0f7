import type { Digest, Row } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";

/** Runs one of the Dock's own tools as the user who is being told, and gives its rows in full. */
export type Ask = (tool: string, params: Params) => Promise<Digest>;

export const rowsOf = ({ sections }: Digest, record: string): Row[] =>
  sections.flatMap(({ read: { query, rows } }) =>
    query.record === record ? rows.map((row) => ({ ...row, record })) : [],
  );

/** The mark on a hearing in someone's diary at which they do not appear themselves. */
export function whoElse({ counsel_id, counsel }: Row, userId: string): string {
  if (counsel_id === userId) return "";
  return counsel_id ? `${counsel} appears` : "No counsel yet";
}
