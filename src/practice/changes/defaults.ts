import sql from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import { usualCounsel } from "../hearings/drafts.ts";
import { nextMatterNumber } from "../matters/numbering.ts";

// What a new record is given where nothing was said. Each is read from records that the asker sees.

type Defaults = (session: Session, given: Values, earlier: Change[]) => Promise<Values>;

const DEFENDS = /respondent|defendant|accused|opposite/i;

export const DEFAULTS: Record<string, Defaults> = {
  async matters(session, { client_id, opposing_party, side }, earlier) {
    const client = client_id && (await loadRow(session, "clients", client_id)).values.name;
    const parties = DEFENDS.test(side ?? "") ? [opposing_party, client] : [client, opposing_party];
    return {
      number: await nextMatterNumber(session, earlier),
      title: client && opposing_party ? parties.join(" v. ") : null,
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
