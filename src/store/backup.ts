import { createWriteStream, existsSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { create, extract } from "tar";
import { AtlasError } from "../contracts/errors.ts";
import { TableInTheWay } from "./adopt.ts";
import type { Database } from "./database.ts";
import { storeExists, storeFiles } from "./embedded/layout.ts";
import { tryLockStore } from "./embedded/lock.ts";
import { openDatabase } from "./open.ts";

const KEEP_ALIVE_MS = 10_000;

/** Copies an embedded store to one new file. Its transactions take turns, so holding one keeps the files still. */
export async function backUp(db: Database, directory: string, file: string): Promise<void> {
  if (existsSync(file)) throw new AtlasError("conflict", `${file} exists already. Name a new file.`);
  const draft = `${file}.${process.pid}.unfinished`;
  try {
    await db.asOwner(async (tx) => {
      await tx.script("checkpoint");
      // A server that holds the store drops a silent borrower. If it has, the commit fails and the copy is discarded.
      const alive = setInterval(() => tx.script("select").catch(() => {}), KEEP_ALIVE_MS);
      const archive = create({ cwd: directory, gzip: { level: 1 }, portable: true, strict: true }, [
        basename(storeFiles(directory).data),
      ]);
      await pipeline(archive, createWriteStream(draft, { mode: 0o600, flush: true })).finally(() =>
        clearInterval(alive),
      );
    });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Makes a store from a backup. It never replaces one, and the new one appears only once it is known to open. */
export async function restore(file: string, directory: string): Promise<void> {
  if (!existsSync(file)) throw new AtlasError("not_found", `There is no file at ${file}.`);
  const unlock = tryLockStore(directory);
  if (!unlock || storeExists(directory)) {
    unlock?.();
    throw new AtlasError(
      "conflict",
      `There is a store at ${directory} already. Restore into a new folder with --data.`,
    );
  }
  const draft = await mkdtemp(join(directory, "restoring-"));
  try {
    await unpack(file, draft);
    await assertOpens(draft);
    await rm(storeFiles(directory).unfinished, { force: true });
    await rename(storeFiles(draft).data, storeFiles(directory).data);
  } finally {
    await rm(draft, { recursive: true, force: true }).finally(unlock);
  }
}

async function assertOpens(directory: string): Promise<void> {
  try {
    await (await openDatabase({ directory })).close();
  } catch (error) {
    // Its upgrade step can be taken only once it is restored.
    if (!(error instanceof TableInTheWay)) throw error;
  }
}

async function unpack(file: string, folder: string): Promise<void> {
  const { data } = storeFiles(folder);
  const notBackup = (cause: string) => new AtlasError("invalid", `${file} is not a whole Atlas backup: ${cause}.`);
  try {
    extract({
      file,
      cwd: folder,
      sync: true,
      strict: true,
      preserveOwner: false,
      filter: (path, entry) =>
        path.startsWith(`${basename(data)}/`) && "type" in entry && ["File", "Directory"].includes(entry.type),
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : notBackup((error as Error).message);
  }
  if (!existsSync(join(data, "PG_VERSION"))) throw notBackup("it holds no store");
}
