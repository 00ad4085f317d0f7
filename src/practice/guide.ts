import type { Guide } from "../answers/catalog/guide.ts";
import type { Tool } from "../answers/catalog/tool.ts";
import { Period } from "../contracts/query.ts";
import type { Field, RecordType } from "../schema/declaration.ts";
import { QUERY_TOOL } from "../schema/params.ts";
import { findRecord, isOwn, lineOf, type Schema, SEARCH } from "../schema/schema.ts";
import { mayRead } from "../schema/shown.ts";
import { requestsFor } from "./requests.ts";

function describeField(name: string, field: Field): string {
  const type =
    field.type === "option" ? Object.keys(field.options).join("|") : field.type === "ref" ? field.entity : field.type;
  if (isOwn(name)) return `${name}: ${type} (${JSON.stringify(field.words ?? field.label)})`;
  return `${name}: ${type}${field.filterOnly ? ` (${field.label.toLowerCase()})` : ""}`;
}

/** A field that several records inherit is declared once, with the record it comes from. */
function signature(schema: Schema, record: RecordType, granted: string[], isListed: (name: string) => boolean): string {
  const fields = Object.entries(record.fields).filter(
    ([name, field]) => name !== "id" && name !== SEARCH && isListed(name) && mayRead(field, granted),
  );
  const declared = fields.filter(([name, { from }]) => !from || !findRecord(schema, from)?.fields[name]);
  const [, parent] = lineOf(schema, record);
  const lacking = Object.keys(parent?.keeps ?? {}).filter((name) => parent?.fields[name]);
  const measures = Object.entries(record.measures ?? {}).filter(([, { field }]) =>
    fields.some(([name]) => name === field),
  );
  return [
    `{${declared.map(([name, field]) => describeField(name, field)).join(", ")}}`,
    ...(parent ? [`Also the fields of ${QUERY_TOOL}${parent.name} but ${lacking.join(", ")}.`] : []),
    ...(measures.length ? [`Sums: ${measures.map(([name]) => name).join(", ")}.`] : []),
  ].join(" ");
}

const queries = ({ records }: Schema): string => `QUERY PARAMETERS
A field takes one value, or a list for any of several. A client, matter or user takes a name or id; the asker is "me". \
Text takes words of the message. A category takes values from CATEGORIES. A flag takes true or false, as does any field to ask if it has a value. \
A date (YYYY-MM-DD), time (HH:MM), money (in rupees) or number takes a value or bounds: {"gte": …, "lte": …}, gt, lt.
"not": {conditions} excludes. A related record's name reaches it: "hearings": {conditions}, or false for none, or with "having": bounds on their count.
"any": [{conditions}, …] is either, across fields; "all": [{conditions}, …] is each.
"measure": "count", a sum or average_<field>; without it, a list. "share": {conditions} or {"measure": sum} is their part of the figure. \
"compare": [{conditions}, …] is the figure under each. "group_by": field, with "period" (${Period.options.join("|")}) for a date, "having": bounds, and "average": true for the average group. \
"sort": field or -field, for groups -figure. "limit". "show": [fields asked for].
Meanings: matters have every status unless one is named. "My" is ${records.flatMap(({ name, personField }) => (personField && personField !== "lawyer_id" ? [`${personField} for ${name}`] : [])).join(", ")}, otherwise lawyer_id. \
Hearings with no date are from TODAY on; tasks with no status are open. Weeks run Monday to Sunday, and financial years from 1 April. 05/08 is 5 August.`;

const call = (tool_name: string, tool_params: object): object => ({ tool_name, tool_params });

/** They use only tools that every reader of records has. */
export const EXAMPLE_REPLIES: [message: string, reply: object][] = [
  [
    "how many of Rao's matters are not closed?",
    call("query_matters", { client_id: "Rao", not: { status: "closed" }, measure: "count" }),
  ],
  [
    "before I leave, which matters are kaput?",
    { ...call("query_matters", { status: "closed" }), cited: { kaput: "status" }, set_aside: ["before I leave"] },
  ],
  [
    "my overdue tasks, and matters with no hearings",
    { calls: [call("query_tasks", { assignee_id: "me", overdue: true }), call("query_matters", { hearings: false })] },
  ],
  [
    "tasks of the client with most matters",
    { ...call("query_matters", { group_by: "client_id", sort: "-figure", limit: 1 }), is_step: true },
  ],
  [
    "which open matters are hopeless?",
    { refuse: "not_recorded", refused_words: ["hopeless"], offers: [call("query_matters", { status: "open" })] },
  ],
];

const EXAMPLES = `EXAMPLES\n${EXAMPLE_REPLIES.map(([message, reply]) => `${message} ${JSON.stringify(reply)}`).join("\n")}`;

export function guideFor(schema: Schema): Guide {
  const recordOf = ({ name }: Tool): RecordType | undefined =>
    schema.records.find((record) => QUERY_TOOL + record.name === name);
  return {
    signature(tool, permissions, isListed = () => true) {
      const record = recordOf(tool);
      return record && signature(schema, record, permissions, isListed);
    },
    notes: (granted) => (granted.some(recordOf) ? `${queries(schema)}\n\n${EXAMPLES}` : ""),
    steps: ["global_search"],
    together: requestsFor(schema).together,
  };
}
