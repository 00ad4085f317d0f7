import { createSignInLink } from "../../src/access/auth/invites.ts";
import type { Database, Identity } from "../../src/store/database.ts";
import { httpClient } from "./app.ts";

export const tokenOfLink = (link: string) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

/** The cookies that a response sets, as a browser would send them back. */
export const cookiesOf = ({ headers }: { headers: Headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Signs in by a link, and gives the headers that the web app then sends. */
export async function sessionHeaders(db: Database, url: string, user: Identity) {
  const token = tokenOfLink((await createSignInLink(db, user, url)).url);
  const response = await httpClient(url).post("/v1/auth/session", { token });
  return { cookie: cookiesOf(response), "x-csrf-token": response.body.csrf_token };
}
