import sql from "sql-template-tag";
import { formatDay, quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter, type Values } from "../../broker/writes/change.ts";
import { correct } from "../../broker/writes/draft.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Offer } from "../../broker/writes/rulebook.ts";
import type { StoredProposal } from "../../broker/writes/store.ts";
import type { Day } from "../../language/calendar.ts";
import { diaryAfter, isToCome } from "../hearings/days.ts";
import { toFollow } from "../leaving/following.ts";
import { countDeadline, movedWith } from "../tasks/counting.ts";
import { counted } from "../tasks/deadlines.ts";

// What a card leaves where it is, and could move. Each has a warning too, so that a form is not saved before it is seen.

const MOST_LISTED = 3;
const NOT_HEARD = ["adjourned", "not reached"];

const isOnCard = (changes: Change[], id: string): boolean => changes.some((change) => change.id === id);

/** The matter's other coming hearings, where a change gives it a next date. */
export async function otherDates(session: Session, change: Change, changes: Change[]) {
  const { today } = session.authority;
  if (change.record !== "hearings" || !change.values.date) return [];
  const row = rowAfter(change);
  const givesNextDate = change.action === "add" && isToCome(row, today);
  const day = change.values.date;
  return (await diaryAfter(session, changes, { matter_id: row.matter_id ?? null }))
    .map(({ id, date }) => ({ id, date: String(date) }))
    .filter(({ id }) => !isOnCard(changes, id))
    .filter(({ date }) => date === day || (date > today && (givesNextDate || date < day)))
    .slice(0, MOST_LISTED);
}

interface Tied {
  id: string;
  title: string;
  due_on: Day;
  /** The day of its hearing, and the day that this is put off to. */
  was: Day;
  now: Day;
}

/** The hearing that a change moves or closes or, where its next date comes later than its outcome, gives that date to. */
async function hearingLeft(session: Session, change: Change, changes: Change[]): Promise<Values | undefined> {
  if (change.action === "update") {
    const { date, outcome } = change.values;
    return date || outcome ? { ...change.before, outcome: outcome ?? null } : undefined;
  }
  if (change.action !== "add" || !isToCome(change.values, session.authority.today)) return undefined;
  const { matter_id = null } = change.values;
  const diary = await diaryAfter(session, changes, { matter_id });
  const at = diary.findIndex(({ id }) => id === change.id);
  const [before, after] = [diary[at - 1], diary[at + 1]];
  return before?.outcome && !after && !isOnCard(changes, before.id) ? { ...before, matter_id } : undefined;
}

/** The open tasks that were counted from a hearing which a change leaves behind. */
export async function tiedTasks(session: Session, change: Change, changes: Change[]): Promise<Tied[]> {
  if (change.record !== "hearings") return [];
  const { date: was, matter_id = null, outcome } = (await hearingLeft(session, change, changes)) ?? {};
  if (!was) return [];
  const tasks = await session.tx.rows<Omit<Tied, "was" | "now">>(sql`
    select id, title, due_on from tasks
    where matter_id = ${matter_id}::text and status = 'open' and tied_hearing_on = ${was}::date and due_on is not null
    order by due_on, id`);
  if (tasks.length === 0) return [];
  const { date } = change.values;
  const now = date ?? (await diaryAfter(session, changes, { matter_id })).find((one) => String(one.date) > was)?.date;
  const isMoved = change.action === "update" && Boolean(date);
  // What runs from a hearing that did take place has begun to run.
  const mayMove = (due: Day): boolean => isMoved || due <= was || NOT_HEARD.includes(outcome ?? "");
  return tasks.flatMap((task) =>
    now && mayMove(task.due_on) && !isOnCard(changes, task.id) ? { ...task, was, now } : [],
  );
}

export const wordTied = ({ title, due_on, was }: Tied): string =>
  `${quote(title)} was counted from the hearing of ${formatDay(was)}. It stays due on ${formatDay(due_on)}.`;

function toMoveHearing(session: Session, changes: Change[], added: Change, old: { id: string; date: Day }): Offer {
  const { matter_id: _, ...listing } = added.values;
  const given = Object.fromEntries(Object.entries(listing).filter(([, value]) => value));
  return {
    id: `hearing-${added.id}-${old.date}`,
    label: `Move the hearing of ${formatDay(old.date)} instead`,
    operation: changes.length === 1 ? "correct_hearing" : undefined,
    async changes() {
      // An item number is of one day's list.
      const moved = correct(session, await loadRow(session, "hearings", old.id), { item_no: null, ...given });
      return changes.flatMap((change) => (change === added ? moved : change));
    },
  };
}

function toMoveTasks(session: Session, changes: Change[], tasks: Tied[]): Offer {
  const countOf = ({ due_on, was, now }: Tied) => movedWith(due_on, was, now);
  const [only] = tasks.length === 1 ? tasks : [];
  return {
    id: "deadlines",
    label: only
      ? `Move the deadline to ${formatDay(countDeadline(countOf(only)).due_on)} too`
      : `Move these ${tasks.length} deadlines too`,
    async changes() {
      const moved: Change[] = [];
      for (const task of tasks) {
        const row = await loadRow(session, "tasks", task.id);
        moved.push(...counted((due) => correct(session, row, due), countOf(task)));
      }
      return [...changes, ...moved];
    },
  };
}

/** Like warnings, they are read afresh under the caller's policies. */
export async function offersFor(session: Session, { changes }: StoredProposal): Promise<Offer[]> {
  const offers: Offer[] = [];
  const tied = new Map<string, Tied>();
  for (const change of changes) {
    if (change.action === "add" && isToCome(change.values, session.authority.today)) {
      const others = (await otherDates(session, change, changes)).filter(({ date }) => date !== change.values.date);
      // Of two on one day, there is no telling which is meant.
      const sole = others.filter(({ date }) => others.filter((other) => other.date === date).length === 1);
      offers.push(...sole.map((old) => toMoveHearing(session, changes, change, old)));
    }
    offers.push(...(await toFollow(session, change, changes)));
    for (const task of await tiedTasks(session, change, changes)) tied.set(task.id, task);
  }
  return tied.size ? [...offers, toMoveTasks(session, changes, [...tied.values()])] : offers;
}
