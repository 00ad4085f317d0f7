import sql from "sql-template-tag";
import { formatDay } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { correct } from "../../broker/writes/draft.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Offer } from "../../broker/writes/rulebook.ts";
import type { Check } from "../diary/warnings.ts";
import { COMING_HEARINGS } from "./open-work.ts";

// A matter's coming hearings follow a change of its responsible lawyer only if the asker takes the offer.

interface Left {
  id: string;
  date: string;
  was: string;
  now: string;
}

/** Those at which the former lawyer was to appear, and that the card does not touch. */
async function leftBehind({ tx, authority }: Session, change: Change, changes: Change[]): Promise<Left[]> {
  const { responsible_id } = change.values;
  if (change.record !== "matters" || change.action !== "update" || !responsible_id) return [];
  const onCard = changes.flatMap(({ record, id }) => (record === "hearings" ? id : []));
  return tx.rows<Left>(sql`
    select r.id, r.date, was.name as was, now.name as now
    from hearings r join users was on was.id = r.counsel_id join users now on now.id = ${responsible_id}::text
    where r.matter_id = ${change.id}::text and r.counsel_id = ${change.before.responsible_id ?? null}::text
      and ${COMING_HEARINGS.isOpen(authority.today)} and r.id <> all (${onCard}::text[])
    order by r.date, r.id`);
}

const which = ({ date }: Left, count: number): string =>
  count === 1 ? `the hearing of ${formatDay(date)}` : `the ${count} coming hearings`;

export const hearingsStay: Check = async (session, change, { changes }) => {
  const left = await leftBehind(session, change, changes);
  return left.slice(0, 1).map((first) => `${first.was} stays as counsel for ${which(first, left.length)}.`);
};

export async function toFollow(session: Session, change: Change, changes: Change[]): Promise<Offer[]> {
  const left = await leftBehind(session, change, changes);
  return left.slice(0, 1).map((first) => ({
    id: `counsel-${change.id}`,
    label: `Give ${which(first, left.length)} to ${first.now} too`,
    async changes() {
      const given: Change[] = [];
      const counsel_id = change.values.responsible_id;
      for (const { id } of left)
        given.push(...correct(session, await loadRow(session, "hearings", id), { counsel_id }));
      return [...changes, ...given];
    },
  }));
}
