import sql, { type Sql } from "sql-template-tag";
import { describePlace } from "../../files/import/findings.ts";
import { reportEach } from "../../files/import/load/check.ts";
import type { Run } from "../../files/import/load/run.ts";
import { type StagedPlace, staged } from "../../files/import/load/staging.ts";

// A cancelled bill counts nowhere, so an import must leave nothing on one that does count.

const WORK = ["time_entries", "expenses"];

const cancelled = ({ sight, vocabulary }: Run): Sql => sql`
  select id from staged_invoices where cancelled_on is not null
  union select id from ${sight.visible(vocabulary.table("invoices"))} where cancelled_on is not null`;

export async function checkCancelledBills(run: Run): Promise<void> {
  const { vocabulary, staging, sight } = run;
  const stored = (name: string): Sql => sight.visible(vocabulary.table(name));
  if (staging.count(vocabulary.table("payments"))) {
    // A file that lags behind Atlas may not know that the payment has been moved. Then the move stands.
    const paying = sql`select s._sheet, s._line from staged_payments s where s.invoice_id in (${cancelled(run)})
      and not exists (select from payments t where t.id = s.id and 'invoice_id' = any (t.edited_in_atlas))`;
    await reportEach(run, "invoice_id", paying, () => "That invoice is cancelled, so nothing can be put on it.");
  }
  if (!staging.count(vocabulary.table("invoices"))) return;

  const rows = sql`select s._sheet, s._line from staged_invoices s`;
  const paid = sql`${rows} where s.paid_amount <> 0 and s.id in (${cancelled(run)})`;
  await reportEach(run, "paid_amount", paid, () => "This invoice is cancelled, so nothing can be paid on it.");
  const isUsed = ["payments", ...WORK].reduce(
    (any, name) => sql`${any} or exists (select from ${stored(name)} where t.invoice_id = s.id)`,
    sql`exists (select from ${stored("invoices")} where t.id = s.id and t.paid_amount <> 0)`,
  );
  const used = sql`${rows} where s.cancelled_on is not null and (${isUsed})`;
  await reportEach(
    run,
    "cancelled_on",
    used,
    () => "This invoice has payments or work on it. Cancel it on its page in Atlas.",
  );
}

/** Time and expenses that a file has on a cancelled bill stay as they are in Atlas: unbilled, or on a later bill. */
export async function keepWorkOffCancelledBills(run: Run): Promise<void> {
  const { tx, vocabulary, staging, sight, findings } = run;
  for (const table of WORK.map((name) => vocabulary.table(name)).filter((one) => staging.count(one))) {
    const kept = await tx.rows<StagedPlace>(sql`
      update ${staged(table)} s set invoice_id = (select t.invoice_id from ${sight.visible(table)} where t.id = s.id)
      where s.invoice_id in (${cancelled(run)}) returning s._sheet, s._line`);
    for (const row of kept)
      findings.notice("Not put on its invoice, which is cancelled", describePlace(staging.placeOf(row)));
  }
}
