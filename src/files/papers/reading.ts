import sql, { type Sql } from "sql-template-tag";
import type { Reading } from "../../contracts/papers.ts";
import type { Database } from "../../store/database.ts";
import { type Claimed, HOLD_SECONDS, Hold } from "./hold.ts";
import type { ReadPage } from "./read/main.ts";
import { Unreadable } from "./read/paper.ts";
import { ReaderLost, ReaderProcess } from "./reader-process.ts";
import { piecesOf } from "./store.ts";

const SAVE_EVERY_MS = 1000;
/** A page that stops this many readers in a row is given up. */
const MOST_ATTEMPTS = 3;
/** A process never gives back the memory that a larger file took. */
const LARGE_BYTES = 20 * 2 ** 20;

export interface ReadingOptions {
  /** By default, every firm's. */
  firmId?: number;
  signal?: AbortSignal;
  onProgress?(name: string, fraction: number): void;
  onDone?(name: string, reading: Reading): void;
}

/** Reads the files that wait, until none is left. Any number of processes may do so at once. */
export async function readWaitingPapers(db: Database, options: ReadingOptions = {}): Promise<void> {
  const { firmId = null, signal } = options;
  const child = new ReaderProcess();
  const stop = (): void => child.stop();
  signal?.addEventListener("abort", stop);
  try {
    while (!signal?.aborted) {
      const claimant = crypto.randomUUID();
      const [claim] = await db.asGate((tx) =>
        tx.rows<{ firm: number; file: string }>(
          sql`select * from claim_paper(${claimant}, ${HOLD_SECONDS}, ${firmId})`,
        ),
      );
      if (!claim) return;
      await readClaimed(new Hold((work) => db.asLoader(claim.firm, work), claim.file, claimant), child, options);
    }
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

async function readClaimed(hold: Hold, child: ReaderProcess, options: ReadingOptions): Promise<void> {
  const file = await hold.renew();
  if (!file) return;
  const end = async (reading: Sql): Promise<void> => {
    const ended = await hold.set<{ reading: Reading }>(sql`reading = ${reading}, reader = null, held_until = null`);
    if (ended) options.onDone?.(file.name, ended.reading);
  };
  const renewal = setInterval(() => hold.renew().catch(() => {}), (HOLD_SECONDS * 1000) / 3);
  try {
    await readPages(file, hold, child, options);
    await end(sql`case when passages > 0 then 'read' else 'illegible' end`);
  } catch (error) {
    if (error instanceof Unreadable) return await end(sql`${error.fault}`);
    const isItsFault = error instanceof ReaderLost && !options.signal?.aborted;
    await hold.set(sql`reader = null, held_until = null, attempts = attempts - ${Number(!isItsFault)}`);
    if (!isItsFault && !options.signal?.aborted) throw error;
  } finally {
    clearInterval(renewal);
    if (file.size > LARGE_BYTES) child.stop();
  }
}

const ILLEGIBLE: ReadPage = { passages: [], isOcr: false, isIllegible: true };

async function readPages(file: Claimed, hold: Hold, child: ReaderProcess, options: ReadingOptions): Promise<void> {
  // Its pages are known once it has opened. If it has stopped readers since, the next page is to blame.
  const isStuck = file.attempts > MOST_ATTEMPTS;
  if (isStuck && (file.pages === null || file.attempts > MOST_ATTEMPTS + 1)) throw new Unreadable("damaged");
  await child.ask("begin", file.size);
  for await (const piece of piecesOf(hold.within, file)) await child.ask("add", piece);
  const count = await child.ask("open", null);
  await hold.save([], count);

  const unsaved: (ReadPage & { page: number })[] = [];
  // After a crash each page is saved by itself, so that the one which caused it is found.
  let saveAt = file.attempts > 1 ? 0 : Date.now() + SAVE_EVERY_MS;
  for (let page = file.pages_done + 1; page <= count; page++) {
    const read = isStuck && page === file.pages_done + 1 ? ILLEGIBLE : await readPage(child, page, count);
    unsaved.push({ ...read, page });
    if (page < count && Date.now() < saveAt) continue;
    if (!(await hold.save(unsaved.splice(0), count))) return;
    options.onProgress?.(file.name, page / count);
    if (saveAt) saveAt = Date.now() + SAVE_EVERY_MS;
  }
}

/** One bad page does not cost a file its others. */
const readPage = (child: ReaderProcess, page: number, count: number): Promise<ReadPage> =>
  child
    .ask("read", page)
    .catch((error) => (error instanceof Unreadable && count > 1 ? ILLEGIBLE : Promise.reject(error)));
