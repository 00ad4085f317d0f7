import type { Values } from "../columns.ts";
import { describePlace } from "../findings.ts";
import type { Row } from "../source.ts";
import { difference } from "../values/money.ts";
import { type Entry, seen } from "./directory.ts";
import { matterIn, onlyMatterOfClient } from "./matters.ts";
import { unusedId } from "./recognise.ts";
import type { Resolver } from "./resolver.ts";

export async function stageInvoice(resolver: Resolver, row: Row): Promise<void> {
  const { findings } = resolver;
  const cells = row.values;
  if (cells.status === "void")
    return findings.notice("Left out, as a draft or a cancelled invoice", describePlace(row));

  const named = await matterIn(resolver, row);
  const byClient = !named && !cells.matter && !cells.matter_number && (cells.client || cells.client_id);
  const stored = cells.id && !cells.balance ? undefined : await storedInvoice(resolver, cells, named);
  const visible = stored?.hidden ? undefined : stored;
  const matter_id = byClient ? (visible?.values.matter_id ?? (await onlyMatterOfClient(resolver, row))) : named;
  const id = cells.id ?? stored?.id ?? unusedId(await resolver.directory("invoices"), "number", cells);

  const amount = cells.amount ?? visible?.values.amount ?? cells.balance;
  if (cells.balance && !cells.amount)
    findings.notice("A new invoice that gives only its balance is taken as billed for that much");
  const values = { ...cells, id, matter_id, paid_amount: paidOf(resolver, row, amount) };
  await resolver.stage("invoices", row, values, { amount: cells.balance });
}

/** Numbering may start again each year, so an invoice is its number along with its date or its matter. */
async function storedInvoice(resolver: Resolver, cells: Values, matter: Values[string]): Promise<Entry | undefined> {
  const invoices = await resolver.directory("invoices");
  if (cells.id) return invoices.get(cells.id);
  const numbered = invoices.find("number", cells);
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

/** What has been paid, from whichever of the amount paid, the balance and the status the sheet gives. */
function paidOf({ findings }: Resolver, row: Row, amount: Values[string]): Values[string] {
  const { paid_amount: paid, balance, status } = row.values;
  const implied = amount && balance ? difference(amount, balance) : undefined;
  if (paid && implied && paid !== implied)
    findings.problem(
      row,
      "balance",
      `This is not the amount less what was paid. To go by the balance, ignore the paid column.`,
    );
  if (paid || implied) return paid ?? implied;
  if (status === "part_paid") findings.problem(row, "status", "The invoice is part paid, but no column says how much.");
  if (status === "paid") return amount;
  return paid;
}
