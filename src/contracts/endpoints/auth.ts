import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { OwnSchema } from "../own.ts";

/** A request that rests on the session cookie, and is not a GET, sends `csrf_token` in this header. */
export const CSRF_HEADER = "x-csrf-token";

const Member = z.object({ id: z.string(), name: z.string(), email: z.string().nullable(), role: z.string() });

export const Me = z.object({
  user: Member,
  firm: z.object({ slug: z.string(), name: z.string(), time_zone: z.string(), is_demo: z.boolean() }),
  permissions: z.array(z.string()),
  own: OwnSchema.describe(
    "The fields and record types that the firm has added, but for hidden ones and those that the caller may not read",
  ),
  columns: z.record(z.string(), z.array(z.string())).describe("Those that the caller has chosen, by record type"),
  today: z.iso.date().describe("In the firm's time zone"),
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
  response: z.object({ oidc: z.boolean(), demo: z.boolean() }),
});

export const signIn = endpoint({
  method: "POST",
  path: "/v1/auth/session",
  summary: "Use up a one-time link (`/sign-in#token=…`) and start a session",
  caller: "anyone",
  body: z.object({ token: z.string().max(2000) }),
  response: Me,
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
  summary: "Where the provider sends the browser back. A failure goes on to `/sign-in#error=no_account` or `=failed`",
  caller: "anyone",
  response: "text/html",
  status: 303,
});
