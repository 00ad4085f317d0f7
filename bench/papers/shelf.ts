import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type Params, toolIntent } from "../../src/contracts/tools.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { readWaitingPapers } from "../../src/files/papers/reading.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import type { Passages } from "../../src/practice/passages/tool.ts";
import type { Database, Identity } from "../../src/store/database.ts";
import { watchedBroker } from "../turns/broker.ts";

/** Asks beneath the parser, so that only the search is measured. */
export async function askPapers(db: Database, asker: Identity, params: Params): Promise<Passages> {
  const { result } = await watchedBroker(db, (brain) => brain).callTool(asker, toolIntent("ask_notes", params));
  return result as Passages;
}

export type Shelf = (file: string, about: string) => Promise<Passages["quotes"]>;

/** Imports and reads each file as the one document of a matter, and gives a way to ask about it. */
export async function shelve(db: Database, firm: string, root: string, files: string[]): Promise<Shelf> {
  const folder = mkdtempSync(join(tmpdir(), "atlas-bench-"));
  try {
    writeFileSync(join(folder, "users.csv"), "id,name,email,role\nu-1,Asha Rao,asha@bench.example,admin\n");
    writeFileSync(join(folder, "clients.csv"), "id,name\nc-1,Bench\n");
    const matters = files.map((_, at) => `m-${at},PAPER-X${at},Bench X${at},c-1\n`);
    writeFileSync(join(folder, "matters.csv"), `id,number,title,client_id\n${matters.join("")}`);
    for (const [at, file] of files.entries()) {
      mkdirSync(join(folder, `PAPER-X${at}`));
      copyFileSync(join(root, file), join(folder, `PAPER-X${at}`, basename(file)));
    }
    const { firmId } = await importFirm(db, LAW_FILES, { firm, paths: [folder] });
    await readWaitingPapers(db);
    return async (file, about) =>
      (await askPapers(db, { firmId, userId: "u-1" }, { about, matter_id: `m-${files.indexOf(file)}` })).quotes;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
