import sql from "sql-template-tag";
import type { Choice } from "../../contracts/read.ts";
import { labelIn, USER, withDistinctLabels } from "../names/entities.ts";
import type { Session } from "../session.ts";
import { assertMayWrite } from "./permissions.ts";

/** The same list for every matter, so that it does not show who is walled off from which. */
export async function findColleagues(session: Session): Promise<Choice[]> {
  assertMayWrite(session);
  const colleagues = await session.tx.rows<Choice>(sql`
    select 'user' as entity_type, e.id, ${labelIn(USER)} as label from users e join roles r on r.name = e.role
    where e.active and 'matters:read' = any (r.permissions) order by lower(e.name), e.id`);
  return withDistinctLabels(colleagues);
}
