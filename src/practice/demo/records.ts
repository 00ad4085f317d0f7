import { addDays } from "date-fns/addDays";
import { format } from "date-fns/format";
import { nextMonday } from "date-fns/nextMonday";
import { parseISO } from "date-fns/parseISO";
import { billingOf } from "./billing.ts";
import { CLIENTS, LAWYERS, USERS } from "./people.ts";
import {
  ADVICE,
  AREAS,
  COURTS,
  JUDGES,
  NOTES,
  OPPONENTS,
  OPPOSING_COUNSEL,
  PROCEEDINGS,
  PURPOSES,
  RESULTS,
  SIDES,
  STAGES,
  TASK_TYPES,
  TASKS,
  TIMES,
} from "./phrases.ts";
import { ageOf, type Calendar, CLIENT_OF_MATTER, cycle, numbered, type Row } from "./rows.ts";

const RESTRICTED_MATTER = "m-35";

/** The demo firm's tables. Ids and wording are the same on any day; only the dates follow `today`. */
export function demoRecords(today: string): Record<string, Row[]> {
  const day: Calendar = (offset) => format(addDays(parseISO(today), offset), "yyyy-MM-dd");
  const courtDay: Calendar = (offset) => {
    const date = parseISO(day(offset));
    return Math.abs(offset) > 6 && [0, 6].includes(date.getDay())
      ? format(nextMonday(date), "yyyy-MM-dd")
      : day(offset);
  };
  const matters = CLIENT_OF_MATTER.map((client, index) => matterOf(client, index, day));
  const each = (rowsOf: (matter: Matter, index: number) => Row[]): Row[] => matters.flatMap(rowsOf);
  return {
    users: USERS,
    clients: CLIENTS.map(({ client }) => client),
    matters,
    matter_team: each(({ id, responsible_id }, index) =>
      [...new Set([responsible_id, cycle(LAWYERS, index + 1)])].map((user_id) => ({ matter_id: id, user_id })),
    ),
    walls: [{ user_id: "u-4", client_id: "cl-111", reason: "Acted against this client at a former firm" }],
    hearings: numbered(
      "h",
      each((matter, index) => hearingsOf(matter, index, courtDay)),
    ),
    tasks: numbered(
      "t",
      each((matter, index) => tasksOf(matter, index, day)),
    ),
    ...billingOf(matters, day),
    own_certified_copies: numbered(
      "cc",
      each((matter, index) => copiesOf(matter, index, day)),
    ),
    notes: numbered(
      "n",
      each((matter, index) => notesOf(matter, index, day)),
    ),
  };
}

type Matter = ReturnType<typeof matterOf>;

function matterOf(client: (typeof CLIENT_OF_MATTER)[number], index: number, day: Calendar) {
  const id = `m-${index + 1}`;
  const opened = day(-ageOf(index));
  const advisory = index % 8 === 3;
  const closed = index % 5 === 2 && ageOf(index) > 200;
  const [court, caseType] = cycle(COURTS[client.city] ?? [], index);
  const opponent = cycle(OPPONENTS, index);
  return {
    id,
    number: `IB-${1001 + index}`,
    title: advisory ? `${client.name}: ${cycle(ADVICE, index)}` : `${client.name} v. ${opponent}`,
    client_id: client.id,
    status: closed ? "closed" : index % 13 === 9 ? "on_hold" : "open",
    practice_area: advisory ? "Corporate" : cycle(AREAS, index + Math.floor(index / 7)),
    court: advisory ? "" : court,
    case_number: advisory ? "" : `${caseType} ${310 + index * 47}/${opened.slice(0, 4)}`,
    opposing_party: advisory ? "" : opponent,
    responsible_id: cycle(LAWYERS, index),
    opened_on: opened,
    closed_on: closed ? day(-Math.floor(ageOf(index) / 4)) : "",
    restricted: String(id === RESTRICTED_MATTER),
    cnr: advisory
      ? ""
      : `XX${court.replace(/[^A-Z]/g, "").slice(0, 2)}01${String(310 + index * 47).padStart(6, "0")}${opened.slice(0, 4)}`,
    judge: advisory ? "" : cycle(JUDGES[court] ?? [], Math.floor(index / 6)),
    stage: advisory || closed ? "" : cycle(STAGES, index + Math.floor(index / 7)),
    side: advisory ? "" : cycle(SIDES, index + Math.floor(index / 4)),
    opposing_counsel: advisory ? "" : cycle(OPPOSING_COUNSEL, Math.floor(index / 3)),
    result: closed && !advisory ? cycle(RESULTS, index) : "",
    own_claim_amount: advisory || index % 6 === 4 ? "" : String((5 + ((index * 37) % 190)) * 50_000),
    own_almirah: closed ? "Store room" : `A-${1 + (index % 4)}`,
    own_vakalatnama_filed: advisory ? "" : String(index % 7 !== 6),
  };
}

