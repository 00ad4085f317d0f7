import { ICalEventClass, type ICalEventData, ICalEventTransparency } from "ical-generator";
import { capitalise } from "../../answers/format.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Row } from "../../contracts/read.ts";
import { plusDays } from "../../language/calendar.ts";
import { recordPath } from "../../schema/list-path.ts";
import { recordNamed } from "../../schema/schema.ts";
import { entryId, eventFor, writeCalendar } from "../hearings/calendar.ts";
import { schemaFor } from "../schema.ts";
import { type Ask, rowsOf, whoElse } from "./asking.ts";

const DAYS_BACK = 90;
const LAST_DAY = "2199-12-31";
const REFRESH_SECONDS = 3600;

/** Someone whose role no longer lets them read gets an empty one, so that their calendar app drops what it holds. */
export async function privateCalendar(ask: Ask, me: Me, origin: string): Promise<string> {
  const diary = me.permissions.includes("matters:read")
    ? await ask("get_agenda", { user_id: "me", from: plusDays(me.today, -DAYS_BACK), to: LAST_DAY })
    : undefined;
  const rows = diary ? [...rowsOf(diary, "hearings"), ...rowsOf(diary, "tasks")] : [];
  const eventOf = (row: Row): ICalEventData => ({
    ...(row.record === "tasks" ? deadline(row, me) : hearing(row, me)),
    url: origin + recordPath(String(row.record), row.id),
  });
  return writeCalendar(rows, eventOf, { name: me.firm.name, ttl: REFRESH_SECONDS });
}

/** One at which someone else appears leaves the user's own time free. */
function hearing(row: Row, { user, firm }: Me): ICalEventData {
  const event = eventFor(recordNamed(schemaFor(), "hearings"), row, firm);
  const mark = whoElse(row, user.id);
  return mark
    ? { ...event, summary: `(${mark}) ${event.summary}`, transparency: ICalEventTransparency.TRANSPARENT }
    : event;
}

const deadline = (row: Row, { firm }: Me): ICalEventData => ({
  id: entryId("task", row, firm),
  start: new Date(String(row.due_on)),
  allDay: true,
  summary: `${capitalise(String(row.type ?? "due"))}: ${row.title}${row.matter ? ` (${row.matter})` : ""}`,
  class: ICalEventClass.PRIVATE,
  transparency: ICalEventTransparency.TRANSPARENT,
});
