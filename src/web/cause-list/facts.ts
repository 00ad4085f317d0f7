import { capitalise } from "../../answers/format.ts";
import type { Holiday } from "../../contracts/court.ts";
import type { Row } from "../../contracts/read.ts";
import { holidaysOn } from "../../practice/diary/holidays.ts";
import { hallName } from "../../practice/hearings/listing.ts";
import type { Tone } from "../ui/notice.tsx";
import { cell } from "./query.ts";

// What is said of one hearing, alike on screen, on paper and in a chat message.

const labelled = (label: string, value: string): string => value && `${label} ${value}`;

export const itemOf = (row: Row): string => labelled("Item", cell(row, "item_no"));
export const hallOf = (row: Row): string => capitalise(hallName(cell(row, "court_hall")));

/** A stage that only repeats the day's purpose is said once. */
export function detailsOf(row: Row): string[] {
  const [purpose, stage] = [cell(row, "purpose"), cell(row, "stage")];
  return [
    cell(row, "case_number"),
    cell(row, "judge"),
    purpose,
    stage.toLowerCase() === purpose.toLowerCase() ? "" : labelled("Stage:", stage),
    labelled("Our side:", cell(row, "side")),
  ].filter(Boolean);
}

/** What happened last time or, once it is over, what came of this one. */
export function storyOf(row: Row): string[] {
  const lines = row.outcome
    ? [cell(row, "proceedings"), labelled("Next date:", cell(row, "next_hearing"))]
    : [labelled("Last, on", cell(row, "last_proceedings"))];
  return lines.filter(Boolean);
}

export interface Mark {
  text: string;
  tone: Tone;
}

/** `person` is whose day it is, if it is one person's. */
export function marksOf(row: Row, holidays: Holiday[], person?: string): Mark[] {
  const closedFor = row.outcome ? [] : holidaysOn(holidays, String(row.date), cell(row, "court"));
  const marks: (Mark | false)[] = [
    row.clash === true && { text: "Clash", tone: "bad" },
    row.matter_status === "closed" && { text: "Matter closed", tone: "warn" },
    row.matter_status === "on_hold" && { text: "Matter on hold", tone: "warn" },
    ...closedFor.map(({ name }): Mark => ({ text: `Holiday: ${name}`, tone: "warn" })),
    !row.counsel_id && !row.outcome && { text: "No counsel", tone: "warn" },
    Boolean(person && row.counsel_id && row.counsel_id !== person) && { text: "Someone else appears", tone: "info" },
  ];
  return marks.filter((mark) => mark !== false);
}
