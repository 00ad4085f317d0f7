import { join } from "node:path";
import sql from "sql-template-tag";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { newsIn } from "../../src/practice/client-update/subjects.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { readUpdateTemplate, replaceUpdateTemplate } from "../../src/store/update-template.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const db = useDatabase();
const run = (script) => db().asOwner((tx) => tx.script(script));
let app: TestApp;
beforeAll(async () => {
  await run(`update clients set contact_person = 'Asha Rao' where firm_id = 1 and id = 'cl-100'`);
  app = await startApp(db());
});
afterAll(() => app.close());
afterEach(() => run("delete from update_templates"));

const TEMPLATE = "/v1/admin/update-template";
const OWN = { opening: "नमस्ते {client}", body: "{file_number}: {next_date}", closing: "" };
const updateOn = async (user, record) => (await app.as(user)).get(`/v1/records/${record}/client-update`);
const save = async (user, template) => (await app.as(user)).send("PUT", TEMPLATE, template);

test("after an outcome, the update has the last date, what happened and the next date, and no note", async () => {
  const partner = await app.as(USERS.partner);
  const { body: proposal } = await partner.post("/v1/proposals", {
    operation: "record_outcome",
    matter_id: "m-1",
    outcome: "adjourned",
    proceedings: "Judge on leave",
    next_date: "2026-08-14",
    purpose: "Arguments",
  });
  expect(newsIn(proposal)).toEqual([]);
  const { body: confirmed } = await partner.post(`/v1/proposals/${proposal.id}/confirm`);
  expect(newsIn(confirmed)).toMatchObject([{ record: "matters", id: "m-1" }]);

  expect((await updateOn(USERS.partner, "matters/m-1")).body).toEqual({
    text: `Dear Asha Rao,

Acme Corp v. Bolt Freight
CS/101/2025, Bombay High Court
Last date: 15 Jul 2026
What happened: Adjourned. Judge on leave.
Next date: 14 Aug 2026, for Arguments

Regards,
Vikram Nair
Iyer & Nair`,
    warnings: [],
  });
});

test("a client's update has their matters that are not closed, and names to the sender those with no hearing", async () => {
  const { text, warnings } = (await updateOn(USERS.viewer, "clients/cl-100")).body;
  expect(text.match(/^Acme.*/gm)).toEqual(["Acme Corp v. Bolt Freight", "Acme Corp trademark opposition"]);
  expect(warnings).toEqual(["IN-2026-0003 has no hearing to tell of."]);
});

test("what is hidden from the sender is not in it, and is refused as what never was", async () => {
  expect((await updateOn(USERS.partner, "clients/cl-505")).body.text).toContain("Project Falcon");
  expect(JSON.stringify((await updateOn(USERS.associate, "clients/cl-505")).body)).not.toMatch(/Falcon|0010/);
  for (const [hidden, missing] of [
    ["matters/m-9", "matters/m-99"],
    ["clients/cl-404", "clients/cl-999"],
  ]) {
    const [one, other] = [await updateOn(USERS.walled, hidden), await updateOn(USERS.walled, missing)];
    expect([one.status, one.body]).toEqual([404, other.body]);
  }
  expect((await updateOn(USERS.guest, "matters/m-1")).status).toBe(403);
  expect((await updateOn(USERS.partner, "notes/n-1")).status).toBe(404);
});

test("an admin rewords it for their own firm, and can go back", async () => {
  expect((await save(USERS.admin, { ...OWN, body: "{notes}" })).body.error.message).toContain("not a placeholder");
  await save(USERS.admin, { ...OWN, closing: "First try" });
  expect((await save(USERS.admin, OWN)).body).toEqual({ template: OWN, is_standard: false });
  expect((await updateOn(USERS.walled, "matters/m-2")).body.text).toBe("नमस्ते Acme Corp\n\nIN-2025-0002: 16 Jul 2026");
  expect((await updateOn(USERS.otherFirm, "matters/m-1")).body.text).toMatch(/^Dear Hooghly Jute Mills,/);

  const admin = await app.as(USERS.admin);
  expect((await admin.delete(TEMPLATE)).body.is_standard).toBe(true);
  expect((await updateOn(USERS.walled, "matters/m-2")).body.text).toMatch(/^Dear Asha Rao,/);
  const { entries } = (await admin.get("/v1/admin/audit?action=template")).body;
  expect(entries.map(({ summary }) => summary.split(" ")[0])).toEqual(["Reset", "Changed", "Changed"]);
});

test("nobody else may reword it, and the policies say so too", async () => {
  await save(USERS.admin, OWN);
  expect((await save(USERS.partner, { ...OWN, closing: "x" })).status).toBe(403);
  const write = (template?) => db().asUser(USERS.partner, (tx) => replaceUpdateTemplate(tx, template));
  await expect(write({ ...OWN, closing: "x" })).rejects.toThrow("row-level security");
  await write();
  expect(await db().asUser(USERS.viewer, readUpdateTemplate)).toEqual(OWN);
  for (const outsider of [USERS.guest, USERS.departed, USERS.otherFirm])
    expect(await db().asUser(outsider, (tx) => tx.rows(sql`select from update_templates`))).toEqual([]);
});

test("the wording is exported, and an import gives it only to a firm that has none", async () => {
  await save(USERS.admin, OWN);
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  const folder = join(scratch.path, "export");
  await exportFirm(db(), LAW_FILES, "iyer", folder);
  const load = () => importFirm(db(), LAW_FILES, { firm: "copy", paths: [folder] });
  const { firmId } = await load();
  expect(await db().asLoader(firmId, readUpdateTemplate)).toEqual(OWN);

  await save({ firmId, userId: "u-1" }, { ...OWN, closing: "Since changed" });
  await load();
  expect(await db().asLoader(firmId, readUpdateTemplate)).toMatchObject({ closing: "Since changed" });
});
