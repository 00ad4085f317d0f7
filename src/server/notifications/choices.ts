import sql from "sql-template-tag";
import { issueCredential } from "../../access/auth/credentials.ts";
import type { Session } from "../../broker/session.ts";
import { EveningEmail, type Notifications } from "../../contracts/endpoints/notifications.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Identity } from "../../store/database.ts";
import { LOCKS } from "../../store/locks.ts";
import type { Services } from "../services.ts";

// What a user has chosen to be told. The policies let each touch only their own.

const MY_CALENDAR = sql`credentials where kind = 'calendar' and user_id = current_member()`;
const NOT_A_READER = "Your role does not allow you to read the firm's records.";

const mayRead = ({ authority }: Session): boolean => authority.permissions.includes("matters:read");

const record = ({ tx, authority }: Session, action: string, summary: string): Promise<void> =>
  appendAudit(tx, authority, [{ action, outcome: "executed", detail: { summary } }]);

function obstacleToEmail(session: Session, { mailer }: Services): string | undefined {
  if (!mailer) return "This Atlas has no mail server yet. Whoever runs it can set one up.";
  if (!session.authority.email) return "You have no email address in Atlas. An admin can add one.";
  return mayRead(session) ? undefined : NOT_A_READER;
}

export async function readChoices(session: Session, services: Services): Promise<Notifications> {
  const [calendar = null] = await session.tx.rows<{ created_at: string }>(
    sql`select created_at from ${MY_CALENDAR} and expires_at > now()`,
  );
  const [row] = await session.tx.rows<EveningEmail & { day: string; outcome: "sent" | "failed" | null }>(
    sql`select enabled, hour, whole_firm, taken_on as day, outcome from evening_emails`,
  );
  const { day = "", outcome, ...chosen } = row ?? { enabled: false };
  const last = outcome ? { day, outcome } : undefined;
  return { calendar, email: { ...EveningEmail.parse(chosen), obstacle: obstacleToEmail(session, services), last } };
}

export async function chooseEmail(session: Session, services: Services, chosen: EveningEmail): Promise<void> {
  const { enabled, hour, whole_firm } = chosen;
  const obstacle = enabled && obstacleToEmail(session, services);
  if (obstacle) throw new AtlasError("conflict", obstacle);
  await session.tx.rows(sql`
    insert into evening_emails (firm_id, user_id, enabled, hour, whole_firm)
    values (current_firm(), current_member(), ${enabled}, ${hour}, ${whole_firm})
    on conflict (firm_id, user_id) do update set enabled = ${enabled}, hour = ${hour}, whole_firm = ${whole_firm}`);
  const list = whole_firm ? "the firm's list" : "their own list";
  await record(session, "email", enabled ? `Chose the evening email, with ${list}` : "Stopped the evening email");
}

export async function revokeCalendar(session: Session): Promise<boolean> {
  const revoked = await session.tx.rows(sql`delete from ${MY_CALENDAR} returning kind`);
  if (revoked.length) await record(session, "calendar", "Revoked their calendar link");
  return revoked.length > 0;
}

/** Gives the secret of the new link, which takes the place of any other. */
export async function issueCalendar({ db, broker }: Services, user: Identity): Promise<string> {
  const { secret } = await issueCredential(db, "calendar", user, {
    transact: (store) =>
      broker.inSession(user, async (session) => {
        if (!mayRead(session)) throw new AtlasError("forbidden", NOT_A_READER);
        // Two requests at once would otherwise each leave a link.
        await session.tx.rows(
          sql`select pg_advisory_xact_lock(${LOCKS.calendar}, hashtext(${`${user.firmId} ${user.userId}`}))`,
        );
        await revokeCalendar(session);
        await store(session.tx);
        await record(session, "calendar", "Made a calendar link");
      }),
  });
  return secret;
}
