import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import sql from "sql-template-tag";
import { describe, expect, onTestFinished, test } from "vitest";
import { PAPER_LIMITS } from "../../src/contracts/papers.ts";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { readWaitingPapers } from "../../src/files/papers/reading.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { openDatabase } from "../../src/store/open.ts";
import { CLEAN, useFolders } from "../importer/support.ts";
import { atlas } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import { createTestStore, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { pdfOf, scanOf } from "../support/pdf.ts";
import { eventually, useApp } from "../web/site.ts";
import { docxOf, pngOf } from "./support.ts";

describe("a file that is sent to the server", () => {
  const app = useApp();
  const client = (user = USERS.partner) => app().as(user);

  async function send(name: string, body: Buffer | string, { matter_id = "m-1", user = USERS.partner } = {}) {
    const response = await fetch(`${app().url}/v1/documents?${new URLSearchParams({ matter_id, name })}`, {
      method: "POST",
      headers: { authorization: `Bearer ${(await client(user)).token}` },
      body,
    });
    return { status: response.status, ...(await response.json()) };
  }
  async function read(name: string, bytes: Buffer | string) {
    const [{ id }, partner] = [await send(name, bytes), await client()];
    const file = async () => (await partner.get(`/v1/documents/${id}/reading`)).body.file;
    await expect.poll(async () => (await file()).reading, { timeout: 100_000 }).not.toBe("waiting");
    const page = async (number: number) => (await partner.get(`/v1/documents/${id}/pages/${number}`)).body;
    return { ...(await file()), page };
  }

  test("is read page by page, by OCR where a page has no text", { timeout: 200_000 }, async () => {
    const picture = await scanOf("The arrears shall be cleared within six weeks.");
    const [pdf, photograph] = await Promise.all([
      read("book.pdf", pdfOf(["Issue notice.", "", { picture }])),
      read("photograph.png", pngOf(picture)),
    ]);
    expect(pdf).toMatchObject({ reading: "read", pages: 3, ocr_pages: 1, illegible_pages: [] });
    expect(await pdf.page(1)).toEqual({ page: 1, is_ocr: false, passages: ["Issue notice."] });
    for (const page of [await pdf.page(3), await photograph.page(1)])
      expect(page).toMatchObject({ is_ocr: true, passages: ["The arrears shall be cleared within six weeks."] });
  });

  test("in Word, has its pages and none of its deletions", async () => {
    const run = (inner: string) => `<w:p><w:r>${inner}</w:r></w:p>`;
    const body =
      run("<w:t>One</w:t><w:delText>gone</w:delText>") + run('<w:br w:type="page"/><w:t>Two &amp; last</w:t>');
    const { page } = await read("letter.docx", docxOf(body));
    expect([(await page(1)).passages, (await page(2)).passages]).toEqual([["One"], ["Two & last"]]);
  });

  test("is kept, and says why, when it cannot be read", async () => {
    const files = {
      damaged: pdfOf(["Cut short."]).subarray(0, 60),
      locked: pdfOf(["Secret."], { isLocked: true }),
      other_format: Buffer.from([1, 2, 3, 0]),
      too_long: "A page.\f".repeat(PAPER_LIMITS.pages + 1),
      too_large: pngOf({ width: 60_000, height: 60_000, data: Buffer.alloc(0) }),
      illegible: pdfOf([""]),
    };
    const readings = await Promise.all(Object.entries(files).map(([name, bytes]) => read(name, bytes)));
    expect(readings.map(({ reading }) => reading)).toEqual(Object.keys(files));
  });

  test("is stored once for a matter, however often it is sent", async () => {
    const sent = await Promise.all(["a.txt", "b.txt"].map((name) => send(name, "The same.")));
    expect(sent.map(({ is_new }) => is_new).sort()).toEqual([false, true]);
    expect(sent[0].id).toBe(sent[1].id);
    expect(await send("a.txt", "The same.", { matter_id: "m-2" })).toMatchObject({ is_new: true });
  });

  test("is refused if it is empty or too large, from a viewer, or behind a wall", async () => {
    expect((await send("a.txt", "")).status).toBe(400);
    expect((await send("a.txt", "Words.", { user: USERS.viewer })).status).toBe(403);
    const { token } = await client();
    const sending = request(`${app().url}/v1/documents?matter_id=m-1&name=a.pdf`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-length": PAPER_LIMITS.bytes + 1 },
    });
    sending.on("error", () => {}).write("%PDF-");
    expect((await once(sending, "response"))[0].statusCode).toBe(413);
    sending.destroy();

    const [hidden, absent] = await Promise.all(
      ["m-8", "m-99"].map((matter_id) => send("a.txt", "Words.", { matter_id, user: USERS.walled })),
    );
    expect([hidden.status, hidden.error.message]).toEqual([404, absent.error.message]);
  });

  test("comes back unchanged, as an attachment that cannot run, to those who may see it, and that is audited", async () => {
    const html = "<script>alert(1)</script>";
    const { id } = await send('a"b.html', html, { matter_id: "m-8" });
    const partner = await client();
    const { body, headers } = await partner.get(`/v1/documents/${id}/file`);
    expect(body).toBe(html);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment; filename="a_b.html"/),
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-content-type-options": "nosniff",
    });
    await eventually(async () => (await partner.get(`/v1/documents/${id}/pages/1`)).status).toBe(200);
    for (const user of [USERS.walled, USERS.otherFirm])
      for (const part of ["file", "reading", "pages/1", "directions"])
        expect((await (await client(user)).get(`/v1/documents/${id}/${part}`)).status).toBe(404);
    const logged = await app().services.db.asLoader(1, (tx) =>
      tx.rows(
        sql`select action from audit_log where ${id} = any (record_ids) and action in ('open', 'download') order by 1`,
      ),
    );
    expect(logged).toEqual([{ action: "download" }, { action: "open" }]);
  });
});

