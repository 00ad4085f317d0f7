import type { Database } from "../db/database.ts";
import { createLog, type Log } from "../log.ts";
import { calendarClock, type Environment, type Settings } from "../settings.ts";

/** All that a route may use. */
export interface Services {
  db: Database;
  settings: Settings;
  /** For an area's own variables, through `readSettings`. */
  env: Environment;
  log: Log;
  /** What "today" is reckoned from. Not for expiry. */
  now: () => Date;
}

export function createServices(
  db: Database,
  settings: Settings,
  env: Environment = process.env,
  log: Log = createLog(settings.ATLAS_LOG_LEVEL),
): Services {
  return { db, settings, env, log, now: calendarClock(settings) };
}
