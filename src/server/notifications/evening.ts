import sql from "sql-template-tag";
import { eveningBulletin } from "../../practice/notifications/evening.ts";
import { publicUrl } from "../../settings.ts";
import type { Identity } from "../../store/database.ts";
import { fateOf, type Mail, type Mailer } from "../mail.ts";
import { describeCaller } from "../me.ts";
import { everyRow, wholeDigest } from "../read-records.ts";
import type { Services } from "../services.ts";
import { layOut } from "./layout.ts";

const EVERY_MS = 60_000;
const RETRY_MINUTES = 10;

interface Due extends Identity {
  isWholeFirm: boolean;
}

/** Looks for emails that are due, now and every minute. Stopping waits for the one that is being sent. */
export function startEveningEmails(services: Services): () => Promise<void> {
  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let round: Promise<void>;
  function look(): void {
    round = sendEveningEmails(services, stop.signal)
      .catch((err) => services.log.warn({ err }, "the evening emails were interrupted"))
      .then(() => {
        timer = setTimeout(look, EVERY_MS).unref();
      });
  }
  look();
  return async () => {
    stop.abort();
    await round;
    clearTimeout(timer);
  };
}

export async function sendEveningEmails(services: Services, stopped?: AbortSignal): Promise<void> {
  const { db, log, mailer } = services;
  while (mailer && !stopped?.aborted) {
    const due = await takeNext(services);
    if (!due) return;
    const failure = await send(services, mailer, due);
    const about = { firm: due.firmId, user: due.userId };
    if (failure) log.warn({ ...about, ...failure }, "an evening email was not sent");
    else log.info(about, "sent an evening email");
    await db.asGate((tx) =>
      tx.rows(sql`
        update evening_emails set outcome = ${failure ? "failed" : "sent"},
          retry_at = now() + make_interval(mins => ${failure?.willRetry ? RETRY_MINUTES : null}::integer)
        where firm_id = ${due.firmId} and user_id = ${due.userId}`),
    );
  }
}

/**
 * Commits before anything is sent, and only one server's update can win. So a server that dies at the wrong moment
 * costs one user one email, and nobody ever gets two.
 */
async function takeNext({ db, now }: Services): Promise<Due | undefined> {
  const [due] = await db.asGate((tx) =>
    tx.rows<Due>(sql`
      with due as materialized (
        select e.firm_id, e.user_id, here::date as day
        from evening_emails e join users u on (u.firm_id, u.id) = (e.firm_id, e.user_id)
          left join built_in_roles b on b.name = u.role left join firm_roles r on (r.firm_id, r.name) = (u.firm_id, u.role)
          join firms f on f.id = e.firm_id, timezone(f.time_zone, ${now().toISOString()}::timestamptz) here
        where e.enabled and u.active and u.email is not null and 'matters:read' = any (coalesce(b.permissions, r.permissions))
          and extract(hour from here) >= e.hour
          and (e.taken_on is null or e.taken_on < here::date or e.retry_at <= now())
        limit 1 for update of e skip locked)
      update evening_emails e set taken_on = day, outcome = null, retry_at = null
      from due where (e.firm_id, e.user_id) = (due.firm_id, due.user_id)
      returning e.firm_id as "firmId", e.user_id as "userId", whole_firm as "isWholeFirm"`),
  );
  return due;
}

async function send(
  services: Services,
  mailer: Mailer,
  due: Due,
): Promise<{ err: unknown; willRetry: boolean } | undefined> {
  let mail: Mail | undefined;
  try {
    mail = await compose(services, due);
    await mailer.send(mail);
    return undefined;
  } catch (err) {
    return { err, willRetry: !mail || fateOf(err) === "deferred" };
  }
}

async function compose(services: Services, { isWholeFirm, ...user }: Due): Promise<Mail> {
  const me = await describeCaller(user, services);
  const reader = { ask: wholeDigest(services, user, "email"), readAll: everyRow(services, user, "email") };
  const bulletin = await eveningBulletin(reader, me, isWholeFirm);
  return { to: me.user.email ?? "", ...(await layOut(bulletin, me.firm.name, publicUrl(services.settings))) };
}
