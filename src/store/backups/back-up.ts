import { createWriteStream, existsSync, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import sql, { raw } from "sql-template-tag";
import { Header } from "tar";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../database.ts";
import { flushFolder } from "../embedded/flush.ts";
import { isShortOfRoom, LEAST_ROOM } from "../embedded/room.ts";
import { FORMAT, listTables, MANIFEST, type Manifest, type Table } from "./manifest.ts";

/** What is fetched at once, so that neither a table of papers nor one of a million rows is ever held whole. */
const BATCH = { bytes: 4 * 2 ** 20, rows: 5000 };
const BLOCK_BYTES = 512;

export const UNFINISHED = ".unfinished";

/** Copies an embedded store to one new file. Its transactions take turns, so one sees all the tables at one moment. */
export async function backUp(db: Database, directory: string, file: string, signal?: AbortSignal): Promise<void> {
  if (existsSync(file)) throw new AtlasError("conflict", `${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new AtlasError("not_found", `There is no folder ${dirname(file)}.`);
  const draft = `${file}.${process.pid}${UNFINISHED}`;
  const sharesDisk = isOnSameDisk(directory, dirname(file));
  async function* sparingTheStore(blocks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const block of blocks) {
      if (sharesDisk && isShortOfRoom(directory, 2 * LEAST_ROOM))
        throw new AtlasError("unavailable", "The store's disk has too little room for a backup. Put it on another.");
      yield block;
    }
  }
  try {
    await db.asOwner((tx) =>
      pipeline(
        sparingTheStore(archive(tx)),
        createGzip({ level: 1, chunkSize: 2 ** 18 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      ),
    );
    await rename(draft, file);
    await flushFolder(dirname(file));
  } finally {
    await rm(draft, { force: true });
  }
}

export const isOnSameDisk = (one: string, other: string): boolean => statSync(one).dev === statSync(other).dev;

async function* archive(tx: Transaction): AsyncIterable<Buffer> {
  const tables: Manifest["tables"] = [];
  let fileCount = 0;
  for (const table of await listTables(tx)) {
    const listed = { ...table, rows: 0, files: [] as string[] };
    tables.push(listed);
    for await (const lines of batchesOf(tx, table)) {
      const path = `rows/${++fileCount}.${table.name.replace(/\W/g, "_").slice(0, 63)}.csv`;
      listed.rows += lines.length;
      listed.files.push(path);
      yield entry(path, `${lines.join("\n")}\n`);
    }
  }
  const migrations = await tx.rows<{ name: string }>(sql`select name from migrations order by name`);
  const sequences = await tx.rows<Manifest["sequences"][number]>(sql`
    select format('%I.%I', schemaname, sequencename) as name, last_value::text as value
    from pg_sequences where last_value is not null order by 1`);
  const manifest: Manifest = { format: FORMAT, migrations: migrations.map(({ name }) => name), tables, sequences };
  yield entry(MANIFEST, JSON.stringify(manifest));
  yield Buffer.alloc(2 * BLOCK_BYTES);
}

/** Lines of CSV, in which every value is quoted and a null is empty. */
async function* batchesOf(tx: Transaction, { name, columns }: Table): AsyncIterable<string[]> {
  const size = columns.map((column) => `coalesce(pg_column_size(${column}), 0)`).join(" + ");
  const [largest] = await tx.rows<{ bytes: number | null }>(raw(`select max(${size}) as bytes from ${name}`));
  if (!largest || largest.bytes === null) return;
  const count = Math.min(BATCH.rows, Math.ceil(BATCH.bytes / largest.bytes));
  const cells = columns.map((column) => `coalesce('"' || replace(${column}::text, '"', '""') || '"', '') collate "C"`);
  await tx.script(`declare backing_up no scroll cursor for select ${cells.join(" || ',' || ")} as line from ${name}`);
  for (let isMore = true; isMore; ) {
    const rows = await tx.rows<{ line: string }>(raw(`fetch ${count} from backing_up`));
    if (rows.length) yield rows.map(({ line }) => line);
    isMore = rows.length === count;
  }
  await tx.script("close backing_up");
}

function entry(path: string, text: string): Buffer {
  const size = Buffer.byteLength(text);
  const blocks = Buffer.alloc(BLOCK_BYTES * (1 + Math.ceil(size / BLOCK_BYTES)));
  new Header({ path, size, type: "File", mode: 0o600, mtime: new Date() }).encode(blocks);
  blocks.write(text, BLOCK_BYTES);
  return blocks;
}
