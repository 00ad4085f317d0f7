import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { getRecord } from "../../src/contracts/endpoints/records.ts";
import { printable } from "../../src/contracts/printable.ts";
import { MailSettings, mailerFrom } from "../../src/server/mail.ts";
import { readSettings } from "../../src/settings.ts";
import { createApi } from "../../src/web/api/client.ts";
import { useFolders } from "../importer/support.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { startSmtp } from "../support/smtp.ts";
import { useWrites } from "../writes/support.ts";

const { partner } = USERS;
const db = useDatabase();
const folderOf = useFolders();
const { app, add, stored, query } = useWrites(db);

const TYPED = "\u202e=Mi\u001b[31mra\u0007ge\u009b\u2066 क्\u200dष";
const SHOWN = "=Mirage क्\u200dष";

// As a release that did not drop them has stored them.
beforeAll(async () => {
  await query(`update matters set title = '${TYPED}', court = '${TYPED}' where client_id = 'cl-100' and firm_id = 1`);
  await query(`update users set name = '${TYPED}' where id = 'u-5'`);
  await query(`update firms set name = '${TYPED}' where id = 1`);
});

test("tabs and line breaks stay, but none that would overwrite a line", () => {
  expect(printable("a\tb\r\nc\nd\re\ff")).toBe("a\tb\r\nc\nd\ne\nf");
});

test("a form does not keep an escape or an override", async () => {
  const id = await add(partner, "notes", { matter_id: "m-1", body: TYPED });
  expect((await stored(partner, "notes", id)).body).toBe(SHOWN);
});

const credentials = async () => ({ authorization: `Bearer ${(await app().as(partner)).token}` });
const fetched = async (path: string) => fetch(new URL(path, app().url), { headers: await credentials() });
const file = (path: string) => async () => (await (await fetched(path)).text()).replaceAll("\r\n ", "");
const zipped = (path: string) => async () =>
  Object.values(unzipSync(new Uint8Array(await (await fetched(path)).arrayBuffer())))
    .map((part) => strFromU8(part))
    .join("");
const printed =
  (...args: string[]) =>
  async () =>
    (await runCommand([...args, ...db().flags])).stdout;

const OUTPUTS: Record<string, () => Promise<string>> = {
  async Markdown() {
    const asked = { query: { record: "matters", filters: [] } };
    return (await (await app().as(partner)).post("/v1/dock/turns", asked)).body.next_message_md;
  },
  async "a page"() {
    const api = createApi({ origin: app().url, credentials });
    return JSON.stringify(await api.call(getRecord, { params: { record: "matters", id: "m-1" } }));
  },
  CSV: file("/v1/downloads/matters/csv"),
  "a workbook": zipped("/v1/downloads/matters/xlsx"),
  "a Word file": zipped("/v1/reports/ledger/docx?client_id=cl-100"),
  "a calendar": file("/v1/downloads/hearings/ics"),
  "a calendar's feed": async () => file((await (await app().as(partner)).post("/v1/me/calendar")).body.url)(),
  async "an email"() {
    const smtp = await startSmtp();
    onTestFinished(smtp.close);
    const mail = { to: "asha@firm.example", subject: TYPED, text: TYPED, html: TYPED };
    await mailerFrom(readSettings(MailSettings, smtp.env)).send(mail);
    return smtp.inbox.flatMap(({ subject, text, html }) => [subject, text, html]).join();
  },
  "a terminal": printed("user", "list", "--firm", "iyer"),
  "a terminal's JSON": printed("user", "list", "--firm", "iyer", "--json"),
  async "an export"() {
    const folder = folderOf({});
    await printed("export", folder, "--firm", "iyer")();
    return readFileSync(join(folder, "matters.csv"), "utf8");
  },
};

test.each(Object.keys(OUTPUTS))("one that is stored does not come out in %s", async (name) => {
  const output = await OUTPUTS[name]();
  expect(output).toContain(SHOWN);
  expect(output).not.toMatch(/[^\P{Cc}\t\r\n]|\p{Bidi_Control}|\\u00/u);
});

test("nor does it hide a formula from the guard against those", async () => {
  for (const name of ["CSV", "an export"]) expect(await OUTPUTS[name]()).not.toMatch(/(?<!')=Mirage/);
});
