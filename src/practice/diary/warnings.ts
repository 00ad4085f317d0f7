import sql from "sql-template-tag";
import { formatDay, formatRupees, quote } from "../../answers/format.ts";
import { wholeName } from "../../broker/names/lexemes.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import type { StoredProposal } from "../../broker/writes/store.ts";
import { nameWords } from "../../language/words.ts";
import { findRecord, recordNamed } from "../../schema/schema.ts";
import { oddBill, oddPayment } from "../billing/warnings.ts";
import { DIARY_CHECKS } from "../hearings/warnings.ts";
import { hearingsStay } from "../leaving/following.ts";
import { staysWithLeaver } from "../leaving/warnings.ts";
import { cannotComplete } from "../tasks/warnings.ts";

export type Check = (session: Session, change: Change, proposal: StoredProposal) => Promise<string[]>;

const onClosedMatter: Check = async ({ tx }, { action, record, values: { matter_id = null } }) => {
  if (action !== "add" || (record !== "tasks" && record !== "hearings")) return [];
  const closed = await tx.rows(sql`select from matters where id = ${matter_id}::text and status = 'closed'`);
  return closed.map(() => "This matter is closed.");
};

const workLeft: Check = async ({ tx, authority }, { record, id, values }) => {
  if (record !== "matters" || (values.status ?? "open") === "open") return [];
  const [left] = await tx.rows<{ tasks: number; next: string | null }>(sql`
    select (select count(*)::integer from tasks where matter_id = ${id}::text and status = 'open') as tasks,
      (select min(date) from hearings
       where matter_id = ${id}::text and date >= ${authority.today}::date and outcome is null) as next`);
  return [
    ...(left?.next ? [`It is still listed on ${formatDay(left.next)}.`] : []),
    ...(left?.tasks ? [`It still has ${left.tasks} open task${left.tasks === 1 ? "" : "s"}.`] : []),
  ];
};

const namesake: Check = async ({ tx, authority }, { record, id, values: { name } }) => {
  if (record !== "clients" || !name) return [];
  const others = await tx.rows(sql`
    select from search_ids('{clients}', array[${wholeName(authority.firmId, nameWords(name))}::text::tsquery])
    where id <> ${id} limit 1`);
  return others.map(() => `There is already a client named ${quote(name)}.`);
};

const overpaid: Check = async ({ tx }, change) => {
  if (change.record !== "payments" || change.action === "remove") return [];
  const { invoice_id, amount, tds } = rowAfter(change);
  const over = await tx.rows<{ excess: string }>(sql`
    select excess from invoices i, lateral (
      select i.paid_amount + ${amount}::numeric + ${tds ?? "0"}::numeric - i.amount + coalesce(sum(p.amount + p.tds), 0) as excess
      from payments p where p.invoice_id = i.id and p.id <> ${change.id}::text) total
    where i.id = ${invoice_id}::text and excess > 0`);
  return over.map(({ excess }) => `The invoice would then be overpaid by ${formatRupees(excess)}.`);
};

const HOURS_A_DAY = 24;

const oddFigure: Check = async ({ schema }, { record, values }) => [
  ...(record === "time_entries" && Number(values.hours) > HOURS_A_DAY ? ["That is more hours than a day has."] : []),
  ...Object.entries(findRecord(schema, record)?.fields ?? {}).flatMap(([name, { type, label }]) =>
    type === "money" && values[name]?.startsWith("-") ? `${label} is below zero.` : [],
  ),
];

const PRICED_BY = ["hours", "rate", "amount", "billable", "invoice_id"];

const billed: Check = async (_session, change) => {
  if (change.action === "add" || change.incidental || !["time_entries", "expenses"].includes(change.record)) return [];
  const isRepriced = change.action === "remove" || PRICED_BY.some((name) => name in change.values);
  return isRepriced && change.before.invoice_id ? ["This has been billed. The invoice's amount stays as it is."] : [];
};

/** One wrong key in a form's list of matters would move a record, so every move is read first. */
const moves: Check = async ({ schema }, { record, left }) => {
  if (!left || !findRecord(schema, record)) return [];
  const { singular, parent = "" } = recordNamed(schema, record);
  const moving = `This moves the ${singular} away from its present ${recordNamed(schema, parent).singular}.`;
  return record === "matters"
    ? [`${moving} Anyone who is walled off from that client stays walled off from the matter.`]
    : [moving];
};

const CHECKS = [
  ...DIARY_CHECKS,
  onClosedMatter,
  cannotComplete,
  workLeft,
  namesake,
  overpaid,
  oddBill,
  oddPayment,
  oddFigure,
  billed,
  moves,
  staysWithLeaver,
  hearingsStay,
];

/** Read under the caller's policies each time and never stored, so that a warning speaks only of what they may see. */
export async function warningsFor(session: Session, proposal: StoredProposal): Promise<string[]> {
  const warnings: string[] = [];
  for (const check of CHECKS) {
    for (const change of proposal.changes) warnings.push(...(await check(session, change, proposal)));
  }
  return [...new Set(warnings)];
}
