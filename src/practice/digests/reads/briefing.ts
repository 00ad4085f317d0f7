import type { Call } from "../../../broker/executors.ts";
import { selectFrom } from "../../../broker/reads/conditions.ts";
import { sourceOf } from "../../../broker/reads/source.ts";
import { asOfNow } from "../../../broker/reads/today.ts";
import type { Filter, Query } from "../../../contracts/query.ts";
import type { Digest } from "../../../contracts/read.ts";
import { recordNamed } from "../../../schema/schema.ts";
import { shownFields } from "../../../schema/shown.ts";
import { ordersAt } from "../../documents/orders.ts";
import { is, type Section, subjectOf } from "../digest.ts";
import { digest } from "./digest.ts";

/** The sections say these themselves. */
const TOLD_BELOW = ["next_hearing", "last_hearing", "age_days"];

export async function briefing(call: Call): Promise<Digest> {
  const { schema, authority } = call.session;
  const { today, permissions } = authority;
  const subject = subjectOf(call.params);
  const its = (record: string, filters: Filter[], rest?: Partial<Query>): Query => ({
    record,
    filters: [...subject.filters, ...filters],
    ...rest,
  });
  const latest = (field: string, limit: number): Partial<Query> => ({ sort: { field, direction: "desc" }, limit });
  const show = shownFields(recordNamed(schema, subject.record), permissions).filter(
    (name) => !TOLD_BELOW.includes(name),
  );
  const matters: Section[] =
    subject.record === "matters" ? [] : [["Open matters", its("matters", [is("status", "open")])]];
  const coming = its("hearings", [{ field: "date", range: { gte: today } }]);
  const last = its("hearings", [{ field: "date", range: { lt: today } }], {
    ...latest("date", 1),
    show: ["proceedings"],
  });
  const source = sourceOf(call.session, "matters");
  const orders = await ordersAt(call.session.tx, selectFrom(source, source.id, subject.filters), "last");
  const ordered: Section[] = orders.length
    ? [["Latest order", its("documents", [is("id", ...orders.slice(0, 3).map(({ id }) => id))])]]
    : [];
  return digest(call, [
    ["Details", { ...subject, show }],
    ...matters,
    ["Coming hearings", await asOfNow(call.session, coming)],
    ["Last hearing", await asOfNow(call.session, last)],
    ...ordered,
    ["Open tasks", its("tasks", [is("status", "open")])],
    ["Latest notes", its("notes", [], latest("written_on", 3))],
    ["Dues", its("invoices", [{ field: "unpaid" }], { measure: "outstanding" })],
  ]);
}
