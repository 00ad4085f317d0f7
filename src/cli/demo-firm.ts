import type { Demo } from "../server/services.ts";
import { calendarClock, type Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import { storeExists } from "../store/embedded/layout.ts";
import { DEMO_DATA, withStore } from "./store.ts";

export const FIRST_QUESTION = "how many matters for Acme Corp?";

/** The demo has a store of its own, whatever the variables say, so that it never lands among a firm's records. */
export function withDemoFirm(
  data: string = DEMO_DATA,
  work: (db: Database, settings: Settings, demo: Demo) => Promise<void>,
): Promise<void> {
  if (!storeExists(data)) console.error("Setting up the demo firm. This takes a few seconds, the first time only…");
  return withStore({ data }, async (db, settings) => work(db, settings, await load(db, settings)), { create: true });
}

async function load(db: Database, settings: Settings): Promise<Demo> {
  const { loadDemoFirm } = await import("../practice/demo/load.ts");
  const { todayIn } = await import("../language/calendar.ts");
  return loadDemoFirm(db, todayIn("Asia/Kolkata", calendarClock(settings)()));
}
