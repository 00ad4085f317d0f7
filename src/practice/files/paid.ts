import sql from "sql-template-tag";
import { describePlace, type Place } from "../../files/import/findings.ts";
import type { Run } from "../../files/import/load/run.ts";
import { isGiven, type StagedPlace } from "../../files/import/load/staging.ts";
import { seen } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { difference, sum } from "../../files/import/values/money.ts";
import type { Values } from "../../files/tables.ts";

// A file's paid amount is all that has been paid so far. Atlas keeps only the part of it that no payment accounts for.

/** The column by which an export says that its `paid_amount` is that part already. */
export const PAID_BY_PAYMENTS = "paid_by_payments";

/**
 * Takes the payments out of each staged paid amount. Those in the same import are surely in it. Those stored earlier
 * may not be, for the file may lag behind Atlas, so they only keep the opening sum from growing.
 */
export async function separateOpeningSums({ tx, staging, sight, findings, vocabulary }: Run): Promise<void> {
  const [invoices, payments] = [vocabulary.table("invoices"), vocabulary.table("payments")];
  if (staging.count(invoices) + staging.count(payments) === 0) return;
  const tell = (message: string, rows: StagedPlace[]): void => {
    for (const row of rows) findings.notice(message, describePlace(staging.placeOf(row)));
  };
  const gives = sql`${isGiven(invoices, "paid_amount")}`;
  const exports = staging.sheetsWith(PAID_BY_PAYMENTS);

  const lessened = await tx.rows<StagedPlace>(sql`
    with each_payment as (
      select coalesce(s.invoice_id, t.invoice_id) as id, s.id is not null as is_listed,
        coalesce(s.amount, t.amount) + case when ${isGiven(payments, "tds")} or t.id is null then s.tds else t.tds end as settled
      from staged_payments s full join (
        select * from ${sight.visible(payments)}
        where invoice_id in (select id from staged_invoices)) t using (id)),
    totals as (
      select id, coalesce(sum(settled) filter (where is_listed), 0) as listed,
        coalesce(sum(settled) filter (where not is_listed), 0) as earlier
      from each_payment group by id),
    openings as (
      select s.id, greatest(0, least(s.paid_amount - listed, greatest(t.paid_amount, s.paid_amount - listed - earlier))) as opening
      from staged_invoices s join totals using (id) left join ${sight.visible(invoices)} using (id)
      where ${gives} and s._sheet <> all (${exports}::integer[]))
    update staged_invoices s set paid_amount = opening from openings o
    where o.id = s.id and opening <> s.paid_amount returning s._sheet, s._line`);
  tell(
    "The amount paid includes the invoice's payments, so they are counted once",
    lessened.sort((a, b) => a._line - b._line),
  );

  const besideOpening = await tx.rows<StagedPlace>(sql`
    select p._sheet, p._line from staged_payments p join ${sight.visible(invoices)} on t.id = p.invoice_id
    where t.paid_amount > 0 and not exists (select from ${sight.visible(payments)} where t.id = p.id)
      and not exists (select from staged_invoices s where s.id = p.invoice_id and ${gives}) order by p._position`);
  tell(
    "Counted on top of what its invoice had as paid. If it is part of that, import the invoices with it",
    besideOpening,
  );
}

/** Begins the id of a payment that came from an invoice's row. */
const FROM_INVOICE = "pr";

/**
 * Stages the payment that an invoice's row tells of. The row gives totals and the day of the latest receipt, so the
 * payment is what the invoice's others leave over. Where that cannot be told, the totals stay an opening sum.
 */
export async function stageReceipt(
  resolver: Resolver,
  place: Place,
  receipt: Values,
  opening: Values[string],
): Promise<void> {
  const { invoice_id, received_on, mode } = receipt;
  const payments = await resolver.directory("payments");
  const known = seen(payments.find("invoice_id", receipt));
  if (known.some(({ listed }) => listed) || (known.length > 0 && Number(opening) > 0)) return;

  const sameDay = known.find(({ values }) => values.received_on === received_on);
  const others = known.filter(
    (one) => one !== sameDay && (!sameDay || (one.values.received_on ?? "") <= (received_on ?? "")),
  );
  const left = (field: string): string =>
    difference(receipt[field] ?? "0.00", sum(others.map(({ values }) => values[field] ?? "0.00")));
  const [amount, tds] = [left("amount"), left("tds")];
  if (Number(amount) <= 0 || (sameDay && !sameDay.id.startsWith(`${FROM_INVOICE}-`))) return;
  const id = sameDay?.id ?? madeId(FROM_INVOICE, [invoice_id, received_on]);
  await resolver.stage("payments", place, {
    id,
    invoice_id,
    received_on,
    amount,
    tds: Number(tds) > 0 ? tds : "0.00",
    mode,
  });
}
