import { TZDate } from "@date-fns/tz";
import ical, { ICalEventClass, type ICalEventData } from "ical-generator";
import { formatCell } from "../answers/format.ts";
import type { Me } from "../contracts/endpoints/auth.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Query } from "../contracts/query.ts";
import type { Read, Row } from "../contracts/read.ts";
import { monthOf, yearOf } from "../language/calendar.ts";
import { hearings } from "../records/records.ts";
import { fieldOf } from "../records/registry.ts";

const DESCRIBED = ["case_number", "client_id", "purpose", "counsel_id", "outcome"];

export function withCalendarFields(query: Query): Query {
  if (query.record !== hearings.name || query.groupBy) {
    throw new AtlasError("invalid", "Only a list of hearings downloads as a calendar.");
  }
  return { ...query, show: DESCRIBED };
}

export function toCalendar({ rows }: Read, firm: Me["firm"]): string {
  const events = rows.map((row): ICalEventData => {
    const cell = (name: string): string => formatCell(hearings, row, name);
    const facts = DESCRIBED.filter(cell).map((name) => `${fieldOf(hearings, name).label}: ${cell(name)}`);
    return {
      // The same in every download, so that a calendar which imports it again updates the entry.
      id: `hearing-${encodeURIComponent(row.id)}@${firm.slug}.atlas`,
      ...startOf(row, firm.time_zone),
      summary: cell("matter_id"),
      location: cell("court") || null,
      description: facts.join("\n") || null,
      class: ICalEventClass.PRIVATE,
    };
  });
  return `${ical({ prodId: { company: "Atlas", product: "Cause list" }, events })}\r\n`;
}

/** The records do not say how long a hearing lasts, so an entry has no end. One without a time takes the day. */
function startOf({ date, time }: Row, zone: string): { start: Date; allDay?: true } {
  const day = String(date);
  if (!time) return { start: new Date(day), allDay: true };
  const [hours = 0, minutes = 0] = String(time).split(":").map(Number);
  const local = new TZDate(yearOf(day), monthOf(day) - 1, Number(day.slice(8)), hours, minutes, zone);
  return { start: new Date(local.getTime()) };
}
