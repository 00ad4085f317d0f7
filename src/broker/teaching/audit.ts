import type { Need } from "../../contracts/teaching.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { aboutPlaces } from "../../store/places.ts";
import type { Session } from "../session.ts";

export const TEACH = "teach";

/** The entry is withheld from an admin who cannot see a record that the words name. */
export function auditTeaching(session: Session, summary: string, message: string, needs: Need[]): Promise<void> {
  const places = needs
    .flatMap(({ any }) => any)
    .flatMap((sight) => (sight.type === "record" ? [{ [`${sight.entity_type}_id`]: sight.id }] : []));
  const entry = { action: TEACH, outcome: "executed", message, detail: { summary }, ...aboutPlaces(places) };
  return appendAudit(session.tx, session.authority, [entry]);
}
