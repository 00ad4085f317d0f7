import type { Context } from "../../contracts/context.ts";
import type { Plan } from "../../contracts/turn.ts";
import type { Catalog } from "../catalog/catalog.ts";

/**
 * A rule of one catalog, beside those that hold for all. It sees only plans whose calls are granted and fit their
 * schemas. Its objections are in words that a planner can act on, with any text of the user's or a record's in quotes.
 */
export type Guard = (plan: Plan, context: Context, catalog: Catalog) => string[];

/** An objection as it may be logged. All from the first quote to the last goes, since quoted text can hold quotes. */
export const withoutQuotations = (objection: string): string => objection.replace(/["“].*["”]/s, "…");
