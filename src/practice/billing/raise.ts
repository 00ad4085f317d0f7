import sql from "sql-template-tag";
import { formatCount, formatDay, formatRupees, joinWith } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { add, correct } from "../../broker/writes/draft.ts";
import { assertPermitted, readableType } from "../../broker/writes/permissions.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { MAX_BILL_LINES, type OperationOf } from "../../contracts/operation.ts";
import { plusDays } from "../../language/calendar.ts";
import { difference, sum } from "../../schema/rupees.ts";
import { recordNamed } from "../../schema/schema.ts";
import { readValue } from "../../schema/values.ts";
import { candidates } from "../changes/candidates.ts";
import { NOTHING, rupeesIn, valueOfTime } from "./amounts.ts";
import { nextBillNumber } from "./numbering.ts";
import { RECENT } from "./series.ts";

type Asked = Omit<OperationOf<"raise_bill">, "operation">;

/** A time entry or an expense as it goes on a bill. */
interface Line {
  record: string;
  id: string;
  amount: string;
  /** A rate that is given only now. */
  rate?: string;
}

const unbilled = (session: Session, record: string, matter_id: string, fields: string[] = []) =>
  candidates(session, recordNamed(session.schema, record), { matter_id, unbilled: true }, fields);

/** All that a matter has to bill. */
export async function allUnbilled(session: Session, matter: string): Promise<Partial<Asked>> {
  const ids = async (record: string) => (await unbilled(session, record, matter)).map(({ id }) => id);
  return { time_entry_ids: await ids("time_entries"), expense_ids: await ids("expenses") };
}

async function linesOf(session: Session, { matter_id, rates = {}, ...asked }: Asked): Promise<Line[]> {
  async function chosen(record: string, fields: string[], ids: string[] = []) {
    const wanted = new Set(ids);
    const found = (await unbilled(session, record, matter_id, fields)).filter(({ id }) => wanted.has(id));
    if (found.length < wanted.size)
      throw obstacle("Some of that work is not this matter's to bill, or has been billed since. Please choose again.");
    return found;
  }
  const time = await chosen("time_entries", ["date", "hours", "rate"], asked.time_entry_ids);
  const spent = await chosen("expenses", ["amount"], asked.expense_ids);
  if (time.length + spent.length > MAX_BILL_LINES)
    throw obstacle(`A bill holds at most ${MAX_BILL_LINES} time entries and expenses.`);
  return [
    ...time.map(({ id, date, hours, rate: kept }): Line => {
      const given = Object.hasOwn(rates, id) ? rupeesIn(rates[id], "rates") : undefined;
      const rate = given ?? kept;
      if (!rate)
        throw obstacle(`The time entry of ${formatDay(date ?? "")} has no rate. Give it one, or leave it out.`);
      return { record: "time_entries", id, amount: valueOfTime(hours ?? "0", rate), rate: given };
    }),
    ...spent.map(({ id, amount }): Line => ({ record: "expenses", id, amount: amount ?? NOTHING })),
  ];
}

function workingOf(lines: Line[], fee: string): string {
  const part = (record: string, singular: string, plural: string): string[] => {
    const amounts = lines.filter((line) => line.record === record).map(({ amount }) => amount);
    const count = `${formatCount(amounts.length)} ${amounts.length === 1 ? singular : plural}`;
    return amounts.length ? [`${formatRupees(sum(amounts))} for ${count}`] : [];
  };
  const parts = [
    ...(Number(fee) > 0 ? [`a fee of ${formatRupees(fee)}`] : []),
    ...part("time_entries", "time entry", "time entries"),
    ...part("expenses", "expense", "expenses"),
  ];
  const less = Number(fee) < 0 ? `, less ${formatRupees(difference(NOTHING, fee))}` : "";
  return lines.length ? `The amount is ${joinWith("and", parts)}${less}.` : "";
}

/** By the term that most of the recent bills have. */
async function usualDueDay({ tx }: Session, issued: string): Promise<string | undefined> {
  const [term] = await tx.rows<{ days: number | null }>(sql`
    select mode() within group (order by due_on - issued_on) as days
    from (select * from invoices where due_on >= issued_on order by issued_on desc limit ${RECENT}) recent`);
  return term?.days ? plusDays(issued, term.days) : undefined;
}

/** The bill, and then each line that goes on it. `others` are further values of the bill, such as the firm's own. */
export async function raiseBill(
  session: Session,
  asked: Asked,
  { others = {}, earlier = [] }: { others?: Values; earlier?: Change[] } = {},
): Promise<Change[]> {
  const { matter_id, number, due_on, fee_description } = asked;
  const invoices = readableType(session, "invoices");
  assertPermitted(session, invoices, "add", []);
  await loadRow(session, "matters", matter_id, "matter_id");
  const lines = await linesOf(session, asked);
  const fee = rupeesIn(asked.fee, "fee") ?? NOTHING;
  const amount = sum([fee, ...lines.map((line) => line.amount)]);
  if (Number(amount) <= 0) throw obstacle("There is nothing to bill. Give a fee, or choose some unbilled work.");

  const issued_on = asked.issued_on ?? session.authority.today;
  // A day that cannot be read is left for its field to speak of.
  const day = readValue({ type: "date", label: "" }, issued_on).value ?? session.authority.today;
  const bill = add(session, invoices.name, {
    ...others,
    matter_id,
    number: number ?? (await nextBillNumber(session, day, { earlier })),
    issued_on,
    due_on: due_on ?? (await usualDueDay(session, day)),
    amount,
    fee_description: fee_description ?? undefined,
  });
  const changes: Change[] = [
    { ...bill, working: workingOf(lines, fee) || undefined, ...(!number && { provisional: ["number"] }) },
  ];
  for (const { record, id, rate } of lines) {
    const billed = correct(session, await loadRow(session, record, id), { invoice_id: bill.id, rate });
    changes.push(...billed.map((change) => ({ ...change, incidental: true })));
  }
  return changes;
}
