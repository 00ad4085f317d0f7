import type { Resolver } from "../../files/import/resolve/resolver.ts";
import { lawyer, namesIn } from "../../files/import/resolve/users.ts";
import type { Row } from "../../files/import/source.ts";
import { stageLimitation } from "./limitation.ts";
import { type Responsible, stageDates } from "./register-dates.ts";
import { stageRemark } from "./register-remarks.ts";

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
    if (body) resolver.after("notes", () => stageRemark(resolver, place, matter_id, body));
}
