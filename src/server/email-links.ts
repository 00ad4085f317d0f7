import { listFirms, usersWithEmail } from "../access/auth/directory.ts";
import { createSignInLink } from "../access/auth/invites.ts";
import { publicUrl } from "../settings.ts";
import { appendAudit } from "../store/audit-log.ts";
import type { Work } from "../store/database.ts";
import type { Mailer } from "./mail.ts";
import type { Services } from "./services.ts";

const ONE_HOUR = 1 / 24;
const ASKED = {
  action: "credential",
  outcome: "executed",
  detail: { summary: "Someone asked for this user's link by email" },
};

/** One message for each firm in which an active user has the address. The link's host never comes from a request. */
export async function emailLinks({ db, settings }: Services, mailer: Mailer, email: string): Promise<void> {
  for (const user of await usersWithEmail(db, email)) {
    const firm = (await listFirms(db)).find(({ id }) => id === user.firmId)?.name;
    const transact = (store: Work<unknown>) => db.asGate((tx) => store(tx).then(() => appendAudit(tx, user, [ASKED])));
    const { url } = await createSignInLink(db, user, publicUrl(settings), { days: ONE_HOUR, transact });
    const text = [
      `This link signs you in to Atlas as ${user.name}, of ${firm}. It works once, within an hour.`,
      url,
      "If you did not ask for it, you need do nothing. Do not pass it on.",
    ].join("\n\n");
    await mailer.send({ to: user.email ?? email, subject: `Sign in to Atlas at ${firm}`, text });
  }
}
