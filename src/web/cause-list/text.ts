import { capitalise } from "../../answers/format.ts";
import { same } from "../../answers/guards/json.ts";
import { describeRecords } from "../../answers/reading.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { inDayOf } from "../../practice/hearings/listing.ts";
import type { Schema } from "../../schema/schema.ts";
import { detailsOf, hallOf, itemOf, type Mark, storyOf } from "./facts.ts";
import { cell, formatFullDay, sittingsOf } from "./query.ts";

/** Said when the list is narrowed by more than its dates, so that part of a day is not taken for the whole. */
export function narrowingOf(schema: Schema, { query, names }: Read): string | undefined {
  const filters = query.filters.filter(({ field }) => field !== "date");
  const whose = names.find(({ id }) => same(filters, [inDayOf(id)]));
  if (whose) return `Only hearings where ${whose.name} appears or is on the matter`;
  return filters.length ? `Only ${describeRecords(schema, { ...query, filters }, names)}` : undefined;
}

/** For a chat message: short lines, and nothing that needs a fixed-width font. */
export function causeListText(schema: Schema, read: Read, firm: string, marksOf: (row: Row) => Mark[]): string {
  const entry = (row: Row, index: number): string => {
    const place = [
      itemOf(row),
      hallOf(row),
      cell(row, "time"),
      cell(row, "counsel_id"),
      capitalise(cell(row, "outcome")),
    ];
    const marks = marksOf(row).map(({ text }) => `[${text}]`);
    return [
      `${index + 1}. ${cell(row, "matter_id")}`,
      [place.filter(Boolean).join(" | "), ...marks].join(" ").trim(),
      detailsOf(row).join(" | "),
      ...storyOf(row).map((line) => line.replace(/\s+/g, " ")),
    ]
      .filter(Boolean)
      .join("\n   ");
  };
  const days = sittingsOf(read.rows).flatMap(({ day, courts }) => [
    formatFullDay(day),
    ...courts.map(({ court, rows }) => [court, ...rows.map(entry)].join("\n")),
  ]);
  return [[`Cause list: ${firm}`, narrowingOf(schema, read)].filter(Boolean).join("\n"), ...days].join("\n\n");
}
