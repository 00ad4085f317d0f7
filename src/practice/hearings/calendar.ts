import { setImmediate } from "node:timers/promises";
import { TZDate } from "@date-fns/tz";
import ical, { foldLines, type ICalCalendarData, ICalEvent, ICalEventClass, type ICalEventData } from "ical-generator";
import { formatCell } from "../../answers/format.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { allPrintable } from "../../contracts/printable.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { monthOf, yearOf } from "../../language/calendar.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, recordNamed, type Schema } from "../../schema/schema.ts";

const DESCRIBED = ["case_number", "client_id", "court_hall", "item_no", "purpose", "counsel_id", "outcome"];

export function withCalendarFields(query: Query): Query {
  if (query.record !== "hearings" || query.groupBy) {
    throw new AtlasError("invalid", "Only a list of hearings downloads as a calendar.");
  }
  return { ...query, show: DESCRIBED };
}

const CLOSING = "END:VCALENDAR";
/** RFC 5545 wants at least one component, and this one shows nothing. */
const UTC_ZONE = `BEGIN:VTIMEZONE\r
TZID:UTC\r
BEGIN:STANDARD\r
DTSTART:19700101T000000\r
TZOFFSETFROM:+0000\r
TZOFFSETTO:+0000\r
END:STANDARD\r
END:VTIMEZONE\r
`;
const EVENTS_AT_A_TIME = 20;

export const toCalendar = (schema: Schema, { query, rows }: Read, firm: Me["firm"]): Promise<string> =>
  writeCalendar(rows, (row) => eventFor(recordNamed(schema, query.record), row, firm));

/** Written a little at a time, since a long calendar takes seconds and other requests must not wait for it. */
export async function writeCalendar(
  rows: Row[],
  eventOf: (row: Row) => ICalEventData,
  about?: ICalCalendarData,
): Promise<string> {
  const calendar = ical({ prodId: { company: "Atlas", product: "Cause list" }, ...allPrintable(about) });
  let text = calendar.toString().replace(CLOSING, "");
  for (const [index, row] of rows.entries()) {
    text += foldLines(new ICalEvent(allPrintable(eventOf(row)), calendar).toString());
    if (index % EVENTS_AT_A_TIME === 0) await setImmediate();
  }
  return `${text}${rows.length ? "" : UTC_ZONE}${CLOSING}\r\n`;
}

/** The same at every fetch and download, whatever the date, so that a calendar moves an entry that it already has. */
export const entryId = (kind: string, { id }: Row, firm: Me["firm"]): string =>
  `${kind}-${encodeURIComponent(id)}@${firm.slug}.atlas`;

export function eventFor(hearings: RecordType, row: Row, firm: Me["firm"]): ICalEventData {
  const cell = (name: string): string => formatCell(hearings, row, name);
  const facts = DESCRIBED.filter(cell).map((name) => `${fieldOf(hearings, name).label}: ${cell(name)}`);
  return {
    id: entryId("hearing", row, firm),
    ...startOf(row, firm.time_zone),
    summary: cell("matter_id"),
    location: cell("court") || null,
    description: facts.join("\n") || null,
    class: ICalEventClass.PRIVATE,
  };
}

/** The records do not say how long a hearing lasts, so an entry has no end. One without a time takes the day. */
function startOf({ date, time }: Row, zone: string): { start: Date; allDay?: true } {
  const day = String(date);
  if (!time) return { start: new Date(day), allDay: true };
  const [hours = 0, minutes = 0] = String(time).split(":").map(Number);
  const local = new TZDate(yearOf(day), monthOf(day) - 1, Number(day.slice(8)), hours, minutes, zone);
  return { start: new Date(local.getTime()) };
}
