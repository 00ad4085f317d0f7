import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import sql, { raw } from "sql-template-tag";
import { extract } from "tar";
import { AtlasError } from "../../contracts/errors.ts";
import { TableInTheWay } from "../adopt.ts";
import { Database } from "../database.ts";
import { flushFolder, flushTree } from "../embedded/flush.ts";
import { storeExists, storeFiles } from "../embedded/layout.ts";
import { tryLockStore } from "../embedded/lock.ts";
import { assertThisMajor } from "../embedded/major.ts";
import { migrate } from "../migrate.ts";
import { openDriver } from "../open.ts";
import { FORMAT, listTables, MANIFEST, Manifest } from "./manifest.ts";

const notWhole = (file: string, cause: string): AtlasError =>
  new AtlasError("invalid", `${file} is not a whole Atlas backup: ${cause}.`);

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
  const { data } = storeFiles(draft);
  try {
    const manifest = unpack(file, draft);
    // The first release's backups are PostgreSQL's own files.
    if (!manifest) {
      assertThisMajor(data, file);
      await flushTree(data);
    }
    const db = new Database(await openDriver({ directory: draft }, {}));
    try {
      if (manifest) await loadRows(db, manifest, draft, file);
      // Its upgrade step can be taken only once it is restored.
      await migrate(db).catch((error) => error instanceof TableInTheWay || Promise.reject(error));
    } finally {
      await db.close();
    }
    await rm(storeFiles(directory).unfinished, { force: true });
    await rename(data, storeFiles(directory).data);
    await flushFolder(directory);
  } finally {
    await rm(draft, { recursive: true, force: true }).finally(unlock);
  }
}

export function unpack(file: string, folder: string): Manifest | undefined {
  try {
    extract({
      file,
      cwd: folder,
      sync: true,
      strict: true,
      preserveOwner: false,
      filter: (path, entry) =>
        (path === MANIFEST || /^(rows|pgdata)\//.test(path)) &&
        "type" in entry &&
        ["File", "Directory"].includes(entry.type),
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : notWhole(file, (error as Error).message);
  }
  if (existsSync(join(storeFiles(folder).data, "PG_VERSION"))) return undefined;

  let stated: { format?: number } | null;
  try {
    stated = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));
  } catch {
    throw notWhole(file, "it holds no store");
  }
  if (Number(stated?.format) > FORMAT)
    throw new AtlasError("conflict", `${file} was written by a newer Atlas. Upgrade Atlas.`);
  const { data: manifest } = Manifest.safeParse(stated);
  if (!manifest) throw notWhole(file, "its manifest cannot be read");
  const missing = manifest.tables.flatMap(({ files }) => files).find((path) => !existsSync(join(folder, path)));
  if (missing) throw notWhole(file, `it lacks ${missing}`);
  return manifest;
}

/** Makes an empty database what the backup's was, from the files that were unpacked in `folder`. */
export async function loadRows(db: Database, manifest: Manifest, folder: string, file: string): Promise<void> {
  await migrate(db, { only: manifest.migrations });
  await db.asOwner(async (tx) => {
    const present = await listTables(tx);
    // The rows go in as they were stored, so no trigger may run. Migrations put in some of their own.
    await tx.script(`set local session_replication_role = replica; truncate ${present.map(({ name }) => name)}`);
    for (const { name, columns, rows, files } of manifest.tables) {
      const known = present.find((table) => table.name === name)?.columns;
      if (!known || columns.some((column) => !known.includes(column)))
        throw notWhole(file, `its table ${name} is not as its migrations make it`);
      for (const path of files) await tx.copy(`${name} (${columns})`, [readFileSync(join(folder, path), "utf8")]);
      const [loaded] = await tx.rows<{ count: string }>(raw(`select count(*) from ${name}`));
      if (Number(loaded?.count) !== rows) throw notWhole(file, `it lacks rows of ${name}`);
      if (rows) await tx.script(`analyze ${name}`);
    }
    for (const { name, value } of manifest.sequences) await tx.rows(sql`select setval(${name}, ${value})`);
  });
}
