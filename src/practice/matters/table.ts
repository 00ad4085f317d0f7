import sql from "sql-template-tag";
import type { Table } from "../../schema/table-type.ts";
import { clientColumns } from "../clients/table.ts";

const ITS_HEARINGS = "from hearings mh where mh.firm_id = m.firm_id and mh.matter_id = m.id";

const sharedColumns = (today: string): Record<string, string> => ({
  ...clientColumns,
  client_id: "m.client_id",
  practice_area: "m.practice_area",
  court: "m.court",
  case_number: "m.case_number",
  opposing_party: "m.opposing_party",
  responsible_id: "m.responsible_id",
  opened_on: "m.opened_on",
  closed_on: "m.closed_on",
  next_hearing: `(select min(mh.date) ${ITS_HEARINGS} and mh.date >= ${today})`,
  last_hearing: `(select max(mh.date) ${ITS_HEARINGS} and mh.date < ${today})`,
  team: `(select string_agg(tu.name, ', ' order by tu.name) from matter_team mt
          join users tu on tu.firm_id = mt.firm_id and tu.id = mt.user_id
          where mt.firm_id = m.firm_id and mt.matter_id = m.id)`,
});

export const matters: Table = {
  alias: "m",
  joins: { c: "left join clients c on c.firm_id = m.firm_id and c.id = m.client_id" },
  atHand: { matter_id: "m", client_id: "c" },
  columns: (today) => ({
    ...sharedColumns(today),
    matter_id: "m.id",
    number: "m.number",
    title: "m.title",
    status: "m.status",
    restricted: "m.restricted",
  }),
  matches: {
    lawyer_id: (ids) =>
      sql`(m.responsible_id = any(${ids}::text[]) or m.id in (select matter_id from matter_team where user_id = any(${ids}::text[])))`,
  },
  indexed: {
    about: { source: "matters", id: "m.id", tag: "w" },
    opposing_party: { source: "matters", id: "m.id", tag: "p" },
  },
};

/** The table of a record that belongs to a matter. Its own columns use the alias `r`. */
export function matterChild(own: Omit<Table, "alias" | "joins">): Table {
  return {
    ...own,
    alias: "r",
    joins: { m: "left join matters m on m.firm_id = r.firm_id and m.id = r.matter_id", ...matters.joins },
    atHand: matters.atHand,
    columns: (today) => ({
      ...sharedColumns(today),
      matter_id: "r.matter_id",
      matter_status: "m.status",
      ...own.columns(today),
    }),
    matches: { ...matters.matches, ...own.matches },
    indexed: { ...matters.indexed, ...own.indexed },
  };
}
