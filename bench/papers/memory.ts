import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import sql from "sql-template-tag";
import { packagePath } from "../../src/package-path.ts";
import { NOTES } from "../../src/practice/demo/phrases.ts";
import { openDatabase } from "../../src/store/open.ts";
import { type PdfPage, pdfOf, scanOf } from "../../tests/support/pdf.ts";
import type { Goal } from "../turns/report.ts";

const PAGES = 500;
const MOST_MIB = 500;
const SAMPLE_MS = 100;

/** Each page has text and 100 kB of picture, but for the scans, which are spread among them. */
async function paperBook(scans: number): Promise<Buffer> {
  const text = [...NOTES, ...NOTES].join(" ").slice(0, 2500);
  const scan = await scanOf(text);
  const pageAt = (at: number): PdfPage =>
    at % Math.floor(PAGES / scans) === 0
      ? { picture: scan }
      : { text, picture: { width: 320, height: 330, data: randomBytes(320 * 330) } };
  return pdfOf(Array.from({ length: PAGES }, (_, at) => pageAt(at)));
}

/** Of a process and its children together. */
async function residentMiB(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  return rows.reduce((sum, [own, parent, rss = 0]) => sum + (own === pid || parent === pid ? rss / 1024 : 0), 0);
}

/** Runs the built `atlas import`, which stores the file and then reads it. */
export async function readingMemory(url: string, scans: number): Promise<Goal> {
  const folder = mkdtempSync(join(tmpdir(), "atlas-bench-"));
  try {
    const book = await paperBook(scans);
    mkdirSync(join(folder, "B-1"));
    writeFileSync(join(folder, "B-1", "paper-book.pdf"), book);
    writeFileSync(join(folder, "matters.csv"), "number,title,client\nB-1,Bench v. Mark,Bench\n");
    const command = [packagePath("dist/atlas.js"), "import", folder, "--firm", "book", "--database", url];
    const began = performance.now();
    const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "inherit"] });
    await once(child, "spawn");
    let peak = 0;
    for (; child.exitCode === null && !child.signalCode; await setTimeout(SAMPLE_MS))
      peak = Math.max(peak, await residentMiB(child.pid ?? 0));
    const seconds = (performance.now() - began) / 1000;

    const db = await openDatabase({ url });
    const [read] = await db
      .asOwner((tx) =>
        tx.rows<{ ocr_pages: number }>(sql`select ocr_pages from paper_files where pages_done = ${PAGES}`),
      )
      .finally(() => db.close());
    if (!read) throw new Error("The paper book was not read. Is Atlas built?");
    const measure = `importing and reading ${PAGES} pages of ${Math.round(book.length / 1e6)} MB, ${read.ocr_pages} of them by OCR`;
    return [measure, `< ${MOST_MIB} MiB`, `${peak.toFixed(0)} MiB, in ${seconds.toFixed(0)} s`, peak < MOST_MIB];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
