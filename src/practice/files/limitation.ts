import type { Place } from "../../files/import/findings.ts";
import { seen } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Values } from "../../files/tables.ts";

/** Begins the id of a task that came from a register's limitation column. */
const FROM_REGISTER = "tl";

/** A new date moves the task that the register gave before. Once that is done, it is another limitation. */
export async function stageLimitation(
  resolver: Resolver,
  place: Place,
  { matter_id, due_on, assignee_id }: Values,
): Promise<void> {
  const tasks = await resolver.directory("tasks");
  const values = { matter_id, due_on, type: "limitation" };
  const known = seen(tasks.find("limitation", values));
  const sameDay = known.find((task) => task.values.due_on === due_on);
  if (sameDay) return sameDay.listed ? undefined : resolver.stage("tasks", place, { id: sameDay.id, due_on });

  const moved = known.find(
    ({ id, listed, values }) => id.startsWith(`${FROM_REGISTER}-`) && !listed && values.status === "open",
  );
  const id = madeId(FROM_REGISTER, [matter_id, due_on]);
  const defaults = { ...values, title: "Limitation expires", priority: "high", assignee_id };
  const stage = (as: string): Promise<void> => resolver.stage("tasks", place, { id: as, matter_id, due_on }, defaults);
  // Another row of the same matter may yet give the earlier date.
  if (moved && !tasks.get(id)) resolver.after("tasks", () => stage(moved.listed ? id : moved.id));
  else await stage(tasks.get(id)?.listed ? madeId(FROM_REGISTER, [id]) : id);
}
