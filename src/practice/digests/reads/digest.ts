import type { Call } from "../../../broker/executors.ts";
import { read } from "../../../broker/reads/read.ts";
import { withUnrecorded } from "../../../broker/reads/unrecorded.ts";
import type { Digest } from "../../../contracts/read.ts";
import { detailsOf, permissionsFor } from "../../../schema/query.ts";
import { recordNamed } from "../../../schema/schema.ts";
import type { Section } from "../digest.ts";

/**
 * A section that the caller may not read is left out, as if it had not been asked for. Where an empty one would be
 * taken for good news, `checksRecorded` finds out whether the firm keeps such things at all. A call that brings its
 * own `page` is for a calendar or an email, which cannot ask for more, so each row then has all its details.
 */
export async function digest(
  { session, naming, page }: Call,
  wanted: Section[],
  { checksRecorded = false } = {},
): Promise<Digest> {
  const { schema, authority } = session;
  const sections: Digest["sections"] = [];
  for (const [title, query, about] of wanted) {
    if (!permissionsFor(schema, query).every((permission) => authority.permissions.includes(permission))) continue;
    const show = page && detailsOf(recordNamed(schema, query.record), query, authority.permissions);
    const found = await read(session, show ? { ...query, show } : query, naming, page);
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
