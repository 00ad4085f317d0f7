import { capitalise } from "../../answers/format.ts";
import { describeRecords } from "../../answers/reading.ts";
import type { Read, Row } from "../../contracts/read.ts";
import type { Schema } from "../../schema/schema.ts";
import { cell, formatFullDay, placeOf, sittingsOf } from "./query.ts";

const AFTER_PLACE = ["case_number", "purpose", "counsel_id", "outcome"];

/** Said when the list is narrowed by more than its dates, so that part of a day is not taken for the whole. */
export function narrowingOf(schema: Schema, { query, names }: Read): string | undefined {
  const filters = query.filters.filter(({ field }) => field !== "date");
  return filters.length ? `Only ${describeRecords(schema, { ...query, filters }, names)}` : undefined;
}

/** For a chat message: short lines, and nothing that needs a fixed-width font. */
export function causeListText(schema: Schema, read: Read, firm: string): string {
  const entry = (row: Row, index: number): string => {
    const details = [cell(row, "time"), placeOf(row), ...AFTER_PLACE.map((name) => capitalise(cell(row, name)))];
    return [`${index + 1}. ${cell(row, "matter_id")}`, details.filter(Boolean).join(" | ")]
      .filter(Boolean)
      .join("\n   ");
  };
  const days = sittingsOf(read.rows).flatMap(({ day, courts }) => [
    formatFullDay(day),
    ...courts.map(({ court, rows }) => [court, ...rows.map(entry)].join("\n")),
  ]);
  return [[`Cause list: ${firm}`, narrowingOf(schema, read)].filter(Boolean).join("\n"), ...days].join("\n\n");
}
