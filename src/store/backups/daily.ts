import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import sql from "sql-template-tag";
import type { Backups } from "../../contracts/endpoints/backups.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Log } from "../../log.ts";
import type { Settings } from "../../settings.ts";
import type { Database } from "../database.ts";
import { storeFiles } from "../embedded/layout.ts";
import { backUp, isOnSameDisk, UNFINISHED } from "./back-up.ts";

/** By the machine's clock. Questions wait while a backup is taken. */
const HOUR = 2;
const LOOK_EVERY_MS = 600_000;
const RETRY_MS = 3_600_000;

/** Stores may share a folder. A restored copy holds all that its original does, so only their places tell them apart. */
export const prefixOf = (directory: string): string =>
  `atlas-${createHash("sha256").update(realpathSync(directory)).digest("hex").slice(0, 8)}-`;

const nameAt = (prefix: string, now: Date): string => `${prefix}${now.toISOString().replace(/:|\.\d+/g, "")}.tar.gz`;
const NAME = /^atlas-\w+-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.tar\.gz/;

function lastDue(now: Date): Date {
  const due = new Date(now);
  due.setHours(HOUR, 0, 0, 0);
  if (due > now) due.setDate(due.getDate() - 1);
  return due;
}

/** Backs up a served embedded store each night or, if the server was off then, soon after it starts. */
export class DailyBackups {
  private readonly stopping = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> = Promise.resolve();
  private failure: Backups["failure"] = null;
  private readonly prefix: string;

  constructor(
    private readonly db: Database,
    private readonly where: { directory: string; folder: string; kept: number },
    private readonly log: Log,
  ) {
    this.prefix = prefixOf(where.directory);
  }

  start(): void {
    this.timer = setInterval(() => this.takeIfDue(new Date()), LOOK_EVERY_MS).unref();
  }

  /** One that is under way is given up. */
  stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    return this.working;
  }

  takeIfDue(now: Date): Promise<void> {
    this.working = this.working
      .then(() => this.take(now))
      .catch((err) => {
        if (this.stopping.signal.aborted) return;
        this.failure = { at: now.toISOString(), cause: causeOf(err) };
        this.log.error({ err }, `the daily backup failed. ${this.failure.cause}`);
      });
    return this.working;
  }

  /** It gives no size, which would tell of records that are hidden from the admin. */
  describe(): Backups {
    const { directory, folder, kept } = this.where;
    const backups = this.list();
    const on_same_disk = existsSync(folder) ? isOnSameDisk(directory, folder) : null;
    return { store: "embedded", kept, backups, failure: this.failure, on_same_disk };
  }

  /** Latest first. A file has such a name only once it is whole and flushed. */
  private list(): Backups["backups"] {
    return this.files().flatMap((file) => {
      const [whole, ...parts] = NAME.exec(file) ?? [];
      const at = new Date(`${parts.join(":")}Z`);
      return whole === file && at.getTime() ? { file, at: at.toISOString() } : [];
    });
  }

  /** This store's only. */
  private files(): string[] {
    try {
      return readdirSync(this.where.folder)
        .filter((file) => file.startsWith(this.prefix))
        .sort()
        .reverse();
    } catch {
      // The next backup makes the folder, or says why it cannot.
      return [];
    }
  }

  private async take(now: Date): Promise<void> {
    const { directory, folder, kept } = this.where;
    const isSince = (since: number, { at }: { at: string }) => Date.parse(at) >= since && new Date(at) <= now;
    if (!kept || this.list().some((backup) => isSince(lastDue(now).getTime(), backup))) return;
    if (this.failure && isSince(now.getTime() - RETRY_MS + 1, this.failure)) return;
    // A store that was made by mistake must not push out the backups of the real one.
    if (!(await this.db.asOwner((tx) => tx.rows(sql`select from firms limit 1`))).length) return;

    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const remove = (file: string) => rmSync(join(folder, file), { force: true });
    for (const file of this.files()) if (NAME.test(file) && file.endsWith(UNFINISHED)) remove(file);
    const name = nameAt(this.prefix, now);
    await backUp(this.db, directory, join(folder, name), this.stopping.signal);
    this.failure = null;
    const others = this.list().filter(({ file }) => file !== name);
    for (const { file } of others.slice(kept - 1)) remove(file);
    this.log.info({ file: name }, "backed up");
  }
}

/** None for a PostgreSQL server. `db` must be able to act as the owner. */
export function dailyBackups(db: Database, settings: Settings, log: Log): DailyBackups | undefined {
  const { store } = db.driver;
  if (!("directory" in store)) return undefined;
  const folder = settings.ATLAS_BACKUP_FOLDER ?? storeFiles(store.directory).backups;
  return new DailyBackups(db, { ...store, folder, kept: settings.ATLAS_BACKUPS_KEPT }, log);
}

/** For an admin, who is not told the machine's paths. */
function causeOf(error: NodeJS.ErrnoException): string {
  if (error instanceof AtlasError && error.code === "unavailable") return error.message;
  if (error.code === "ENOSPC" || error.code === "EDQUOT") return "The disk that holds the backups is full.";
  return error.syscall ? `The folder of backups cannot be written to (${error.code}).` : "The server's log has more.";
}
