import type { StoredValues } from "../../contracts/proposal.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { aboutPlaces } from "../../store/places.ts";
import type { Session } from "../session.ts";
import type { Stored } from "./change.ts";
import { readableType } from "./permissions.ts";
import { loadRow, locate } from "./rows.ts";

/** Reads one record for a page, and logs that. `what` begins the entry's summary. */
export async function openRow(session: Session, name: string, id: string, what: string): Promise<Stored> {
  const record = readableType(session, name);
  const row = await loadRow(session, name, id);
  const about = aboutPlaces([(await locate(session, row)).place]);
  const detail = { summary: `${what} of one ${record.singular}` };
  await appendAudit(session.tx, session.authority, [
    { action: "page", outcome: "executed", detail, record_ids: [id], record_types: [name], ...about },
  ]);
  return row;
}

/** A page shows what is worked out too, such as all that an invoice has been paid. A form must start from what is kept. */
export async function readStoredValues(session: Session, record: string, id: string): Promise<StoredValues> {
  const { values } = await openRow(session, record, id, "The values");
  return { values };
}
