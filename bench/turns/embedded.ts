import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findUser } from "../../src/access/auth/directory.ts";
import { loadDemoFirm } from "../../src/practice/demo/load.ts";
import type { Database, Identity } from "../../src/store/database.ts";
import { openDatabase } from "../../src/store/open.ts";
import { generateFirm, RARE_DESK, RARE_WORD, TODAY } from "./firm.ts";
import { QUESTIONS } from "./questions.ts";
import { startServer } from "./server.ts";
import { tokenFor, userAt } from "./site.ts";
import { median, medians, timed } from "./timing.ts";

export interface EmbeddedTimes {
  /** Absent for the sample firm. */
  matters?: number;
  readyMs: number;
  /** The median of each question. */
  turnsMs: number[];
  residentMiB: number;
}

const RESTARTS = 3;
/** The sample firm has other notes and other fields of its own. */
const OF_THE_SAMPLE: Record<string, string> = {
  [`notes mentioning ${RARE_WORD}`]: "notes mentioning mediation",
  [`matters on the ${RARE_DESK} desk`]: "matters in almirah A-2",
};

async function fill(db: Database, matters?: number): Promise<Identity> {
  if (matters) return generateFirm(db, matters).then(() => userAt(0));
  return findUser(db, (await loadDemoFirm(db, TODAY)).email);
}

/** The same questions of an embedded store, which holds the sample firm or a generated one. */
export async function timeEmbedded(seconds: number, matters?: number): Promise<EmbeddedTimes> {
  const directory = mkdtempSync(join(tmpdir(), "atlas-bench-"));
  try {
    const db = await openDatabase({ directory });
    const token = await tokenFor(db, await fill(db, matters));
    await db.close();

    const starts: number[] = [];
    let server = await startServer(["--data", directory]);
    while (starts.length < RESTARTS) {
      await server.stop();
      server = await startServer(["--data", directory]);
      starts.push(server.readyMs);
    }
    const messages = QUESTIONS.map(({ message }) => (matters ? message : (OF_THE_SAMPLE[message] ?? message)));
    const turnsMs = await medians(
      messages.map((message) => () => timed(() => server.ask(token, message))),
      seconds,
    );
    const residentMiB = await server.residentMiB();
    await server.stop();
    return { matters, readyMs: median(starts), turnsMs, residentMiB };
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
