import { z } from "zod";
import { Read } from "../../contracts/read.ts";
import { Params } from "../../contracts/tools.ts";
import { listPath } from "../../schema/list-path.ts";
import { QUERY_TOOL, toQuery, VIEW_TOOL, viewQuery } from "../../schema/params.ts";
import { paramsSchema } from "../../schema/params-schema.ts";
import { permissionsFor } from "../../schema/query.ts";
import { oncePer, recordNamed, type Schema } from "../../schema/schema.ts";
import { text } from "../blocks.ts";
import { describeQuery } from "../describe-query.ts";
import { formatCount } from "../format.ts";
import { wordRead } from "../read.ts";
import { describeRecords } from "../reading.ts";
import type { Tool } from "./tool.ts";

export const referencesOf = oncePer(
  ({ records }: Schema): Record<string, string> =>
    Object.fromEntries(
      records
        .flatMap(({ fields }) => Object.entries(fields))
        .flatMap(([name, field]) => (field.type === "ref" ? [[name, field.entity]] : [])),
    ),
);

/** One for each record type. */
export const queryTools = (schema: Schema): Tool[] =>
  schema.records.map((record) => ({
    name: QUERY_TOOL + record.name,
    // What a firm calls its own records is its users' text, and a model reads this.
    description: `Count, list, rank or group ${JSON.stringify(record.plural)}, or read fields of one. Conditions are joined by AND.`,
    ability: `count, list and look up ${record.plural}`,
    get parameters() {
      return paramsSchema(schema, record);
    },
    required_permission: record.permission,
    alsoRequires: (params) => permissionsFor(schema, toQuery(schema, record, params)),
    references: referencesOf(schema),
    describe: (params, names) => describeQuery(schema, toQuery(schema, record, params), names),
    present(result) {
      const read = Read.parse(result);
      return { kind: read.unrecorded ? "refuse" : "answer", blocks: wordRead(schema, read) };
    },
  }));

const NOT_IN_A_VIEW = ["measure", "group_by", "limit", "show", "share", "compare"];

const viewParams = (schema: Schema): z.ZodType =>
  z
    .strictObject({
      record: z.enum(schema.records.map(({ name }) => name)),
      filters: Params.describe(
        "All the conditions that the list should have, and its sort, as for the record's query tool",
      ),
    })
    .superRefine(({ record, filters }, check) => {
      const { error } = paramsSchema(schema, recordNamed(schema, record)).safeParse(filters);
      for (const { message, path } of error?.issues ?? [])
        check.addIssue({ code: "custom", message, path: ["filters", ...path] });
      for (const key of NOT_IN_A_VIEW.filter((name) => name in filters)) check.addIssue(`A list takes no ${key}`);
    });

export const viewTool = (schema: Schema): Tool => ({
  name: VIEW_TOOL,
  description: "Filter or sort the list on screen.",
  ability: "narrow the list on screen",
  parameters: viewParams(schema),
  required_permission: "views:set",
  alsoRequires: (params) => permissionsFor(schema, viewQuery(schema, params)),
  references: referencesOf(schema),
  describe: (params, names) => `a list on screen of ${describeQuery(schema, viewQuery(schema, params), names)}`,
  present(result) {
    const read = Read.parse(result);
    const { query, names, count, unmatched } = read;
    if (unmatched.length) return { kind: "answer", blocks: wordRead(schema, read) };
    const shown = `${count ? formatCount(count) : "no"} ${describeRecords(schema, query, names, count)}`;
    return { kind: "view", blocks: [text(`The list now shows ${shown}.`)], path: listPath(query) };
  },
});
