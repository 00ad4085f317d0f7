import { parse, serialize } from "hono/utils/cookie";
import type { Settings } from "../settings.ts";

export interface Cookie {
  read(request: Request): string | undefined;
  /** Each gives a Set-Cookie header's value. */
  set(value: string, expires: Date): string;
  clear(): string;
}

/** Over HTTPS the prefix ties a cookie to this host. Without a public URL the port keeps two local servers apart. */
export function cookie(purpose: "session" | "sign_in", { ATLAS_PUBLIC_URL, ATLAS_PORT }: Settings): Cookie {
  const secure = ATLAS_PUBLIC_URL?.startsWith("https:") ?? false;
  const name = `${secure ? "__Host-" : ""}atlas_${purpose}${ATLAS_PUBLIC_URL ? "" : `_${ATLAS_PORT}`}`;
  const attributes = { path: "/", httpOnly: true, sameSite: "Lax", secure } as const;
  return {
    read: (request) => parse(request.headers.get("cookie") ?? "", name)[name],
    set: (value, expires) => serialize(name, value, { ...attributes, expires }),
    clear: () => serialize(name, "", { ...attributes, maxAge: 0 }),
  };
}
