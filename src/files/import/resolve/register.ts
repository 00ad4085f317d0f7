import type { Values } from "../columns.ts";
import type { Place } from "../findings.ts";
import type { Row } from "../source.ts";
import { seen } from "./directory.ts";
import { madeId } from "./ids.ts";
import { recognise } from "./recognise.ts";
import type { Resolver } from "./resolver.ts";
import { lawyer, namesIn } from "./users.ts";

/** Begins the id of a hearing that came from a register's date column. */
const FROM_REGISTER = "hr";

/** A matter's responsible lawyer, as stored and as the row has it. */
type Responsible = Record<"before" | "now", Values[string]>;

/** Stages what a register says on a matter's row about its team, its hearings and its notes. */
export async function stageRegisterExtras(
  resolver: Resolver,
  row: Row,
  matter_id: string,
  responsible: Responsible,
): Promise<void> {
  const { team, last_date, next_date, next_time, next_purpose, note } = row.values;
  const place = { sheet: row.sheet, row: row.row };
  for (const name of team ? namesIn(team.replaceAll(",", ";")) : []) {
    const user_id = await lawyer(resolver, place, "team", name, "in full");
    if (user_id) await resolver.stage("matter_team", place, { matter_id, user_id });
  }

  if (last_date && last_date !== next_date)
    resolver.after("hearings", () => stageHearing(resolver, place, { matter_id, date: last_date.slice(0, 10) }));
  if (next_date) {
    const [date, time] = next_date.split(" ");
    const values = { matter_id, date, time: next_time ?? time, purpose: next_purpose ?? undefined };
    resolver.after("hearings", () => stageHearing(resolver, place, values, responsible));
  }
  if (note)
    resolver.after("notes", () => recognise(resolver, "notes", place, { matter_id, body: note }, { by: "occasion" }));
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
  if (stored) return fromRegister(stored.id) ? stage(stored.id) : resolver.stage("hearings", place, { id: stored.id });

  const moved = seen(responsible ? hearings.find("matter_id", values) : []).find(
    (entry) => fromRegister(entry.id) && !entry.listed && (entry.values.date ?? "") > resolver.today,
  );
  const id = madeId("hearings", [values.matter_id, values.date], FROM_REGISTER);
  // Another row may yet list the earlier date, as in a diary with a row for each hearing.
  if (moved && !hearings.get(id)) resolver.after("hearings", () => stage(moved.listed ? id : moved.id));
  else await stage(hearings.get(id)?.listed ? madeId("hearings", [id], FROM_REGISTER) : id);
}
