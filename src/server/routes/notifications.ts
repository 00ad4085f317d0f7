import { holderOf } from "../../access/auth/credentials.ts";
import * as api from "../../contracts/endpoints/notifications.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { publicUrl } from "../../settings.ts";
import { describeCaller } from "../me.ts";
import { chooseEmail, issueCalendar, readChoices, revokeCalendar } from "../notifications/choices.ts";
import { wholeDigest } from "../read-records.ts";
import { type Route, route } from "../route.ts";

/** A 401 would have a calendar app ask its user for a password, and there is none. */
function asNotFound(error: unknown): never {
  const hasEnded = error instanceof AtlasError && error.code === "unauthenticated";
  throw hasEnded ? new AtlasError("not_found", "This calendar link does not work. Make a new one in Atlas.") : error;
}

export const notificationRoutes: Route[] = [
  route(api.getNotifications, ({ caller }, services) =>
    services.broker.inSession(caller, (session) => readChoices(session, services)),
  ),
  route(api.chooseEveningEmail, ({ caller, body }, services) =>
    services.broker.inSession(caller, async (session) => {
      await chooseEmail(session, services, body);
      return readChoices(session, services);
    }),
  ),

  route(api.createCalendarLink, async ({ caller }, services) => ({
    url: publicUrl(services.settings) + api.getCalendar.path.replace("{secret}", await issueCalendar(services, caller)),
  })),
  route(api.revokeCalendarLink, async ({ caller }, { broker }) => ({
    revoked: await broker.inSession(caller, revokeCalendar),
  })),
  route(api.getCalendar, async ({ params }, services) => {
    const user = await holderOf(services.db, "calendar", params.secret).catch(asNotFound);
    const { privateCalendar } = await import("../../practice/notifications/calendar.ts");
    const me = await describeCaller(user, services);
    const calendar = await privateCalendar(wholeDigest(services, user, "calendar"), me, publicUrl(services.settings));
    return new Response(calendar, { headers: { "content-type": "text/calendar; charset=utf-8" } });
  }),
];
