import { z } from "zod";
import { StorableText } from "../../contracts/dock.ts";
import { DEADLINE_FIELDS, OPERATION_FIELDS } from "../../contracts/operation.ts";
import { Params } from "../../contracts/tools.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { toQuery } from "../../schema/params.ts";
import { Day, Name, paramsSchema } from "../../schema/params-schema.ts";
import { findField, findRecord, linksOf, oncePer, recordNamed, type Schema } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";

export const PROPOSE_CHANGES = "propose_changes";
export const MOST_CHANGES = 3;

export const Span = DEADLINE_FIELDS.span;
export type Span = z.infer<typeof Span>;

const Value = z.union([StorableText, z.number(), z.boolean()]);

const Stated = z.strictObject({
  action: z.enum(["add", "change", "remove", "outcome", "undo"]),
  record: z.string().optional(),
  where: Params.optional().describe("Conditions that find one record, as for its query tool"),
  values: z
    .record(z.string(), z.union([Value, Span]))
    .optional()
    .describe("By field name. false empties a field"),
  said: OPERATION_FIELDS.body.optional().describe("Of an outcome: the user's words, exactly as typed"),
  chosen: z.record(Name, Name).optional().describe("The id that the user picked when asked which, by entity_type"),
});
/** One change as a person states it: its record is described, and some values are left to be worked out. */
export type Stated = z.infer<typeof Stated>;

export interface ChangesParams {
  changes: Stated[];
  amends?: boolean;
}

type Shape = Record<string, z.ZodType>;

/** What may be said in place of a value, by record type. */
const WORKED_OUT: Record<string, Shape> = {
  payments: {
    tds_percent: Value.refine((rate) => Number(rate) >= 0 && Number(rate) < 100, "is not below 100"),
    oldest_first: z.boolean(),
  },
  tasks: { due_from: z.enum(["next_hearing", "last_hearing"]), due_span: Span, due_back: z.boolean() },
};

/** The record types whose date may be moved by a length of time: "by a week". */
export const MOVABLE = ["tasks", "hearings"];
const MOVE: Shape = { moved_by: Span, moved_back: z.boolean() };

const each = (names: string[], value: z.ZodType): Shape => Object.fromEntries(names.map((name) => [name, value]));

/** The fields that name what a record belongs to, from the nearest up. */
export const linksAbove = (schema: Schema, record: RecordType): string[] =>
  linksOf(schema, record).filter((link) => link !== `${record.entity}_id`);

export const recordOf = (schema: Schema, { action, record = "" }: Stated): RecordType =>
  recordNamed(schema, action === "outcome" ? "hearings" : record);

function valuesShape(schema: Schema, stated: Stated): Shape {
  const record = recordOf(schema, stated);
  const links = each(linksAbove(schema, record), Name);
  if (stated.action === "outcome")
    return { ...each(["outcome", "purpose", "time", "counsel_id"], Value), ...links, date: Day, next_date: Day };
  const settable = storedFields(record).flatMap(({ name, field }) => (field.fixed ? [] : name));
  const more = stated.action === "add" ? links : MOVABLE.includes(record.name) && MOVE;
  return { ...more, ...each(settable, Value), ...WORKED_OUT[record.name] };
}

const PARTS = ["record", "where", "values", "said"] as const;
const TAKES: Record<Stated["action"], string[]> = {
  add: ["record", "values"],
  change: ["record", "where", "values"],
  remove: ["record", "where"],
  outcome: ["values", "said"],
  undo: [],
};

function problemsOf(schema: Schema, stated: Stated): { message: string; path: PropertyKey[] }[] {
  const { action, where, values } = stated;
  const takes = TAKES[action];
  const extra = PARTS.find((part) => stated[part] !== undefined && !takes.includes(part));
  if (extra) return [{ message: `is not for ${action}`, path: [extra] }];
  if (takes.includes("record") && !findRecord(schema, stated.record))
    return [{ message: "is needed", path: ["record"] }];
  const under = (part: string, { error }: z.ZodSafeParseResult<unknown>) =>
    (error?.issues ?? []).map(({ message, path }) => ({ message, path: [part, ...path] }));
  const problems = values
    ? under("values", z.strictObject(valuesShape(schema, stated)).partial().safeParse(values))
    : [];
  if (!where) return problems;
  const record = recordOf(schema, stated);
  const ofWhere = under("where", paramsSchema(schema, record).safeParse(where));
  if (ofWhere.length === 0 && Object.keys(toQuery(schema, record, where)).length > 2)
    ofWhere.push({ message: "takes conditions alone", path: ["where"] });
  return [...problems, ...ofWhere];
}

export const changesSchema = oncePer((schema: Schema): z.ZodType => {
  const change = Stated.extend({ record: z.enum(schema.records.map(({ name }) => name)).optional() }).superRefine(
    (stated, check) => {
      for (const problem of problemsOf(schema, stated)) check.addIssue({ code: "custom", ...problem });
    },
  );
  return z
    .strictObject({
      changes: z.array(change).min(1).max(MOST_CHANGES),
      amends: z.boolean().optional().describe("This puts right the last card, and takes its place"),
    })
    .refine(({ changes }) => changes.length === 1 || changes.every(({ action }) => action !== "undo"), {
      message: "undo stands alone",
    });
});

/** `false` empties any field but a flag. */
export const asGiven = (record: RecordType, values: Stated["values"] = {}): Record<string, string | null> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const field = findField(record, name);
      return field?.stored ? [[name, value === false && field.type !== "flag" ? null : String(value)]] : [];
    }),
  );
