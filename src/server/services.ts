import { type HostIssuer, hostIssuer } from "../access/auth/host-jwt.ts";
import { type IdentityProvider, identityProvider } from "../access/auth/oidc.ts";
import { AuthSettings, ownWaysIn } from "../access/auth/settings.ts";
import { brokerFromSettings } from "../assemble.ts";
import type { Broker } from "../broker/broker.ts";
import { createLog, type Log } from "../log.ts";
import { calendarClock, type Environment, readSettings, type Settings } from "../settings.ts";
import { type DailyBackups, dailyBackups } from "../store/backups/daily.ts";
import { Database, PolicedDatabase } from "../store/database.ts";
import type { HeavyThreads } from "./heavy/threads.ts";
import { type Mailer, MailSettings, mailerFrom } from "./mail.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { PaperReader } from "./paper-reader.ts";

/** The invented firm, and the user whom a visitor starts as. */
export interface Demo {
  firmId: number;
  email: string;
}

/** All that a route may use. */
export interface Services {
  db: Database;
  broker: Broker;
  settings: Settings;
  /** For an area's own variables, through `readSettings`. */
  env: Environment;
  log: Log;
  metrics: Metrics;
  paperReader: PaperReader;
  /** What "today" is reckoned from. Not for expiry. */
  now: () => Date;
  /** Whether people may sign in by password, and ask for a link by email where there is a mailer. */
  waysIn: ReturnType<typeof ownWaysIn>;
  provider?: IdentityProvider;
  host?: HostIssuer;
  /** Absent until SMTP is set. */
  mailer?: Mailer;
  /** Of an embedded store. */
  backups?: DailyBackups;
  /** Without them, a heavy request is answered in this thread. */
  threads?: HeavyThreads;
  /** Set by `atlas demo` alone. */
  demo?: Demo;
}

export function createServices(
  { driver, limits }: Database,
  settings: Settings,
  env: Environment = process.env,
  log: Log = createLog(settings.ATLAS_LOG_LEVEL),
): Services {
  const db = new PolicedDatabase(driver, limits);
  const auth = readSettings(AuthSettings, env);
  const now = calendarClock(settings);
  return {
    db,
    broker: brokerFromSettings(db, settings, env, log),
    settings,
    env,
    log,
    now,
    metrics: createMetrics(),
    backups: dailyBackups(new Database(driver, limits), settings, log),
    paperReader: new PaperReader(db, log),
    waysIn: ownWaysIn(auth),
    provider: identityProvider(auth),
    host: hostIssuer(auth),
    mailer: mailerFrom(readSettings(MailSettings, env)),
  };
}
