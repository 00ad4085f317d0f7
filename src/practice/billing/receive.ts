import { formatRupees } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { draftOperation } from "../../broker/writes/draft.ts";
import { assertPermitted, readableType } from "../../broker/writes/permissions.ts";
import { noSuch, obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { OperationOf } from "../../contracts/operation.ts";
import { difference, sum } from "../../schema/rupees.ts";
import { recordNamed } from "../../schema/schema.ts";
import { type Candidate, candidates } from "../changes/candidates.ts";
import { allocate, NOTHING, rupeesIn } from "./amounts.ts";
import { oldestFirst } from "./order.ts";

type Asked = Omit<OperationOf<"record_payment">, "operation">;

async function billsToPay(session: Session, { client_id, invoice_ids = [] }: Asked): Promise<Candidate[]> {
  if (!client_id && invoice_ids.length === 0) throw new AtlasError("invalid", "Give client_id or invoice_ids.");
  if (client_id) await loadRow(session, "clients", client_id, "client_id");
  const named = [...new Set(invoice_ids)];
  const where = { ...(client_id && { client_id }), ...(named.length ? { invoice_id: named } : { unpaid: true }) };
  const bills = await candidates(session, recordNamed(session.schema, "invoices"), where, [
    "number",
    "issued_on",
    "balance",
  ]);
  if (bills.length < named.length) throw noSuch("invoice");
  if (bills.length === 0) throw obstacle("This client has no unpaid bill. Record the payment on one of its bills.");
  if (new Set(bills.map((bill) => bill.client_id)).size > 1) throw obstacle("Those bills are not all one client's.");
  const unpaid = bills.filter(({ balance }) => Number(balance) > 0);
  return (unpaid.length ? unpaid : bills).sort(oldestFirst).slice(unpaid.length ? 0 : -1);
}

/** One receipt, as a payment on each bill that it reaches. `others` are further values of each. */
export async function recordPayment(session: Session, asked: Asked, others: Values = {}): Promise<Change[]> {
  assertPermitted(session, readableType(session, "payments"), "add", []);
  const receipt = { amount: rupeesIn(asked.amount, "amount") ?? NOTHING, tds: rupeesIn(asked.tds, "tds") ?? NOTHING };
  const [below] = Object.entries(receipt).find(([, value]) => Number(value) < 0) ?? [];
  const bills = await billsToPay(session, asked);
  // Money that is paid back goes against the one bill that it came from.
  if (below && asked.invoice_ids?.length !== 1) throw obstacle("To record a refund, choose its one bill.", below);
  if (Object.values(receipt).every((value) => Number(value) === 0)) throw obstacle("Give the amount.", "amount");

  const balances = bills.map(({ balance }) => balance ?? NOTHING);
  const changes: Change[] = [];
  const parts = below ? [receipt] : allocate(receipt, balances);
  // The figures that were given are otherwise nowhere on the card.
  const inAll = ` In all, ${formatRupees(receipt.amount)} is received and ${formatRupees(receipt.tds)} is TDS.`;
  for (const [at, part] of parts.entries()) {
    const { id, number } = bills[at] as Candidate;
    const { received_on, mode } = asked;
    const values = { ...others, invoice_id: id, ...part, ...(received_on && { received_on }), ...(mode && { mode }) };
    const left = difference(balances[at] ?? NOTHING, sum([part.amount, part.tds]));
    const effect =
      Number(left) > 0 ? `This leaves ${formatRupees(left)} to pay on ${number}.` : `This settles ${number}.`;
    const working = at > 0 && at === parts.length - 1 ? effect + inAll : effect;
    const drafted = await draftOperation(session, { operation: "add_record", record: "payments", values });
    changes.push(...drafted.map((change) => (below ? change : { ...change, working })));
  }
  return changes;
}
