import type { Call } from "../../../broker/executors.ts";
import { read } from "../../../broker/reads/read.ts";
import { withUnrecorded } from "../../../broker/reads/unrecorded.ts";
import type { Digest } from "../../../contracts/read.ts";
import { permissionsFor } from "../../../schema/query.ts";
import type { Section } from "../digest.ts";

/**
 * A section that the caller may not read is left out, as if it had not been asked for. Where an empty one would be
 * taken for good news, `checksRecorded` finds out whether the firm keeps such things at all.
 */
export async function digest(
  { session, naming }: Call,
  wanted: Section[],
  { checksRecorded = false } = {},
): Promise<Digest> {
  const { schema, authority } = session;
  const sections: Digest["sections"] = [];
  for (const [title, query, about] of wanted) {
    if (!permissionsFor(schema, query).every((permission) => authority.permissions.includes(permission))) continue;
    const found = await read(session, query, naming);
    sections.push({
      title,
      ...(about && { about }),
      read: checksRecorded ? await withUnrecorded(session, found) : found,
    });
  }
  return {
    count: sections.reduce((sum, section) => sum + section.read.count, 0),
    rows: sections.flatMap(({ read: { query, rows } }) => rows.map((row) => ({ ...row, record: query.record }))),
    sections,
  };
}
