import { z } from "zod";
import type { Query } from "../../contracts/query.ts";
import { type Named, Read } from "../../contracts/read.ts";
import { Params } from "../../contracts/tools.ts";
import { listPath } from "../../schema/list-path.ts";
import { toQuery } from "../../schema/params.ts";
import { paramsSchema } from "../../schema/params-schema.ts";
import type { RecordType } from "../../schema/record-type.ts";
import { fieldOf, permissionsFor, RECORDS, recordNamed } from "../../schema/registry.ts";
import { text } from "../blocks.ts";
import { formatCount } from "../format.ts";
import { wordRead } from "../read.ts";
import { describeRecords } from "../reading.ts";
import { figureLabel } from "../tables.ts";
import type { Tool } from "./tool.ts";

const RECORD_REFERENCES: Record<string, string> = Object.fromEntries(
  RECORDS.flatMap(({ fields }) => Object.entries(fields)).flatMap(([name, field]) =>
    field.type === "ref" ? [[name, field.entity]] : [],
  ),
);

function describeQuery(query: Query, names: Named[]): string {
  const { record, measure, groupBy } = query;
  const sum = measure && measure !== "count" ? `${figureLabel(record, measure).toLowerCase()} on ` : "";
  const by = groupBy ? ` by ${fieldOf(recordNamed(record), groupBy).label.toLowerCase()}` : "";
  return sum + describeRecords(query, names) + by;
}

export function queryTool(record: RecordType): Tool {
  return {
    name: `query_${record.name}`,
    description: `Count, list, rank or group ${record.name}, or read fields of one. Conditions are joined by AND.`,
    ability: `count, list and look up ${record.name}`,
    get parameters() {
      return paramsSchema(record);
    },
    required_permission: record.permission,
    alsoRequires: (params) => permissionsFor(toQuery(record, params)),
    references: RECORD_REFERENCES,
    describe: (params, names) => describeQuery(toQuery(record, params), names),
    present: (result) => ({ kind: "answer", blocks: wordRead(Read.parse(result)) }),
  };
}

const NOT_IN_A_VIEW = ["measure", "group_by", "limit", "show"];

const ViewParams = z
  .strictObject({
    record: z.enum(RECORDS.map(({ name }) => name)),
    filters: Params.describe(
      "All the conditions that the list should have, and its sort, as for the record's query tool",
    ),
  })
  .superRefine(({ record, filters }, check) => {
    const { error } = paramsSchema(recordNamed(record)).safeParse(filters);
    for (const { message, path } of error?.issues ?? [])
      check.addIssue({ code: "custom", message, path: ["filters", ...path] });
    for (const key of NOT_IN_A_VIEW.filter((name) => name in filters)) check.addIssue(`A list takes no ${key}`);
  });

export const viewQuery = ({ record, filters }: Params): Query =>
  toQuery(recordNamed(String(record)), filters as Params);

export const setView: Tool = {
  name: "set_view",
  description: "Filter or sort the list on screen.",
  ability: "narrow the list on screen",
  parameters: ViewParams,
  required_permission: "views:set",
  alsoRequires: (params) => permissionsFor(viewQuery(params)),
  references: RECORD_REFERENCES,
  describe: (params, names) => describeQuery(viewQuery(params), names),
  present(result) {
    const read = Read.parse(result);
    if (read.unmatched.length) return { kind: "answer", blocks: wordRead(read) };
    const shown = `${read.count ? formatCount(read.count) : "no"} ${describeRecords(read.query, read.names, read.count)}`;
    return { kind: "view", blocks: [text(`The list now shows ${shown}.`)], path: listPath(read.query) };
  },
};
