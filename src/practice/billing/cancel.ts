import sql from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import { correct } from "../../broker/writes/draft.ts";
import { assertPermitted, readableType } from "../../broker/writes/permissions.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { recordNamed } from "../../schema/schema.ts";
import { candidates } from "../changes/candidates.ts";

async function workOn(session: Session, invoice_id: string): Promise<{ record: string; id: string }[]> {
  const work = [];
  for (const record of ["time_entries", "expenses"]) {
    const found = await candidates(session, recordNamed(session.schema, record), { invoice_id });
    work.push(...found.map(({ id }) => ({ record, id })));
  }
  return work;
}

/** Its time and expenses are freed first, so that an undo has the bill standing again before they go back on it. */
export async function cancelBill(session: Session, id: string, reason?: string | null): Promise<Change[]> {
  assertPermitted(session, readableType(session, "invoices"), "update", []);
  const { values: before, ...bill } = await loadRow(session, "invoices", id);
  const freed: Change[] = [];
  for (const work of await workOn(session, id))
    freed.push(...correct(session, await loadRow(session, work.record, work.id), { invoice_id: null }));
  const values = { cancelled_on: session.authority.today, ...(reason && { cancelled_because: reason }) };
  const working = `It keeps its number and counts nowhere.${freed.length ? " The work on it can be billed again." : ""}`;
  return [
    ...freed.map((change) => ({ ...change, incidental: true })),
    { action: "update", ...bill, before, values, working },
  ];
}

/** A cancelled bill counts nowhere, so nothing that does count may be left on it. */
export async function assertNothingIsLeftOn(change: Change, session: Session, earlier: Change[]): Promise<void> {
  if (!change.values.cancelled_on) return;
  const payments = await session.tx.rows(sql`select from payments where invoice_id = ${change.id}::text limit 1`);
  if (payments.length) throw obstacle("This bill has payments. First move them to another bill, or remove them.");
  if (Number(rowAfter(change).paid_amount))
    throw obstacle("This bill has an amount as paid. First correct that to 0, and record it on another bill.");
  const isFreed = (work: { record: string; id: string }): boolean =>
    earlier.some(({ record, id, values }) => record === work.record && id === work.id && values.invoice_id === null);
  if (!(await workOn(session, change.id)).every(isFreed))
    throw obstacle("More work has been put on this bill since. Please ask again.");
}
