import sql from "sql-template-tag";
import { reportEach } from "../../files/import/load/check.ts";
import type { Run } from "../../files/import/load/run.ts";
import { isGiven, staged } from "../../files/import/load/staging.ts";

/** A cancelled bill counts nowhere, so a file may neither pay one nor cancel one that is paid or has work on it. */
export async function checkCancelledBills(run: Run): Promise<void> {
  const { vocabulary, staging, sight } = run;
  const invoices = vocabulary.table("invoices");
  const cancelled = sql`
    select id from staged_invoices where cancelled_on is not null
    union select id from ${sight.visible(invoices)} where cancelled_on is not null`;
  const tables = ["payments", "time_entries", "expenses"].map((name) => vocabulary.table(name));

  for (const table of tables.filter((one) => staging.count(one))) {
    // A file that lags behind Atlas may still have work on the bill, and then Atlas's edit stands.
    const isNew = sql`(${table.name === "payments"} or not exists (select from ${sight.visible(table)} where t.id = s.id))`;
    const faulty = sql`select s._sheet, s._line from ${staged(table)} s where s.invoice_id in (${cancelled}) and ${isNew}`;
    await reportEach(run, "invoice_id", faulty, () => "That invoice is cancelled, so nothing can be put on it.");
  }
  if (!staging.count(invoices)) return;

  const paid = sql`select s._sheet, s._line from staged_invoices s where s.paid_amount <> 0 and s.id in (${cancelled})`;
  await reportEach(run, "paid_amount", paid, () => "This invoice is cancelled, so nothing can be paid on it.");
  const used = tables.reduce(
    (any, table) => sql`${any} or exists (select from ${sight.visible(table)} where t.invoice_id = s.id)`,
    sql`exists (select from ${sight.visible(invoices)} where t.id = s.id and t.paid_amount <> 0)`,
  );
  await reportEach(
    run,
    "cancelled_on",
    sql`select s._sheet, s._line from staged_invoices s
      where ${isGiven(invoices, "cancelled_on")} and s.cancelled_on is not null and (${used})`,
    () => "This invoice has payments or work on it. Cancel it on its page in Atlas.",
  );
}
