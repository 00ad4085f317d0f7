import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import sql from "sql-template-tag";
import { PAPER_LIMITS, TOO_LARGE } from "../../contracts/papers.ts";
import { describePlace, type Place, quoted } from "../../files/import/findings.ts";
import type { Run } from "../../files/import/load/run.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import { line } from "../../files/import/values/text.ts";
import { digestOf, safeName } from "../../files/papers/store.ts";
import type { TableRules } from "../../files/rules.ts";
import { attach, fileIn, twinIn } from "./attach.ts";
import { EXPORTED_PATH, exportedFiles } from "./exporting.ts";
import { filesByMatter } from "./folders.ts";
import { dateInName, titleFromName } from "./naming.ts";

export const documents: TableRules = {
  inputs: { file: { read: orNothing(line), headings: "file name, filename, path, file path" } },
  needs: [
    ["matter_id", "matter_number", "matter"],
    ["title", "file"],
  ],
  exported: { file: EXPORTED_PATH },
  exportedFiles,
  stager(resolver) {
    resolver.after("documents", () => stageFolders(resolver));
    return (row) => stageRow(resolver, row);
  },
};

async function stageRow(resolver: Resolver, row: Row): Promise<void> {
  const values = await resolver.withIds("documents", row);
  const { file } = values;
  const path = file && (await pathIn(resolver.run, row, file));
  if (file) values.title ??= titleFromName(safeName(file));
  await recognise(resolver, "documents", row, values, {
    by: "key",
    mayBe: (stored) => !values.date || !stored.values.date || values.date === stored.values.date,
    // Two annexures may have one title.
    onTwin() {},
    onStaged: (id) => path && resolver.run.afterMerge.push(() => attachFile(resolver.run, id, path, row)),
  });
}

async function pathIn({ enclosures, findings }: Run, row: Row, file: string): Promise<string | undefined> {
  if (!enclosures?.areAtHand)
    return void findings.notice("A document's file does not come with its row. Add it on the document's page");
  const found = await enclosures.find(file);
  if (!found) findings.problem(row, "file", `There is no file ${quoted(file)} in the folder that is being imported.`);
  else if (found.size > PAPER_LIMITS.bytes) findings.problem(row, "file", `${quoted(file)} ${TOO_LARGE}`);
  return found?.path;
}

/** These have no row, so a document is known by its matter and its bytes, whatever either has been renamed to. */
async function stageFolders(resolver: Resolver): Promise<void> {
  const { run, findings } = resolver;
  const staged = new Set<string>();
  for await (const { matter_id, path, shown, size } of filesByMatter(resolver)) {
    const place = { sheet: shown };
    if (run.enclosures) run.enclosures.wereUsed = true;
    if (size > PAPER_LIMITS.bytes) {
      findings.problem(place, undefined, `It ${TOO_LARGE}`);
      continue;
    }
    const digest = digestOf(await readFile(path));
    const id = madeId("d", [matter_id, digest]);
    const isKnown = staged.has(id) || (await resolver.directory("documents")).get(id);
    if (isKnown || (await twinIn(run.tx, matter_id, digest))) {
      findings.notice("Passed over, as a file that its matter has already", shown);
      continue;
    }
    staged.add(id);
    const name = safeName(basename(path));
    const values = { id, matter_id, title: titleFromName(name), date: dateInName(name) };
    await resolver.stage("documents", { sheet: "The matters' folders" }, values);
    run.afterMerge.push(() => attachFile(run, id, path, place));
  }
}

async function attachFile({ tx, findings }: Run, id: string, path: string, place: Place): Promise<void> {
  const [stored] = await tx.rows<{ matter_id: string; digest: string | null }>(sql`
    select matter_id, digest from documents d left join paper_files f on (f.firm_id, f.id) = (d.firm_id, d.file_id)
    where d.id = ${id}::text`);
  // It was removed in Atlas, so its row was passed over.
  if (!stored) return;
  const bytes = await readFile(path);
  const digest = digestOf(bytes);
  if (!stored.digest) await attach(tx, id, await fileIn(tx, stored.matter_id, { name: basename(path), bytes }, digest));
  else if (stored.digest !== digest)
    findings.notice("Kept the file that the document has, though the folder's differs from it", describePlace(place));
}
