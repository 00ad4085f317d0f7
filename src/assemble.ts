import { brainFromSettings } from "./brain/from-settings.ts";
import { ALL_GUARDS } from "./brain/guards.ts";
import { type Broker, createBroker } from "./broker/broker.ts";
import type { Practice } from "./broker/practice.ts";
import { createLog, type Log } from "./log.ts";
import { LAW } from "./practice/practice.ts";
import { calendarClock, type Environment, type Settings } from "./settings.ts";
import type { Database } from "./store/database.ts";

/** The practice with every guard. That of meaning lives with the parser, which `LAW` may not import. */
export const GUARDED_LAW: Practice = { ...LAW, guards: ALL_GUARDS };

/** Hands the broker its brain, and the practice that it serves. */
export const brokerFromSettings = (
  db: Database,
  settings: Settings,
  env: Environment = process.env,
  log: Log = createLog(settings.ATLAS_LOG_LEVEL),
): Broker =>
  createBroker({ db, brain: brainFromSettings(env, log), practice: GUARDED_LAW, now: calendarClock(settings) });
