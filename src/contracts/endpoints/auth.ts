import { z } from "zod";
import { StorableText } from "../dock.ts";
import { endpoint } from "../endpoint.ts";
import { OwnSchema } from "../own.ts";

/** A request that rests on the session cookie, and is not a GET, sends `csrf_token` in this header. */
export const CSRF_HEADER = "x-csrf-token";

const Member = z.object({ id: z.string(), name: z.string(), email: z.string().nullable(), role: z.string() });

export const Me = z.object({
  user: Member,
  firm: z.object({
    slug: z.string(),
    name: z.string(),
    time_zone: z.string(),
    is_demo: z.boolean(),
    read_only: z.boolean().describe("If so, `permissions` holds none to write"),
  }),
  permissions: z.array(z.string()),
  own: OwnSchema.describe(
    "The fields and record types that the firm has added, but for hidden ones and those that the caller may not read",
  ),
  columns: z.record(z.string(), z.array(z.string())).describe("Those that the caller has chosen, by record type"),
  today: z.iso.date().describe("In the firm's time zone"),
  has_password: z.boolean().optional().describe("Present for a session, where people may sign in by password"),
  csrf_token: z.string().optional().describe("Present for a session"),
  demo_users: z.array(Member).optional().describe("Present on the demo: those whom a visitor may switch to"),
});
export type Me = z.infer<typeof Me>;

export const getMe = endpoint({
  method: "GET",
  path: "/v1/me",
  summary: "Who the caller is, and what they may do",
  caller: "user",
  response: Me,
});

export const getSignInOptions = endpoint({
  method: "GET",
  path: "/v1/auth/options",
  summary: "The ways to sign in here, beside a one-time link",
  caller: "anyone",
  response: z.object({
    oidc: z.boolean(),
    demo: z.boolean(),
    password: z.boolean(),
    email: z.boolean().describe("Whether a new link can be had by email"),
  }),
});

export const SHORTEST_PASSWORD = 12;

const Token = z.string().max(2000);
const Address = StorableText.trim().toLowerCase().min(1, "is empty").max(254);
const Password = z.string().max(1000);
const NewPassword = Password.min(SHORTEST_PASSWORD, `needs ${SHORTEST_PASSWORD} characters or more`).refine(
  (password) => password.length < SHORTEST_PASSWORD || new Set(password).size > 4,
  "needs more than four different characters",
);

export const LinkHolder = z.object({
  name: z.string(),
  email: z.string().nullable(),
  firm: z.string().describe("Its name"),
  has_password: z.boolean(),
});
export type LinkHolder = z.infer<typeof LinkHolder>;

export const inspectSignInLink = endpoint({
  method: "POST",
  path: "/v1/auth/link",
  summary: "Whose one-time link this is, without using it up",
  caller: "anyone",
  body: z.object({ token: Token }),
  response: LinkHolder,
});

export const signIn = endpoint({
  method: "POST",
  path: "/v1/auth/session",
  summary: "Use up a one-time link (`/sign-in#token=…`) and start a session",
  caller: "anyone",
  body: z.object({ token: Token, password: NewPassword.optional().describe("To be the user's from now on") }),
  response: Me,
});

export const signInWithPassword = endpoint({
  method: "POST",
  path: "/v1/auth/password",
  summary: "Start a session. If the password fits in several firms, the 409 lists them in `details.firms`",
  caller: "anyone",
  body: z.object({ email: Address, password: Password, firm: z.string().max(200).optional().describe("A slug") }),
  response: Me,
});

export const setPassword = endpoint({
  method: "PUT",
  path: "/v1/me/password",
  summary: "In a session, never with a token: set a password, or change it, which ends the caller's other sessions",
  caller: "user",
  body: z.strictObject({ password: NewPassword, current_password: Password.optional() }),
  response: z.object({ has_password: z.literal(true) }),
});

export const emailSignInLink = endpoint({
  method: "POST",
  path: "/v1/auth/email",
  summary: "Send a one-time link to an address. The reply is the same whether or not a user has it",
  caller: "anyone",
  body: z.object({ email: Address }),
  response: z.object({ accepted: z.literal(true) }),
});

export const signOut = endpoint({
  method: "DELETE",
  path: "/v1/auth/session",
  summary: "End the session",
  caller: "user",
  response: z.object({ signed_out: z.literal(true) }),
});

export const signInToDemo = endpoint({
  method: "POST",
  path: "/v1/auth/demo",
  summary: "Under `atlas demo`, on loopback: start a session as a user of the demo firm, by default its lead partner",
  caller: "anyone",
  body: z.object({ user_id: z.string().max(200).optional() }),
  response: Me,
});

export const startOidcSignIn = endpoint({
  method: "GET",
  path: "/v1/auth/oidc/start",
  summary: "Send the browser to the firm's identity provider",
  caller: "anyone",
  query: z.object({ next: z.string().max(2000).optional().describe("The path to come back to") }),
  response: "text/html",
  status: 303,
});

export const finishOidcSignIn = endpoint({
  method: "GET",
  path: "/v1/auth/oidc/callback",
  summary:
    "Where the provider sends the browser back. A failure goes on to `/sign-in#error=no_account`, `=other_account` or `=failed`",
  caller: "anyone",
  response: "text/html",
  status: 303,
});
