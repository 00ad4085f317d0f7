import { formatCell, formatCount, formatDay } from "../../answers/format.ts";
import { listRecords } from "../../contracts/endpoints/records.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { MAX_PAGE_SIZE } from "../../contracts/limits.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { type Day, WEEKDAYS, weekdayOf } from "../../language/calendar.ts";
import { schemaFor } from "../../practice/schema.ts";
import { toSearch } from "../../schema/list-path.ts";
import { recordNamed } from "../../schema/schema.ts";
import type { Api } from "../api/client.ts";
import { pageOf } from "../records/use-read.ts";

const MOST_HEARINGS = 1000;
/** A cause list shows built-in fields only. */
export const hearings = recordNamed(schemaFor(), "hearings");

/** Whether a list can be downloaded as a calendar. */
export const isDiary = ({ record, groupBy }: Query): boolean => record === hearings.name && !groupBy;

export const CAUSE_LIST_PATH = "/cause-list";

export const causeListPath = (filters: Filter[]): string =>
  `${CAUSE_LIST_PATH}?${toSearch({ record: hearings.name, filters })}`;

export const onDay = (day: Day): Filter => ({ field: "date", range: { gte: day, lte: day } });

export const formatFullDay = (day: Day): string => `${WEEKDAYS[weekdayOf(day) - 1]}, ${formatDay(day)}`;

export const cell = (row: Row, name: string): string => formatCell(hearings, row, name);

/** Beside a hearing's usual columns. */
export const SHOWN = [
  ...["court_hall", "item_no", "proceedings", "last_proceedings", "judge", "clash"],
  ...["case_number", "stage", "side", "matter_status", "next_hearing"],
];

/** Every page of it: a cause list that left a hearing out would be worse than none. */
export async function readCauseList(api: Api, filters: Filter[], signal?: AbortSignal): Promise<Read> {
  const query = { record: hearings.name, filters, show: SHOWN };
  const readPage = (page: number): Promise<Read> =>
    api.call(listRecords, { ...pageOf(query, { page, size: MAX_PAGE_SIZE }), signal });
  const first = await readPage(1);
  if (first.count > MOST_HEARINGS) {
    const most = `A cause list holds at most ${formatCount(MOST_HEARINGS)}. Choose fewer days.`;
    throw new AtlasError("too_large", `That is ${formatCount(first.count)} hearings. ${most}`);
  }
  const rows = [...first.rows];
  for (let page = 2; page <= Math.ceil(first.count / MAX_PAGE_SIZE); page++) rows.push(...(await readPage(page)).rows);
  if (new Set(rows.map(({ id }) => id)).size !== first.count) {
    throw new AtlasError("conflict", "The hearings changed while they were being read.");
  }
  return { ...first, rows };
}

export interface Sitting {
  day: Day;
  courts: { court: string; rows: Row[] }[];
}

const NATURALLY = new Intl.Collator("en", { numeric: true });

/** Item 9 comes before item 10, and a blank last. Rows that tie stay in order of time. */
const by =
  (name: string) =>
  (one: Row, other: Row): number =>
    Number(!one[name]) - Number(!other[name]) || NATURALLY.compare(cell(one, name), cell(other, name));

/** By day, then by court, then by item. */
export function sittingsOf(rows: Row[]): Sitting[] {
  const split = (all: Row[], keyOf: (row: Row) => string): [string, Row[]][] =>
    [...new Set(all.map(keyOf))].map((key) => [key, all.filter((row) => keyOf(row) === key)]);
  return split(rows, ({ date }) => String(date)).map(([day, held]) => ({
    day,
    courts: split(
      held.toSorted(by("item_no")).sort(by("court")),
      (row) => cell(row, "court") || "No court recorded",
    ).map(([court, rows]) => ({ court, rows })),
  }));
}
