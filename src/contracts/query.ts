import { z } from "zod";

/** Bounds on a date, time, amount or number. They are strings, so that money stays exact and a date stays a day. */
export const Range = z.strictObject({
  gte: z.string().optional(),
  gt: z.string().optional(),
  lte: z.string().optional(),
  lt: z.string().optional(),
});
export type Range = z.infer<typeof Range>;

export interface Filter {
  /** A field of the record, or the name of a related record. Alone, it means "has one", or for a flag "is so". */
  field: string;
  not?: boolean;
  /** Any of these. */
  values?: string[];
  range?: Range;
  /** Conditions on the related record. */
  where?: Filter[];
  /** A threshold on the related records taken together, in place of "at least one". */
  having?: { measure: string; range: Range };
  /** Where `field` is "any" or "all": sets of conditions, of which one or each must hold. */
  of?: Filter[][];
}

export const Filter: z.ZodType<Filter> = z.strictObject({
  field: z.string(),
  not: z.boolean().optional(),
  values: z.array(z.string()).optional(),
  range: Range.optional(),
  get where() {
    return z.array(Filter).optional();
  },
  having: z.strictObject({ measure: z.string(), range: Range }).optional(),
  get of() {
    return z.array(z.array(Filter)).optional();
  },
});

export const Period = z.enum(["day", "week", "month", "quarter", "year", "financial_year"]);
export type Period = z.infer<typeof Period>;

export const Direction = z.enum(["asc", "desc"]);
export type Direction = z.infer<typeof Direction>;

export const Query = z.strictObject({
  record: z.string(),
  /** Joined by AND. */
  filters: z.array(Filter),
  /** "count" or one of the record's measures. Without one, the question is for a list. */
  measure: z.string().optional(),
  groupBy: z.string().optional(),
  /** How a date in `groupBy` is bucketed. */
  period: Period.optional(),
  /** A threshold on each group's figure. */
  having: Range.optional(),
  /** In a grouped query, the field is "figure". */
  sort: z.strictObject({ field: z.string(), direction: Direction }).optional(),
  /** The first N in that order, with any that tie for last place. */
  limit: z.number().int().optional(),
  /** The fields that were asked for. */
  show: z.array(z.string()).optional(),
  /** Asks what part of the figure these further conditions make, or this other sum. */
  share: z.strictObject({ filters: z.array(Filter), measure: z.string().optional() }).optional(),
  /** Asks for the figure under each of these sets of further conditions. */
  compare: z.array(z.array(Filter)).optional(),
  /** Asks for the figure of the average group. */
  average: z.boolean().optional(),
});
export type Query = z.infer<typeof Query>;
