import type { Read } from "../contracts/read.ts";
import { findMeasure } from "../schema/measures.ts";
import { fieldOf, recordNamed, type Schema } from "../schema/schema.ts";
import { percentOf, sumOf } from "./figures.ts";
import { capitalise, formatCount, formatFigure, formatFigureInFull, joinWith } from "./format.ts";
import { describeBounds, describeFigure } from "./reading.ts";

export function groupHeading(schema: Schema, { query, names }: Read): string {
  const { measure, period, groupBy = "", having } = query;
  const record = recordNamed(schema, query.record);
  const by = period?.replace("_", " ") ?? fieldOf(record, groupBy).label.toLowerCase();
  const threshold = having ? `, with ${describeBounds(having, (bound) => formatFigure(record, measure, bound))}` : "";
  return capitalise(`${describeFigure(schema, query, names)}, by ${by}${threshold}`);
}

/** A breakdown or a ranking in words. Its table follows. */
export function groupSentences(schema: Schema, read: Read): string {
  const { query, count, totals, groups = [], group_count: all = 0, group_average: average } = read;
  const record = recordNamed(schema, query.record);
  const inFull = (figure: string): string => formatFigureInFull(record, query.measure, figure);
  const whole = findMeasure(record, query.measure) ? totals[query.measure ?? ""] : String(count);
  const isLowest = query.sort?.direction === "asc";
  const end = isLowest ? "lowest" : "highest";

  function finding(): string {
    if (query.limit === 1) {
      const leaders = joinWith(
        "and",
        groups.map(({ label }) => label),
      );
      const [verb, each] = groups.length === 1 ? ["is", ""] : ["are", " each"];
      return `the ${end}${isLowest ? ", of those with any," : ""} ${verb} ${leaders}, with ${inFull(groups[0]?.figure ?? "0")}${each}`;
    }
    if (groups.length < all) return `the ${query.sort ? end : "first"} ${groups.length} of ${formatCount(all)}`;
    if (query.having) return `${all} found`;
    return `${whole ? inFull(whole) : `${formatCount(count)} ${record.plural}`} in all`;
  }

  function shareOfWhole(): string {
    const together = sumOf(groups.map(({ figure }) => figure));
    const percent = query.limit && whole && groups.length < all && percentOf(together, whole);
    if (!percent) return "";
    return `${groups.length > 1 ? `Together they make ${inFull(together)}, which` : "That"} is ${percent} of the whole ${inFull(whole)}.`;
  }

  const mean = average ? `The average of the ${formatCount(all)} that have any is ${inFull(average)}.` : "";
  return [`${groupHeading(schema, read)}: ${finding()}.`, mean, shareOfWhole()].filter(Boolean).join(" ");
}
