import { z } from "zod";
import { Query } from "./query.ts";

/** One of several records that a name may mean. */
export const Choice = z.object({ entity_type: z.string(), id: z.string(), label: z.string() });
export type Choice = z.infer<typeof Choice>;

export const Named = Choice.extend({ name: z.string() });
export type Named = z.infer<typeof Named>;

/** A name or id as it was given, and what it should name. */
export const Reference = z.object({ entity_type: z.string(), text: z.string() });
export type Reference = z.infer<typeof Reference>;

/** A reference such as `client_id` comes with its name, as `client`. A related record's threshold adds `figure`. */
export const Row = z.object({ id: z.string() }).catchall(z.union([z.string(), z.boolean(), z.null()]));
export type Row = z.infer<typeof Row>;

export const Group = z.object({ key: z.string().nullable(), label: z.string(), figure: z.string() });
export type Group = z.infer<typeof Group>;

/** The records that a share, or one side of a comparison, takes in. */
export const Part = z.object({ count: z.number(), figure: z.string(), blank_count: z.number().optional() });
export type Part = z.infer<typeof Part>;

/** A record type, or one field of it. */
export const Unrecorded = z.object({ record: z.string(), field: z.string().optional() });
export type Unrecorded = z.infer<typeof Unrecorded>;

/** The result of one query. It describes itself: all that an answer says is in here. */
export const Read = z.object({
  query: Query.describe("As it ran, with names resolved to ids"),
  today: z.string(),
  count: z.number().describe("All matching records"),
  rows: z.array(Row).describe("The first page of them; empty when grouped, shared or compared"),
  details: z
    .array(z.string())
    .optional()
    .describe("Where a question finds three records or fewer: all the fields that their rows hold"),
  totals: z.record(z.string(), z.string()).describe("Each measure, over all matching records"),
  units: z.record(z.string(), z.string()).optional().describe('Of each measure that has one: "rupees", "hours"'),
  blank_count: z.number().optional().describe("Of the matching records, how many have no value for the measure"),
  groups: z.array(Group).optional(),
  group_count: z.number().optional(),
  group_average: z.string().optional().describe("The mean of the groups' figures, where `average` asks for it"),
  parts: z.array(Part).optional().describe("One for `share`, or one for each side of `compare`"),
  also_count: z.number().optional().describe("How many more are in a neighbouring state: on hold, beside open"),
  names: z.array(Named).describe("The records that the query names"),
  unmatched: z.array(Reference).describe("Names that fit no record the caller can see"),
  unrecorded: z.array(Unrecorded).optional().describe("What the question needs, and the caller can see no value of"),
  get wider(): z.ZodOptional<typeof Read> {
    return Read.optional().describe("Where no title in a named record has the words sought: the read without them");
  },
});
export type Read = z.infer<typeof Read>;

/** Several reads that answer one question. `count` and `rows` are over those that hold what was asked for. */
export const Digest = z.object({
  count: z.number(),
  rows: z.array(Row),
  sections: z.array(
    z.object({
      title: z.string(),
      about: z.string().optional().describe("Which of several names it is for"),
      read: Read,
    }),
  ),
});
export type Digest = z.infer<typeof Digest>;

/** Every read within a tool's result: itself, a digest's sections, or those of each of several calls. */
export function readsIn(result: Record<string, unknown>): Read[] {
  if (Array.isArray(result.results)) return result.results.flatMap((one) => readsIn(one.result));
  if ("sections" in result) return (result as Digest).sections.map(({ read }) => read);
  const { query, wider } = result as Partial<Read>;
  return query ? [result as Read, ...(wider ? [wider] : [])] : [];
}
