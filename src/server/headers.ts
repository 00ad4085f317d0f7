import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { Settings } from "../settings.ts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** On every response, unless its route sets the same header. */
export const defaultHeaders = ({ ATLAS_PUBLIC_URL }: Settings): Record<string, string> => ({
  "cache-control": "no-store",
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  ...(ATLAS_PUBLIC_URL?.startsWith("https:") && { "strict-transport-security": "max-age=31536000" }),
});

/** Credentials are not allowed, so a page on another origin acts with a bearer token and never with the session. */
export const crossOrigin = (origins: string[]): MiddlewareHandler =>
  cors({ origin: origins, exposeHeaders: ["content-disposition", "retry-after"], maxAge: 7200 });
