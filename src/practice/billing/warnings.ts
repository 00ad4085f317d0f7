import sql from "sql-template-tag";
import { formatDay, formatRupees } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import { findRow } from "../../broker/writes/rows.ts";
import type { StoredProposal } from "../../broker/writes/store.ts";
import { sum } from "../../schema/rupees.ts";

// The slips of keeping books: a wrong day, two figures swapped, and the same thing entered twice.

export async function oddBill({ tx, authority }: Session, change: Change): Promise<string[]> {
  const { record, action, values } = change;
  if (record !== "invoices") return [];
  const { matter_id, issued_on, due_on, amount } = rowAfter(change);
  const twins =
    action === "add"
      ? await tx.rows<{ number: string }>(sql`
          select number from invoices
          where (matter_id, issued_on, amount) = (${matter_id}::text, ${issued_on}::date, ${amount}::numeric)
            and cancelled_on is null
          order by number limit 1`)
      : [];
  const isDated = values.issued_on || values.due_on;
  return [
    ...(values.issued_on && values.issued_on > authority.today ? [stillToCome(values.issued_on)] : []),
    ...(isDated && issued_on && due_on && due_on < issued_on ? ["It falls due before the day it is issued."] : []),
    ...twins.map(({ number }) => `${number} is already for this matter, day and amount.`),
  ];
}

export async function oddPayment(session: Session, change: Change, { changes }: StoredProposal): Promise<string[]> {
  if (change.record !== "payments" || change.action === "remove") return [];
  const { values } = change;
  const { invoice_id, received_on, amount, tds } = rowAfter(change);
  const bill = (await findRow(session, "invoices", invoice_id ?? ""))?.values;
  if (!bill || !received_on) return [];
  const isEarly = (values.received_on || values.invoice_id) && bill.issued_on && received_on < bill.issued_on;
  // One receipt may be several payments, and what is true of it is said once.
  const receipt = changes.filter(({ record, action }) => record === "payments" && action !== "remove");
  const isFirst = receipt[0]?.id === change.id;
  const isSwapped = (values.amount || values.tds) && Number(amount) > 0 && Number(tds) > Number(amount);
  const whole = sum(receipt.map((one) => one.values.amount ?? "0.00"));
  return [
    ...(isFirst && values.received_on && received_on > session.authority.today ? [stillToCome(received_on)] : []),
    ...(isEarly ? [`${bill.number} was issued after that day, on ${formatDay(bill.issued_on ?? "")}.`] : []),
    ...(isFirst && isSwapped ? ["The TDS is more than the amount that reached the bank."] : []),
    ...(isFirst && change.action === "add" && (await isRecorded(session, bill.matter_id, received_on, whole))
      ? [`${formatRupees(whole)} from this client is already recorded for ${formatDay(received_on)}.`]
      : []),
  ];
}

const stillToCome = (day: string): string => `${formatDay(day)} is still to come.`;

/** As one payment, or as all of that day's. Entered again, a receipt would go to the next bill and overpay nothing. */
async function isRecorded({ tx }: Session, matter: string | null | undefined, day: string, amount: string) {
  const found = await tx.rows(sql`
    select from payments p join invoices i on i.id = p.invoice_id join matters m on m.id = i.matter_id
    where p.received_on = ${day}::date and m.client_id = (select client_id from matters where id = ${matter}::text)
    having ${amount}::numeric <> 0 and (sum(p.amount) = ${amount}::numeric or bool_or(p.amount = ${amount}::numeric))`);
  return found.length > 0;
}
