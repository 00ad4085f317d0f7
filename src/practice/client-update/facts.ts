import { capitalise, formatCell, formatDay } from "../../answers/format.ts";
import type { Row } from "../../contracts/read.ts";
import type { Day } from "../../language/calendar.ts";
import { nameWords } from "../../language/words.ts";
import { hearings } from "../records.ts";
import type { MatterFacts } from "./template.ts";

/** A matter, with the last hearing that was held and the next that is to come. */
export interface Standing {
  matter: Row;
  last?: Row;
  next?: Row;
}

/** `diary` is in order. One of today's is still to come until something is written of it. */
export function standingOf(matter: Row, diary: Row[], today: Day): Standing {
  const its = diary.filter(({ matter_id }) => matter_id === matter.id);
  const isTold = ({ outcome, proceedings }: Row): boolean => Boolean(outcome || proceedings);
  return {
    matter,
    last: its.findLast((one) => String(one.date) < today || (one.date === today && isTold(one))),
    next: its.find((one) => (String(one.date) > today && !one.outcome) || (one.date === today && !isTold(one))),
  };
}

const asSentence = (text: string): string => text && capitalise(/[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text);

/** Proceedings that begin with the outcome do not need it said first. Elsewhere in them it may be denied. */
function whatHappened(outcome: string, proceedings: string): string {
  const said = nameWords(proceedings);
  const isRepeated = nameWords(outcome).every((word, place) => said[place] === word);
  return [isRepeated ? "" : outcome, proceedings].filter(Boolean).map(asSentence).join(" ");
}

export function factsOf({ matter, last, next }: Standing): MatterFacts {
  const cell = (row: Row | undefined, name: string): string => (row ? formatCell(hearings, row, name).trim() : "");
  const [outcome, proceedings] = [cell(last, "outcome"), cell(last, "proceedings")];
  return {
    title: String(matter.title),
    file_number: String(matter.number),
    case_number: String(matter.case_number ?? ""),
    court: String(matter.court ?? ""),
    last_date: cell(last, "date"),
    outcome,
    proceedings,
    what_happened: whatHappened(outcome, proceedings),
    next_date: cell(next, "date"),
    next_time: cell(next, "time"),
    next_purpose: cell(next, "purpose"),
  };
}

/** What the sender should know is missing, since the update only leaves it out. */
export function gapsIn({ matter: { number, status }, last, next }: Standing): string[] {
  if (!last && !next) return [`${number} has no hearing to tell of.`];
  const isOver = status === "closed" || last?.outcome === "disposed";
  return [
    last && !last.outcome && !last.proceedings
      ? `${number}: nothing is recorded of the hearing on ${formatDay(String(last.date))}.`
      : [],
    next || isOver ? [] : `${number} has no next date.`,
  ].flat();
}