describe("a folder", () => {
  const folderOf = useFolders();
  const db = useDatabase({ fixture: false });
  const ORDER = pdfOf(["Issue notice.", "The bond is forfeited."]);

  function withPapers() {
    const folder = folderOf({
      ...CLEAN,
      "documents.csv": "matter_id,title,file\nm-1,First order,first.pdf\n",
      "first.pdf": ORDER,
    });
    mkdirSync(join(folder, "IN-2"));
    for (const name of ["lease 2025-03-20.txt", "same again.txt"])
      writeFileSync(join(folder, "IN-2", name), "The rent.");
    writeFileSync(join(folder, "IN-2", "locked.pdf"), pdfOf(["Secret."], { isLocked: true }));
    return folder;
  }
  const filed = (of, firmId: number) =>
    of.asLoader(firmId, (tx) =>
      tx.rows(
        sql`select matter_id, title, date, reading, digest from documents join paper_files f on f.id = file_id order by title`,
      ),
    );

  test("is searchable when `atlas import` ends, and a second import adds nothing", async () => {
    const { store, flags, remove } = await createTestStore({ migrated: true });
    onTestFinished(remove);
    const command = ["import", withPapers(), "--firm", "iyer", ...flags];
    expect((await atlas(command)).stdout).toContain("Kept locked.pdf, which cannot be searched. The file is locked");
    expect((await runCommand(command)).code).toBe(0);
    const imported = await openDatabase(store);
    expect(await filed(imported, 1).finally(() => imported.close())).toMatchObject([
      { matter_id: "m-1", title: "First order", reading: "read" },
      { matter_id: "m-2", title: "Lease 2025-03-20", date: "2025-03-20", reading: "read" },
      { matter_id: "m-2", title: "Locked", reading: "locked" },
    ]);
  });

  test("goes into an export unchanged, and a reader goes on from where a dead one stopped", async () => {
    const { firmId } = await importFirm(db(), LAW_FILES, { firm: "first", paths: [withPapers()] });
    const out = folderOf();
    await exportFirm(db(), LAW_FILES, "first", out);
    const [path = ""] = /documents\/\S+first\.pdf/.exec(readFileSync(join(out, "documents.csv"), "utf8")) ?? [];
    expect(readFileSync(join(out, path))).toEqual(ORDER);
    const second = await importFirm(db(), LAW_FILES, { firm: "second", paths: [out] });
    expect(await filed(db(), second.firmId)).toEqual(await filed(db(), firmId));

    await db().asLoader(firmId, (tx) =>
      tx.rows(sql`
        with left_off as (
          update paper_files set pages = 2, pages_done = 1, passages = 1, attempts = 1, reader = gen_random_uuid(), held_until = now()
          where name = 'first.pdf' returning firm_id, id)
        insert into paper_passages (firm_id, file_id, page, place, is_ocr, text) select *, 1, 1, false, 'Saved.' from left_off`),
    );
    await readWaitingPapers(db(), { firmId });
    const texts = await db().asLoader(firmId, (tx) =>
      tx.rows(
        sql`select text from paper_passages join paper_files f on f.id = file_id where name = 'first.pdf' order by page`,
      ),
    );
    expect(texts).toEqual([{ text: "Saved." }, { text: "The bond is forfeited." }]);
  });
});
