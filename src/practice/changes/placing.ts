import type { Session } from "../../broker/session.ts";
import type { Params } from "../../contracts/tools.ts";
import { plusDays } from "../../language/calendar.ts";
import { recordNamed } from "../../schema/schema.ts";
import { type Candidate, candidates, preferring } from "./candidates.ts";
import { findMeant } from "./find.ts";
import { linksAbove, recordOf, type Stated } from "./params.ts";
import { settles } from "./payment.ts";

// Where a new record or an outcome belongs, when it is placed by a record further up, or by a name that several share.

/** For this long after a hearing, news of "the hearing" is news of that one. */
const LATELY = 14;

export const isLately = (day: unknown, today: string): boolean => String(day) >= plusDays(today, -LATELY);

/** The links that were given, as conditions. */
export const linksGiven = ({ schema }: Session, stated: Stated): Params =>
  Object.fromEntries(
    linksAbove(schema, recordOf(schema, stated)).flatMap((link) =>
      stated.values?.[link] ? [[link, stated.values[link]]] : [],
    ),
  );

/** The matters that were listed that day or, with no day, today or latest without being updated. */
async function listed(session: Session, links: Params, day: unknown): Promise<Set<unknown>> {
  const { today } = session.authority;
  const date = day ?? { gte: plusDays(today, -LATELY), lte: today };
  const all = await candidates(session, recordNamed(session.schema, "hearings"), { ...links, date }, [
    "date",
    "outcome",
  ]);
  const likely = all.filter((one) => day || one.date === today || !one.outcome);
  const latest = likely.filter((one) => one.date === likely.at(-1)?.date);
  return new Set(preferring(latest, ({ outcome }) => !outcome).map(({ matter_id }) => matter_id));
}

/** The records that it may belong to, of those under `links`. */
export async function findParents(session: Session, stated: Stated, links: Params): Promise<Candidate[]> {
  const { schema } = session;
  const record = recordOf(schema, stated);
  const parent = recordNamed(schema, record.parent ?? "");
  if (record.name === "payments") {
    const bills = await candidates(session, parent, links.invoice_id ? links : { ...links, unpaid: true }, ["balance"]);
    const unpaid = preferring(bills, ({ balance }) => Number(balance) > 0);
    return preferring(unpaid, ({ balance }) => settles(stated, balance));
  }
  const matters = stated.action === "outcome" ? [...(await listed(session, links, stated.values?.date))] : [];
  return matters.length ? candidates(session, parent, { matter_id: matters }) : findMeant(session, parent, links);
}
