import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter, type Values } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Params } from "../../contracts/tools.ts";
import type { Day } from "../../language/calendar.ts";
import { recordNamed } from "../../schema/schema.ts";
import { type Candidate, candidates } from "../changes/candidates.ts";

const FIELDS = ["date", "time", "outcome", "counsel_id", "court_hall"];

/** The visible hearings that hold these values, in order, as they will be once a card's changes are made. */
export async function diaryAfter(session: Session, changes: Change[], where: Values): Promise<Candidate[]> {
  const kept = await candidates(session, recordNamed(session.schema, "hearings"), where as Params, FIELDS);
  const changed = changes.filter(({ record }) => record === "hearings");
  return [
    ...kept.filter(({ id }) => !changed.some((change) => change.id === id)),
    ...changed
      .filter(({ action }) => action !== "remove")
      .map((change): Candidate => ({ ...rowAfter(change), id: change.id }))
      .filter((one) => Object.entries(where).every(([name, value]) => one[name] === value)),
  ].sort((one, other) => String(one.date).localeCompare(String(other.date)));
}

/** Today's hearing is over once it has an outcome. */
export const isToCome = ({ date, outcome }: Values, today: Day): boolean =>
  String(date) > today || (date === today && !outcome);

/** The day of a matter's next or last hearing. `earlier` are the changes that a card already holds. */
export async function hearingDay(
  session: Session,
  matterId: string | null | undefined,
  which: "next_hearing" | "last_hearing",
  earlier: Change[] = [],
): Promise<Day> {
  const [name, isNext] = [which.replace("_", " "), which === "next_hearing"];
  if (!matterId) throw obstacle(`I need the matter, to count from its ${name}.`, "matter_id");
  await loadRow(session, "matters", matterId, "matter_id");
  const diary = await diaryAfter(session, earlier, { matter_id: matterId });
  const day = diary.filter((one) => isToCome(one, session.authority.today) === isNext).at(isNext ? 0 : -1)?.date;
  if (!day) throw obstacle(`This matter has no ${name} to count from. Please give the due date.`);
  return day;
}