const NEXT_HEARING_IN_DAYS = [0, 1, 9, 16, 2, 24, 38, 3, 11, 52, 7, 30, 71];

function hearingsOf(matter: Matter, index: number, day: Calendar): Row[] {
  if (!matter.court) return [];
  const lastHeard = matter.status === "closed" ? Math.floor(ageOf(index) / 3) : 3 + (index % 14);
  const offsets = [-Math.floor(ageOf(index) * 0.7), -lastHeard];
  if (matter.status === "open") offsets.push(cycle(NEXT_HEARING_IN_DAYS, index));
  return offsets.map((offset, turn) => {
    const outcome = (index + turn) % 3 === 0 ? "adjourned" : "heard";
    return {
      matter_id: matter.id,
      date: day(offset),
      time: cycle(TIMES, index + turn),
      purpose: cycle(PURPOSES, index + turn),
      counsel_id: matter.responsible_id,
      outcome: offset >= 0 ? "" : outcome,
      // A judge keeps one hall, and a day's list comes out only the evening before.
      court_hall: String(4 + (matter.judge.length % 9) * 3),
      item_no: offset > 1 ? "" : String(1 + ((index * 7 + turn * 11) % 45)),
      proceedings: offset >= 0 ? "" : cycle(PROCEEDINGS[outcome], Math.floor(index / 3) + turn),
    };
  });
}

function tasksOf(matter: Matter, index: number, day: Calendar): Row[] {
  const offsets = [-Math.floor(ageOf(index) / 2)];
  if (matter.status !== "closed") offsets.push(cycle([-4, 2, 0, 12, 5, -11, 20, 8, 1, 33, 15], index));
  return offsets.map((offset, turn) => {
    const title = matter.court
      ? cycle(TASKS, index + turn * 4)
      : cycle(["Review the draft", "Circulate comments"], turn);
    return {
      matter_id: matter.id,
      title,
      assignee_id: cycle(LAWYERS, index + 1 - turn),
      due_on: day(offset),
      status: turn === 0 ? "done" : "open",
      priority: cycle(["normal", "high", "normal", "low"], index + turn),
      type: TASK_TYPES[title] ?? "",
      done_on: turn === 0 ? day(offset - (index % 3)) : "",
    };
  });
}

function copiesOf(matter: Matter, index: number, day: Calendar): Row[] {
  if (!matter.court || index % 4 !== 0) return [];
  return [
    {
      matter_id: matter.id,
      own_copy_of: cycle(["Order", "Deposition", "Order", "Decree", "Exhibits"], index / 4),
      own_applied_on: day(-Math.floor(ageOf(index) / 3)),
      own_applied_by: index % 3 ? "u-10" : cycle(LAWYERS, index + 1),
      own_pages: String(4 + ((index * 13) % 60)),
    },
  ];
}

function notesOf(matter: Matter, index: number, day: Calendar): Row[] {
  if (!matter.court || index % 3 === 2) return [];
  const written_on = day(-Math.floor(ageOf(index) / 3));
  return [{ matter_id: matter.id, author_id: cycle(LAWYERS, index + 1), written_on, body: cycle(NOTES, index) }];
}
