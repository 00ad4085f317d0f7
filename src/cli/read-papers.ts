import { faultOf } from "../contracts/papers.ts";
import type { Database } from "../store/database.ts";
import type { ProgressBar } from "./progress.ts";

/** Reads the files that an import has stored, and gives a notice of each that cannot be searched. */
export async function readImportedPapers(db: Database, firmId: number, bar: ProgressBar): Promise<string[]> {
  const { readWaitingPapers } = await import("../files/papers/reading.ts");
  const notices: string[] = [];
  await readWaitingPapers(db, {
    firmId,
    onProgress: (name, fraction) =>
      bar.update(`Saved. Reading ${name} (Ctrl-C leaves the rest to the server)`, fraction),
    onDone(name, reading) {
      const why = faultOf(reading);
      if (why) notices.push(`Kept ${name}, which cannot be searched. ${why}`);
    },
    // The import itself has been saved.
  }).catch(() => notices.push("Some files could not be read just now. The server will read them."));
  return notices;
}
