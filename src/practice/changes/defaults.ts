import sql, { raw } from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { plusDays } from "../../language/calendar.ts";
import { usualCounsel } from "../hearings/drafts.ts";

// What a new record is given where nothing was said. Each is read from records that the asker sees, and is on the card.

type Defaults = (session: Session, given: Values, earlier: Change[]) => Promise<Values>;

const RECENT = 20;
/** What comes before the serial, the serial, and a year that may follow it. */
const NUMBERED = /^(.*?)(\d{1,12})((?:[/-](?:19|20)\d\d(?:-\d\d)?)?)$/;
const DEFENDS = /respondent|defendant|accused|opposite/i;

/** The next in the series that most recent records are numbered in. */
async function nextNumber({ tx }: Session, table: string, dated: string, earlier: Change[]): Promise<string | null> {
  const kept = await tx.rows<Values>(sql`select number from ${raw(table)} order by ${raw(dated)} desc nulls last`);
  const numbers = [...earlier.filter(({ record }) => record === table).map(({ values }) => values), ...kept].flatMap(
    ({ number }) => {
      const [, before, serial, after] = NUMBERED.exec(number ?? "") ?? [];
      return serial ? { series: `${before}\n${after}`, serial } : [];
    },
  );
  const recent = numbers.slice(0, RECENT).map(({ series }) => series);
  const uses = (series: string): number => recent.filter((one) => one === series).length;
  const [usual] = recent.toSorted((a, b) => uses(b) - uses(a));
  const [last] = numbers.filter(({ series }) => series === usual).sort((a, b) => Number(b.serial) - Number(a.serial));
  return last ? last.series.replace("\n", String(Number(last.serial) + 1).padStart(last.serial.length, "0")) : null;
}

export const DEFAULTS: Record<string, Defaults> = {
  async matters(session, { client_id, opposing_party, side }, earlier) {
    const client = client_id && (await loadRow(session, "clients", client_id)).values.name;
    const parties = DEFENDS.test(side ?? "") ? [opposing_party, client] : [client, opposing_party];
    return {
      number: await nextNumber(session, "matters", "opened_on", earlier),
      title: client && opposing_party ? parties.join(" v. ") : null,
    };
  },

  async invoices(session, { issued_on }, earlier) {
    const [terms] = await session.tx.rows<{ days: number | null }>(sql`
      select mode() within group (order by due_on - issued_on) as days
      from (select * from invoices where due_on >= issued_on order by issued_on desc limit ${RECENT}) recent`);
    const issued = issued_on ?? session.authority.today;
    return {
      number: await nextNumber(session, "invoices", "issued_on", earlier),
      due_on: terms?.days && Date.parse(issued) ? plusDays(issued, terms.days) : null,
    };
  },

  async time_entries({ tx, authority }, { user_id }) {
    if (!authority.permissions.includes("billing:write")) return {};
    const [last] = await tx.rows<Values>(sql`
      select b.rate::text from time_entries t join time_entries_billing b using (firm_id, id)
      where t.user_id = ${user_id ?? authority.userId}::text and b.rate is not null order by t.date desc, t.id limit 1`);
    return last ?? {};
  },

  async hearings(session, { matter_id }): Promise<Values> {
    return matter_id ? { counsel_id: await usualCounsel(session, await loadRow(session, "matters", matter_id)) } : {};
  },
};
