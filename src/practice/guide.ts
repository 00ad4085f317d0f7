import type { Tool } from "../answers/catalog/tool.ts";
import type { Guide } from "../brain/model/prompt.ts";
import { Period } from "../contracts/query.ts";
import { toolIntent } from "../contracts/tools.ts";
import { queryOf } from "../schema/params.ts";
import type { Field, RecordType } from "../schema/record-type.ts";
import { findRecord, RECORDS } from "../schema/registry.ts";
import { globalSearch } from "./digests/tools.ts";

const recordOf = ({ name }: Tool): RecordType | undefined => findRecord(queryOf(toolIntent(name, {}))?.record ?? "");

function describeField(name: string, field: Field): string {
  const type =
    field.type === "option" ? Object.keys(field.options).join("|") : field.type === "ref" ? field.entity : field.type;
  return `${name}: ${type}${field.filterOnly ? ` (${field.label.toLowerCase()})` : ""}`;
}

/** A field that several records inherit is declared once, with the record it comes from. */
function signature(record: RecordType): string {
  const fields = Object.entries(record.fields);
  const inherited = fields.filter(([name, { from }]) => from && findRecord(from)?.fields[name]);
  const own = fields.filter((entry) => !inherited.includes(entry));
  const parents = RECORDS.filter(({ name }) => inherited.some(([, { from }]) => from === name)).reverse();
  const borrowed = parents.map((parent) => {
    const lacking = Object.entries(parent.fields).filter(
      ([name, { from }]) => !from && record.fields[name]?.from !== parent.name,
    );
    return `Also the ${parent.name}' fields but ${lacking.map(([name]) => name).join(", ")}.`;
  });
  const measures = Object.keys(record.measures ?? {});
  return [
    `{${own.map(([name, field]) => describeField(name, field)).join(", ")}}`,
    ...borrowed,
    ...(measures.length ? [`Sums: ${measures.join(", ")}.`] : []),
  ].join(" ");
}

const QUERIES = `QUERY PARAMETERS
A field takes one value, or a list for any of several. A client, matter or user takes a name or id; the asker is "me". \
Text takes words of the message. A category takes values from CATEGORIES. A flag takes true or false, as does any field to ask if it has a value. \
A date (YYYY-MM-DD), time (HH:MM), money (in rupees) or number takes a value or bounds: {"gte": …, "lte": …}, gt, lt.
"not": {conditions} excludes. A related record's name reaches it: "hearings": {conditions}, or false for none, or with "having": bounds on their count.
"measure": "count" or a sum; without it, a list. "group_by": field, with "period" (${Period.options.join("|")}) for a date and "having": bounds. \
"sort": field or -field, for groups -figure. "limit". "show": [fields asked for].
Meanings: matters have every status unless one is named. "My" is ${RECORDS.flatMap(({ singular, personField }) => (personField && personField !== "lawyer_id" ? [`a ${singular}'s ${personField}`] : [])).join(", ")}, otherwise lawyer_id. \
Hearings with no date are from TODAY on; tasks with no status are open. Weeks run Monday to Sunday, and financial years from 1 April. 05/08 is 5 August.`;

export const ATLAS_GUIDE: Guide = {
  signature(tool) {
    const record = recordOf(tool);
    return record && signature(record);
  },
  notes: (granted) => (granted.some(recordOf) ? QUERIES : ""),
  steps: [globalSearch.name],
};
