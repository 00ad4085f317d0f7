import { addDays, format, nextMonday, parseISO } from "date-fns";
import { CLIENTS, LAWYERS, USERS } from "./people.ts";
import { ADVICE, AREAS, COURTS, NOTES, OPPONENTS, PURPOSES, TASKS, TIMES } from "./phrases.ts";

type Row = Record<string, string>;
type Calendar = (daysFromToday: number) => string;

const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

/** The clients take turns, so that matter numbers interleave as they do in a real register. */
const CLIENT_OF_MATTER = Array.from({ length: Math.max(...CLIENTS.map(({ matters }) => matters)) }, (_, round) =>
  CLIENTS.filter(({ matters }) => matters > round).map(({ client }) => client),
).flat();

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
  const numbered = (prefix: string, rows: Row[]): Row[] =>
    rows.map((row, at) => ({ id: `${prefix}-${at + 1}`, ...row }));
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
    invoices: numbered(
      "i",
      each((matter, index) => invoicesOf(matter, index, day)),
    ).map((invoice, index) => ({ ...invoice, number: `IB/${2001 + index}` })),
    notes: numbered(
      "n",
      each((matter, index) => notesOf(matter, index, day)),
    ),
  };
}

type Matter = ReturnType<typeof matterOf>;

/** How many days ago the matter was opened. */
const ageOf = (index: number): number => 20 + (CLIENT_OF_MATTER.length - 1 - index) * 13;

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
  };
}

const NEXT_HEARING_IN_DAYS = [0, 1, 9, 16, 2, 24, 38, 3, 11, 52, 7, 30, 71];

function hearingsOf(matter: Matter, index: number, day: Calendar): Row[] {
  if (!matter.court) return [];
  const lastHeard = matter.status === "closed" ? Math.floor(ageOf(index) / 3) : 3 + (index % 14);
  const offsets = [-Math.floor(ageOf(index) * 0.7), -lastHeard];
  if (matter.status === "open") offsets.push(cycle(NEXT_HEARING_IN_DAYS, index));
  return offsets.map((offset, turn) => ({
    matter_id: matter.id,
    date: day(offset),
    time: cycle(TIMES, index + turn),
    purpose: cycle(PURPOSES, index + turn),
    counsel_id: matter.responsible_id,
    outcome: offset >= 0 ? "" : (index + turn) % 3 === 0 ? "adjourned" : "heard",
  }));
}

function tasksOf(matter: Matter, index: number, day: Calendar): Row[] {
  const offsets = [-Math.floor(ageOf(index) / 2)];
  if (matter.status !== "closed") offsets.push(cycle([-4, 2, 0, 12, 5, -11, 20, 8, 1, 33, 15], index));
  return offsets.map((offset, turn) => ({
    matter_id: matter.id,
    title: matter.court ? cycle(TASKS, index + turn * 4) : cycle(["Review the draft", "Circulate comments"], turn),
    assignee_id: cycle(LAWYERS, index + 1 - turn),
    due_on: day(offset),
    status: turn === 0 ? "done" : "open",
    priority: cycle(["normal", "high", "normal", "low"], index + turn),
  }));
}

function invoicesOf(matter: Matter, index: number, day: Calendar): Row[] {
  const ages = [ageOf(index) - 10];
  if (matter.status === "open" && index % 3 !== 2) ages.push(4 + ((index * 17) % Math.min(90, ageOf(index) - 12)));
  return ages.map((age, turn) => {
    const amount = 40_000 + ((index * 31 + turn * 57) % 80) * 5_000;
    const paidShare = turn === 0 ? Number(index % 11 !== 5) : cycle([0, 0.5, 1, 0], index);
    return {
      matter_id: matter.id,
      issued_on: day(-age),
      due_on: day(30 - age),
      amount: String(amount),
      paid_amount: String(amount * paidShare),
    };
  });
}

function notesOf(matter: Matter, index: number, day: Calendar): Row[] {
  if (!matter.court || index % 3 === 2) return [];
  const written_on = day(-Math.floor(ageOf(index) / 3));
  return [{ matter_id: matter.id, author_id: cycle(LAWYERS, index + 1), written_on, body: cycle(NOTES, index) }];
}
