import { describePlace } from "../../files/import/findings.ts";
import { type Entry, seen } from "../../files/import/resolve/directory.ts";
import { unusedId } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { date } from "../../files/import/values/dates.ts";
import { difference, money, sum } from "../../files/import/values/money.ts";
import { identifier, label, optionalLabel } from "../../files/import/values/text.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { onlyMatterOfClient } from "./find-matter.ts";
import { MODE, RECEIVED_ON, TDS } from "./headings.ts";
import { currency, invoiceStatus } from "./keywords.ts";
import { PAID_BY_PAYMENTS, stageReceipt } from "./paid.ts";

const WHAT_WAS_PAID = ["paid_amount", "balance", "status"];

/** For any sheet of amounts, where a column may say that they are in another currency. */
export const IN_RUPEES: TableRules["inputs"] = { currency: { read: currency, headings: "currency code" } };

export const invoices: TableRules = {
  readers: { number: label },
  inputs: {
    id: { read: identifier, headings: "invoice id, bill id" },
    balance: {
      read: money,
      headings: "balance due, pending amount, outstanding, outstanding amount, amount due, due amount, pending",
    },
    status: { read: invoiceStatus, headings: "invoice status, payment status" },
    ...IN_RUPEES,
    tds: { read: money, headings: TDS, beside: WHAT_WAS_PAID, isGuess: true },
    received_on: { read: date, headings: RECEIVED_ON, beside: WHAT_WAS_PAID, isGuess: true },
    mode: { read: optionalLabel, headings: MODE, beside: ["received_on"] },
    [PAID_BY_PAYMENTS]: { read: money },
  },
  needs: [["matter_id", "matter_number", "matter", "client_id", "client"], ["number"], ["amount", "balance"]],
  assumes: [WHAT_WAS_PAID, "a new invoice has had nothing but its payments"],
  exported: { [PAID_BY_PAYMENTS]: "select received + tds from invoices where id = t.id" },
  stager: (resolver) => (row) => stageInvoice(resolver, row),
};

export const payments: TableRules = { inputs: IN_RUPEES, keys: { invoice_id: ({ invoice_id }) => invoice_id } };

async function stageInvoice(resolver: Resolver, row: Row): Promise<void> {
  const { findings } = resolver;
  const cells = row.values;
  if (cells.status === "void")
    return findings.notice("Left out, as a draft or a cancelled invoice", describePlace(row));

  const resolved = await resolver.withIds("invoices", row);
  const named = resolved.matter_id;
  const byClient = !named && !cells.matter && !cells.matter_number && (cells.client || cells.client_id);
  const stored =
    cells.id && !cells.balance && !cells.received_on ? undefined : await storedInvoice(resolver, cells, named);
  const visible = stored?.hidden ? undefined : stored;
  const matter_id = byClient ? (visible?.values.matter_id ?? (await onlyMatterOfClient(resolver, row))) : named;
  const id = cells.id ?? stored?.id ?? unusedId(await resolver.directory("invoices"), "called", cells);

  const amount = cells.amount ?? visible?.values.amount ?? cells.balance;
  if (cells.balance && !cells.amount)
    findings.notice("A new invoice that gives only its balance is taken as billed for that much");
  const { settled, tds } = paidOf(resolver, row, amount);
  const opening = visible?.values.paid_amount;
  await resolver.stage(
    "invoices",
    row,
    { ...resolved, id, matter_id, paid_amount: settled },
    { amount: cells.balance },
  );
  if (settled && cells.received_on) {
    const receipt = {
      invoice_id: id,
      received_on: cells.received_on,
      amount: difference(settled, tds),
      tds,
      mode: cells.mode,
    };
    resolver.after("payments", () => stageReceipt(resolver, row, receipt, opening));
  } else if (Number(tds))
    findings.notice("TDS with no day of receipt is counted in the amount paid", describePlace(row));
}

/** Numbering may start again each year, so an invoice is its number along with its date or its matter. */
async function storedInvoice(resolver: Resolver, cells: Values, matter: Values[string]): Promise<Entry | undefined> {
  const invoices = await resolver.directory("invoices");
  if (cells.id) return invoices.get(cells.id);
  const numbered = invoices.find("called", cells);
  const onDay = numbered.filter(
    ({ values }) => !cells.issued_on || !values.issued_on || values.issued_on === cells.issued_on,
  );
  const redated = numbered.filter(
    ({ listed, values }) =>
      !listed && values.matter_id === matter && values.issued_on?.slice(0, 4) === cells.issued_on?.slice(0, 4),
  );
  const found = [...onDay, ...redated];
  return seen(found)[0] ?? found[0];
}

const NOTHING = "0.00";

/** What has been settled, and how much of that is TDS, from whichever of those, the balance and the status the sheet gives. */
function paidOf({ findings }: Resolver, row: Row, amount: Values[string]): { settled: Values[string]; tds: string } {
  const { paid_amount: paid, balance, status } = row.values;
  const tds = row.values.tds ?? NOTHING;
  const implied = amount && balance ? difference(amount, balance) : undefined;
  // TDS is withheld from a payment. Until there is one, the figure is only what is expected.
  const tdsIn = (settled: Values[string]): string => (Number(settled) >= Number(tds) ? tds : NOTHING);
  if (paid) {
    const withTds = sum([paid, tds]);
    const isGross = paid === amount && !implied;
    const settled = implied ?? (Number(paid) && !isGross ? withTds : paid);
    if (settled !== paid && settled !== withTds)
      findings.problem(
        row,
        "balance",
        "This is not the amount less what was paid. To go by the balance, ignore the paid column.",
      );
    return { settled, tds: settled === withTds || settled === amount ? tdsIn(settled) : NOTHING };
  }
  if (!implied && status === "part_paid")
    findings.problem(row, "status", "The invoice is part paid, but no column says how much.");
  const settled = implied ?? (status === "paid" ? amount : paid);
  return { settled, tds: tdsIn(settled) };
}
