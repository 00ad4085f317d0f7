import { describePlace, type Place } from "../../files/import/findings.ts";
import { seen } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { lawyer, namesIn } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import type { Values } from "../../files/tables.ts";
import { stageLimitation } from "./limitation.ts";

/** Begins the id of a hearing that came from a register's date column. */
const FROM_REGISTER = "hr";

/** A matter's responsible lawyer, as stored and as the row has it. */
type Responsible = Record<"before" | "now", Values[string]>;

/** Stages what a register says on a matter's row about its team, hearings, limitation and notes. */
export async function stageRegisterExtras(
  resolver: Resolver,
  row: Row,
  matter_id: string,
  responsible: Responsible,
): Promise<void> {
  const { team, limitation, last_date, last_proceedings, note } = row.values;
  const place = { sheet: row.sheet, row: row.row };
  for (const name of team ? namesIn(team.replaceAll(",", ";")) : []) {
    const user_id = await lawyer(resolver, place, "team", name, "in full");
    if (user_id) await resolver.stage("matter_team", place, { matter_id, user_id });
  }

  stageDates(resolver, row, matter_id, responsible);
  if (limitation)
    resolver.after("tasks", () =>
      stageLimitation(resolver, place, { matter_id, due_on: limitation, assignee_id: responsible.now }),
    );
  // An order with no day has no hearing to belong to.
  for (const body of [note, last_date ? undefined : last_proceedings])
    if (body)
      resolver.after("notes", () => recognise(resolver, "notes", place, { matter_id, body }, { by: "occasion" }));
}

/** A register says nothing of a hearing by leaving a cell empty. */
function stageDates(
  resolver: Resolver,
  { values: cells, ...place }: Row,
  matter_id: string,
  responsible: Responsible,
): void {
  const { last_date, next_date, next_time, next_purpose, stage } = cells;
  // Where and when it is called is said of the next hearing, or else of the last.
  const listing = { court_hall: cells.court_hall ?? undefined, item_no: cells.item_no ?? undefined };
  const proceedings = cells.last_proceedings ?? undefined;
  const [lastDay, isSameDay] = [last_date?.slice(0, 10), last_date?.slice(0, 10) === next_date?.slice(0, 10)];
  if (lastDay && !isSameDay) {
    const values = { matter_id, date: lastDay, proceedings, ...(!next_date && listing) };
    resolver.after("hearings", () => stageHearing(resolver, place, values));
  }
  if (next_date) {
    const [date, time] = next_date.split(" ");
    const purpose = (next_purpose === undefined ? stage : next_purpose) ?? undefined;
    const values = { matter_id, date, time: next_time ?? time, purpose, ...listing, ...(isSameDay && { proceedings }) };
    resolver.after("hearings", () => stageHearing(resolver, place, values, responsible));
  } else if (!lastDay && (listing.court_hall || listing.item_no))
    resolver.findings.notice("A court hall or an item was left out, as its row has no date", describePlace(place));
}

/**
 * A new next date is one more hearing once the old one has come. Before that, it is the same hearing moved.
 * Only a next date comes with `responsible`.
 */
async function stageHearing(
  resolver: Resolver,
  place: Place,
  values: Values,
  responsible?: Responsible,
): Promise<void> {
  const hearings = await resolver.directory("hearings");
  const sameDay = hearings.find("occasion", values);
  if (sameDay.some(({ listed }) => listed)) return;
  const fromRegister = (id: string): boolean => id.startsWith(`${FROM_REGISTER}-`);
  const stage = (id: string): Promise<void> => {
    const { date, counsel_id } = hearings.get(id)?.values ?? {};
    // A hearing to come changes hands with its matter, unless someone else was to appear.
    const handedOver = (date ?? "") >= resolver.today && counsel_id === responsible?.before;
    const counsel = { counsel_id: responsible?.now };
    return resolver.stage("hearings", place, { ...values, ...(handedOver && counsel), id }, counsel);
  };
  const [stored] = seen(sameDay);
  if (stored && fromRegister(stored.id)) return stage(stored.id);
  if (stored) {
    // A hearing that came another way takes from the register only the court's details that it lacks.
    const lacking = ["court_hall", "item_no", "proceedings"].filter((field) => stored.values[field] === null);
    return resolver.stage("hearings", place, {
      id: stored.id,
      ...Object.fromEntries(lacking.map((field) => [field, values[field]])),
    });
  }

  const moved = seen(responsible ? hearings.find("matter_id", values) : []).find(
    (entry) => fromRegister(entry.id) && !entry.listed && (entry.values.date ?? "") > resolver.today,
  );
  const id = madeId(FROM_REGISTER, [values.matter_id, values.date]);
  // Another row may yet list the earlier date, as in a diary with a row for each hearing.
  if (moved && !hearings.get(id)) resolver.after("hearings", () => stage(moved.listed ? id : moved.id));
  else await stage(hearings.get(id)?.listed ? madeId(FROM_REGISTER, [id]) : id);
}
