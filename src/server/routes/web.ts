import type { Hono } from "hono";
import type { Services } from "../services.ts";

/** Serves the web app's files. It is mounted last, and sees no path under /v1. */
export function mountWebApp(_app: Hono, _services: Services): void {}
