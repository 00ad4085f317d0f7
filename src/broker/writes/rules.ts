import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { schemaFor } from "../../practice/schema.ts";
import { recordNamed } from "../../schema/schema.ts";
import type { Transaction } from "../../store/database.ts";
import { exactNumber } from "../names/lexemes.ts";
import type { Session } from "../session.ts";
import { type Draft, findRow, obstacle } from "./draft.ts";

const GIVEN_WORK = ["assignee_id", "counsel_id", "responsible_id"];

export function assertMayWrite({ authority }: Session): void {
  if (!authority.permissions.includes("matters:write"))
    throw new AtlasError("forbidden", "Your role does not allow you to change records.");
}

/** What must hold when a change is proposed, and still when it is confirmed. */
export async function assertAllowed(
  { tx, authority }: Session,
  { matter_id, client_id, changes }: Draft,
): Promise<void> {
  for (const colleague of changes.flatMap(({ values }) => GIVEN_WORK.flatMap((field) => values[field] ?? []))) {
    const [found] = await tx.rows<{ name: string; can: boolean }>(
      sql`select name, can_be_given_work(id, ${matter_id}, ${client_id}) as can from users where id = ${colleague}::text`,
    );
    if (!found) throw new AtlasError("not_found", "There is no such colleague.");
    if (!found.can) throw obstacle(`${found.name} cannot see this matter, so cannot be given work on it.`);
  }
  for (const number of changes.flatMap(({ values }) => values.number ?? [])) {
    const [taken] = await tx.rows<{ title: string }>(sql`
      select title from search_ids('{matters}', array[${exactNumber(authority.firmId, number)}::text::tsquery]) found
      join matters m on m.id = found.id where m.id <> ${matter_id}::text and number_key(m.number) = number_key(${number})`);
    if (taken) throw obstacle(`The number ${number} already belongs to ${taken.title}.`);
  }
}

/** Locks what a draft rests on, and refuses if any of it has changed since. */
export async function assertUnchanged(tx: Transaction, draft: Draft): Promise<void> {
  const { matter_id, client_id, subject_version: version, changes } = draft;
  const subject = { record: matter_id ? "matters" : "clients", id: matter_id ?? client_id, version } as const;
  const read = [...(version === null ? [] : [subject]), ...changes.filter((change) => change.action === "update")];
  for (const { record, id, version } of read) {
    const row = await findRow(tx, record, id, { lock: true });
    if (row?.version !== version)
      throw obstacle(
        `The ${recordNamed(schemaFor(), record).singular} was ${row ? "changed" : "removed"} after this was proposed, so nothing was saved. Please ask again.`,
      );
  }
}
