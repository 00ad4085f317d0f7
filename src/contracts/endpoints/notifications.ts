import { z } from "zod";
import { endpoint } from "../endpoint.ts";

/** The web app's page for all this. */
export const NOTIFICATIONS_PATH = "/notifications";

export const EVENING = { first: 16, usual: 19, last: 22 };

export const EveningEmail = z.strictObject({
  enabled: z.boolean(),
  hour: z.number().int().min(EVENING.first).max(EVENING.last).default(EVENING.usual).describe("In the firm's zone"),
  whole_firm: z.boolean().default(false).describe("All of tomorrow's list that the user may see, not only their own"),
});
export type EveningEmail = z.infer<typeof EveningEmail>;

export const Notifications = z.object({
  calendar: z.object({ created_at: z.string() }).nullable().describe("The link in force, which is not shown again"),
  email: z.object({
    ...EveningEmail.shape,
    obstacle: z.string().optional().describe("Why none can be sent to this user"),
    last: z.object({ day: z.string(), outcome: z.enum(["sent", "failed"]) }).optional(),
  }),
});
export type Notifications = z.infer<typeof Notifications>;

export const getNotifications = endpoint({
  method: "GET",
  path: "/v1/me/notifications",
  summary: "Whether the caller has a calendar link and the evening email",
  caller: "user",
  response: Notifications,
});

export const chooseEveningEmail = endpoint({
  method: "PUT",
  path: "/v1/me/evening-email",
  summary: "Turn the caller's evening email on or off",
  caller: "user",
  body: EveningEmail,
  response: Notifications,
});

export const createCalendarLink = endpoint({
  method: "POST",
  path: "/v1/me/calendar",
  summary: "Make a link to the caller's private calendar. Any earlier one stops working",
  caller: "user",
  response: z.object({ url: z.string() }),
});

export const revokeCalendarLink = endpoint({
  method: "DELETE",
  path: createCalendarLink.path,
  summary: "Stop the caller's calendar link",
  caller: "user",
  response: z.object({ revoked: z.boolean() }),
});

export const getCalendar = endpoint({
  method: "GET",
  path: "/v1/calendars/{secret}/diary.ics",
  summary:
    "One user's diary, as they may see it now. The link is the only credential, and one that has ended gives 404",
  caller: "anyone",
  response: "text/calendar",
});
