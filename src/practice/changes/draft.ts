import { joinWith } from "../../answers/format.ts";
import { titleFor } from "../../answers/proposal.ts";
import { describeRecords } from "../../answers/reading.ts";
import type { Call } from "../../broker/executors.ts";
import { type Change, rowAfter, type Values } from "../../broker/writes/change.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Params } from "../../contracts/tools.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { toQuery } from "../../schema/params.ts";
import { recordNamed } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { parentLink } from "../../schema/writable.ts";
import { cancelBill } from "../billing/cancel.ts";
import { counted } from "../tasks/deadlines.ts";
import { statedBill, statedReceipt } from "./billing.ts";
import { type Candidate, theOne } from "./candidates.ts";
import { DEFAULTS } from "./defaults.ts";
import { dueCount } from "./due.ts";
import { findMeant, splitWhere } from "./find.ts";
import { movedDate } from "./move.ts";
import { draftOutcome } from "./outcome.ts";
import { asGiven, recordOf, type Stated } from "./params.ts";
import { paymentValues } from "./payment.ts";
import { findParents, linksGiven } from "./placing.ts";

// One stated change, as changes to records. `earlier` are those that the card already holds.

function noneFits({ session: { schema }, naming }: Call, record: RecordType, where: Params): never {
  const sought = describeRecords(schema, toQuery(schema, record, where), naming.names);
  throw obstacle(`I found no ${sought}, so I have proposed nothing.`);
}

/** One that must belong somewhere, and does not say where, goes with the change before it. */
async function parentFor(call: Call, stated: Stated, earlier: Change[]): Promise<Candidate | undefined> {
  const { session } = call;
  const record = recordOf(session.schema, stated);
  const link = parentLink(session.schema, record);
  if (!link) return undefined;
  const parent = recordNamed(session.schema, record.parent ?? "");
  const given = linksGiven(session, stated);
  const last = record.fields[link]?.required && earlier.at(-1);
  const carried = last && (last.record === parent.name && last.action === "update" ? last.id : rowAfter(last)[link]);
  const links = Object.keys(given).length ? given : carried && { [link]: carried };
  if (!links) return undefined;
  const sought = record.name === "payments" && !links[link] ? { ...links, unpaid: true } : links;
  return theOne(parent, await findParents(session, stated, links), stated.chosen) ?? noneFits(call, parent, sought);
}

const withWorking = (changes: Change[], working?: string): Change[] =>
  working ? changes.map((change) => ({ ...change, working })) : changes;

async function adding(call: Call, stated: Stated, earlier: Change[]): Promise<Change[]> {
  const { session } = call;
  const record = recordOf(session.schema, stated);
  if (stated.values?.oldest_first) return statedReceipt(session, stated);
  const parent = await parentFor(call, stated, earlier);
  const given: Values = asGiven(record, stated.values);
  if (parent) given[parentLink(session.schema, record) ?? ""] = parent.id;
  if (record.name === "invoices" && parent) return statedBill(session, parent.id, given, earlier);
  const worked = record.name === "payments" && parent ? paymentValues(stated, parent.balance) : undefined;
  const count = await dueCount(session, stated, given.matter_id, earlier);
  const values = { ...(await DEFAULTS[record.name]?.(session, given, earlier)), ...given, ...worked?.values };
  const missing = storedFields(record)
    .filter(({ name, field }) => field.required && !field.starts && !values[name])
    .map(({ field }) => `the ${field.label.toLowerCase()}`);
  if (missing.length)
    throw obstacle(`To ${titleFor("add", record).replace("Add", "add")} I need ${joinWith("and", missing)}.`);
  const unnumbered = record.name === "matters" && !given.number && { provisional: ["number"] };
  const draft = (due?: Values): Change[] => [{ ...add(session, record.name, { ...values, ...due }), ...unnumbered }];
  return count ? counted(draft, count) : withWorking(draft(), worked?.working);
}

async function altering(call: Call, stated: Stated, earlier: Change[]): Promise<Change[]> {
  const { session } = call;
  const { where = {}, values = {}, chosen } = stated;
  const record = recordOf(session.schema, stated);
  const given = asGiven(record, values);
  const { texts, exact } = splitWhere(record, where);
  if (texts.length + toQuery(session.schema, record, exact).filters.length === 0)
    throw obstacle(`Please say which ${record.singular} you mean.`);
  if (stated.action === "change" && Object.keys(values).length === 0)
    throw obstacle(`Please say what to change in the ${record.singular}.`);
  if (values.tds_percent) throw obstacle("To correct a payment, please give its TDS in rupees.");

  const found = await findMeant(session, record, where, given);
  const { id } =
    theOne(record, found, chosen, texts.map(([, text]) => text).join(" ")) ?? noneFits(call, record, where);
  if (stated.action === "remove" && record.name === "invoices") return cancelBill(session, id);
  const row = await loadRow(session, record.name, id);
  if (stated.action === "remove") return [{ action: "remove", ...row, before: row.values, values: {} }];
  const count = await dueCount(session, stated, given.matter_id ?? row.values.matter_id, earlier);
  const draft = (due?: Values): Change[] =>
    orElse(
      correct(session, row, { ...given, ...movedDate(record, stated, row.values), ...due }),
      `That ${record.singular} is already so, and nothing would change.`,
    );
  return count ? counted(draft, count) : draft();
}

export async function draftStated(call: Call, stated: Stated, earlier: Change[]): Promise<Change[]> {
  if (stated.action === "add") return adding(call, stated, earlier);
  if (stated.action !== "outcome") return altering(call, stated, earlier);
  const matter = await parentFor(call, stated, earlier);
  if (!matter) throw obstacle("To record an outcome I need the matter.");
  return draftOutcome(call.session, stated, matter.id);
}
