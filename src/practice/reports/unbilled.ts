import { sumOf } from "../../answers/figures.ts";
import { formatCount } from "../../answers/format.ts";
import { formatAmount } from "../../answers/report.ts";
import { sum } from "../../schema/rupees.ts";
import { naturally } from "../billing/order.ts";
import { asOn, type Builder, clientIfAny, columnsOf, figuresOf, labelled, rupees, text, totalOf } from "./parts.ts";

const COLUMNS = columnsOf({
  Matter: "text",
  Client: "text",
  Hours: "number",
  Time: "money",
  Expenses: "money",
  Unbilled: "money",
});
const UNBILLED = { field: "unbilled" };

export const unbilled: Builder = async (books, scope) => {
  const client = await clientIfAny(books, scope);
  const its = client?.filters ?? [];
  const byMatter = (record: string, measure: string) =>
    books.read({ record, filters: [...its, UNBILLED], measure, groupBy: "matter_id" });
  const valued = await byMatter("time_entries", "value");
  const time = figuresOf(valued);
  const hours = figuresOf(await byMatter("time_entries", "hours"));
  const spent = figuresOf(await byMatter("expenses", "spent"));
  const hasWork = { field: "any", of: ["time_entries", "expenses"].map((field) => [{ field, where: [UNBILLED] }]) };
  const matters = await books.read({ record: "matters", filters: [...its, hasWork], show: ["client_id"] });

  const rows = matters.rows
    .toSorted((one, other) => naturally(one.client, other.client) || naturally(one.number, other.number))
    .map((matter) => {
      const { id } = matter;
      const amounts = [time, spent].map((figures) => (figures.has(id) ? rupees(figures.get(id)) : ""));
      const worked = hours.has(id) ? sumOf([hours.get(id) ?? "0"]) : "";
      const names = [`${matter.number} · ${matter.title}`, text(matter, "client")];
      return { record: "matters", id, cells: [...names, worked, ...amounts, sum(amounts.filter(Boolean))] };
    });
  const unrated = valued.blank_count;
  const total = totalOf(COLUMNS, rows);
  return {
    title: "Unbilled work",
    about: asOn(books, client),
    facts: labelled([
      ["Unbilled in all", formatAmount(rupees(total.at(-1)))],
      ["Time entries with no rate, and so no value here", !!unrated && formatCount(unrated)],
    ]),
    columns: COLUMNS,
    rows,
    total,
    none: "Nothing is unbilled.",
  };
};
