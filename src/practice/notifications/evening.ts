import { capitalise, formatCell, formatCount, formatDay, formatDistance } from "../../answers/format.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Digest, Row } from "../../contracts/read.ts";
import { type Day, plusDays, WEEKDAYS, weekdayOf } from "../../language/calendar.ts";
import { listPath, recordPath } from "../../schema/list-path.ts";
import { recordNamed } from "../../schema/schema.ts";
import { naturally } from "../billing/order.ts";
import { hallName, inDayOf } from "../hearings/listing.ts";
import { hearings } from "../records.ts";
import { schemaFor } from "../schema.ts";
import { type Ask, rowsOf, whoElse } from "./asking.ts";

/** An email before it has a format. All of it is plain text, and each `path` is a page of the web app. */
export interface Bulletin {
  subject: string;
  parts: { title: string; none: string; groups: Group[] }[];
}

export interface Group {
  title: string;
  entries: { title: string; path: string; details?: string; mark?: string }[];
}

interface Reader {
  ask: Ask;
  readAll(query: Query): Promise<Row[]>;
}

/** Of each kind of thing that needs attention. Tomorrow's list is never cut. */
const MOST_SHOWN = 10;

const MATTER_MARKS: Record<string, string> = { closed: "Matter closed", on_hold: "Matter on hold" };
const TASK_MARKS: Record<string, string> = { limitation: "Limitation", filing: "Filing" };

/** So that a missed limitation date is not cut off behind older chores. */
const gravestFirst = (rows: Row[]): Row[] => [
  ...Object.keys(TASK_MARKS).flatMap((kind) => rows.filter(({ type }) => type === kind)),
  ...rows.filter(({ type }) => !Object.hasOwn(TASK_MARKS, String(type))),
];

const inFull = (day: Day): string => `${WEEKDAYS[weekdayOf(day) - 1]}, ${formatDay(day)}`;
const joined = (...facts: unknown[]): string => facts.filter(Boolean).join(" · ");

export async function eveningBulletin({ ask, readAll }: Reader, me: Me, isWholeFirm: boolean): Promise<Bulletin> {
  const tomorrow = plusDays(me.today, 1);
  // From today, since a task that is still due today is not yet overdue, and nothing else would mention it.
  const diary = await ask("get_agenda", { user_id: "me", from: me.today, to: tomorrow });
  const due = rowsOf(diary, "tasks").filter(({ due_on }) => String(due_on) >= me.today);
  const listed = await readAll(hearingsOn(tomorrow, isWholeFirm ? [] : [inDayOf(me.user.id)]));
  const attention = await ask("needs_attention", {});

  const counts = [
    counted(listed.length, "hearing", "hearings"),
    ...(due.length ? [counted(due.length, "task due", "tasks due")] : []),
    ...(attention.count ? [counted(attention.count, "thing needs attention", "things need attention")] : []),
  ];
  const dueSoon = { title: "Due today or tomorrow", entries: due.map((row) => entryOf("tasks", row, me.today)) };
  return {
    // It shows on a locked screen, so it names no client.
    subject: `${inFull(tomorrow)}: ${counts.join(", ")}`,
    parts: [
      {
        title: `${isWholeFirm ? "The firm's" : "Your"} list for ${inFull(tomorrow)}`,
        none: `Nothing is listed${isWholeFirm ? "" : " for you"}.`,
        groups: byCourt(listed, isWholeFirm ? "" : me.user.id),
      },
      {
        title: "Needs your attention",
        none: "Atlas found nothing.",
        groups: [...(due.length ? [dueSoon] : []), ...attentionGroups(attention, me.today)],
      },
    ],
  };
}

const counted = (count: number, one: string, several: string): string =>
  `${count ? formatCount(count) : "no"} ${count === 1 ? one : several}`;

const hearingsOn = (day: Day, whose: Filter[]): Query => ({
  record: hearings.name,
  filters: [{ field: "date", range: { gte: day, lte: day } }, ...whose],
  show: ["case_number", "court_hall", "item_no", "judge", "clash", "matter_status"],
});

/** By court and then item, as a cause list is. */
function byCourt(rows: Row[], userId: string): Group[] {
  const courtOf = ({ court }: Row): string => String(court ?? "No court recorded");
  const entry = (row: Row): Group["entries"][number] => ({
    title: String(row.matter),
    path: recordPath("matters", String(row.matter_id)),
    details: joined(
      capitalise(joined(row.item_no && `item ${row.item_no}`, row.court_hall && hallName(String(row.court_hall)))),
      ...[row.time, row.judge, row.case_number, row.purpose, whoElse(row, userId)],
    ),
    mark: joined(row.clash && "Clash", MATTER_MARKS[String(row.matter_status)]),
  });
  const byItem = (one: Row, other: Row): number =>
    Number(!one.item_no) - Number(!other.item_no) || naturally(String(one.item_no), String(other.item_no));
  return [...new Set(rows.map(courtOf))].sort(naturally).map((title) => ({
    title,
    entries: rows
      .filter((row) => courtOf(row) === title)
      .sort(byItem)
      .map(entry),
  }));
}

const attentionGroups = ({ sections }: Digest, today: Day): Group[] =>
  sections
    .filter(({ read }) => read.count > 0)
    .map(({ title, read: { query, rows, count } }) => ({
      title: `${title} (${formatCount(count)})`,
      entries: [
        ...gravestFirst(rows)
          .slice(0, MOST_SHOWN)
          .map((row) => entryOf(query.record, row, today)),
        ...(count > MOST_SHOWN
          ? [{ title: `And ${formatCount(count - MOST_SHOWN)} more`, path: listPath(query) }]
          : []),
      ],
    }));

function entryOf(record: string, row: Row, today: Day): Group["entries"][number] {
  const cell = (name: string): string => formatCell(recordNamed(schemaFor(), record), row, name);
  const when = (name: string): string => `${cell(name)} (${formatDistance(String(row[name]), today)})`;
  const path = recordPath(record, row.id);
  if (record === "tasks")
    return {
      title: cell("title"),
      path,
      details: joined(`Due ${when("due_on")}`, row.matter),
      mark: TASK_MARKS[String(row.type)],
    };
  if (record === "hearings") return { title: cell("matter_id"), path, details: joined(when("date"), row.court) };
  return { title: joined(row.number, row.title), path, details: cell("court") };
}
