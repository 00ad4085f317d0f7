import type { Page } from "playwright-core";
import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { MAX_UPLOAD_BYTES } from "../../src/contracts/imports.ts";
import { readOwnSchema } from "../../src/store/own-schema.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { mattersSeenBy, useFreshFirm } from "./firm.ts";

const REGISTER = `File No,Title,Client Name,Where,NDOH
R-1,Kaveri Mills v. <b>Delta</b> Power,Kaveri Mills,Madras High Court,05/08/2026
R-2,Kaveri Mills land claim,Kaveri Mills,Madras High Court,`;

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const choose = (page: Page, text: string | Buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "register.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
const overflows = (page: Page) => page.evaluate("document.documentElement.scrollWidth > innerWidth");

describeInBrowser("an admin's pages", (open) => {
  const db = useDatabase();
  const app = useFreshFirm(db);
  const imported = () =>
    db().asUser(USERS.admin, (tx) =>
      tx.rows(sql`
        select m.court, h.date from matters m left join hearings h on h.matter_id = m.id
        where m.number like 'R-%' order by m.number`),
    );

  test("an upload is previewed, corrected and only then imported", async () => {
    const page = await open(app(), USERS.admin, "/admin/import");
    await choose(page, REGISTER);
    await page.getByRole("cell", { name: "Kaveri Mills v. <b>Delta</b> Power", exact: true }).waitFor();
    expect(await page.getByLabel("Read Where as").inputValue()).toMatch(/^own:/);
    await page.getByLabel("Read Where as").selectOption("court");
    await page.getByLabel("Dates").selectOption("month-first");
    await page.getByRole("cell", { name: "8 May 2026", exact: true }).waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    expect(await imported()).toEqual([]);

    await press(page, "Import");
    await page.getByText("The import is complete.").waitFor();
    expect(await imported()).toEqual([
      { court: "Madras High Court", date: "2026-05-08" },
      { court: "Madras High Court", date: null },
    ]);
  });

  test("a preview shows the changes and settles a conflict, and the import is made once and undone", async () => {
    const page = await open(app(), USERS.admin, "/admin/import");
    const register = (...rows: string[]) => ["File No,Client,Title,Court,NDOH", ...rows].join("\n");
    await choose(page, register("R-1,Kaveri Mills,Lease,Pune,05/08/2026", "R-2,Kaveri Mills,Will,Pune,06/08/2026"));
    await page.getByText("Nothing has been saved yet.").waitFor();
    await press(page, "Import");
    await page.getByText("The import is complete.").waitFor();
    await db().asUser(USERS.admin, (tx) => tx.script("update matters set court = 'Thane' where number = 'R-1'"));
    const before = await imported();

    const rows = [
      "R-1,Kaveri Mills,Lease,Goa,12/08/2026",
      "R-2,Kaveri Mills,Will,Pune,Disposed",
      "R-3,Bolt,Loan,Agra,",
    ];
    await choose(page, register(...rows));
    await page.getByText("Date: 5 Aug 2026 → 12 Aug 2026").waitFor();
    await page.getByRole("table", { name: "New records" }).getByText("R-3 · Loan").waitFor();
    await page.getByLabel("Keep Goa, as in the file").check();
    await page.getByText("Court: Thane → Goa").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    let sent = 0;
    page.on("request", (request) => (sent += Number(request.url().endsWith("/v1/imports"))));
    await page.getByRole("button", { name: "Import", exact: true }).evaluate((button: HTMLElement) => {
      button.click();
      button.click();
    });
    await page.getByText("Hearings: 1 updated, 1 removed").waitFor();
    expect([sent, (await imported())[0]]).toEqual([1, { court: "Goa", date: "2026-08-12" }]);
    const [{ time }] = await db().asLoader(USERS.admin.firmId, (tx) =>
      tx.rows(sql`select to_char(at at time zone 'Asia/Kolkata', 'HH24:MI') as time from last_imports`),
    );
    await page.getByText(new RegExp(`register.csv · .*${time}$`)).waitFor();

    await press(page, "Undo import");
    await press(page, "Undo it");
    await page.getByText("The import has been undone.").waitFor();
    expect(await imported()).toEqual(before);
  });

  test("an upload's new fields and record types are shown, and can be changed or left out", async () => {
    const page = await open(app(), USERS.admin, "/admin/import");
    const file = (name: string, text: string) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("register.csv", 'File No,Client,Fee Agreed,Shelf,Screenplay\nR-1,Kaveri Mills,"15,00,000",4,Red'),
        file("Certified copies.csv", "File No,Pages\nR-1,12"),
      ]);
    await page.getByText("as the new record type “Certified copies”").waitFor();
    await page.getByRole("cell", { name: "Fee Agreed New field Billing only" }).waitFor();
    await page.getByRole("cell", { name: "₹15,00,000", exact: true }).waitFor();
    await page.getByLabel("Read Shelf as").selectOption("own:text");
    expect(await page.getByLabel("Read Screenplay as").inputValue()).toBe("");
    await page.getByLabel("Read Screenplay as").selectOption("ignore");
    await page.getByText("Nothing has been saved yet.").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await press(page, "Import");
    await page.getByText("The import is complete.").waitFor();
    const { fields } = await db().asUser(USERS.admin, readOwnSchema);
    expect(fields.map(({ label, type }) => `${label}: ${type}`)).toEqual([
      "Fee Agreed: money",
      "Shelf: text",
      "Pages: number",
    ]);
  });

  test("a problem blocks the import, and the mended file keeps its corrections", async () => {
    const page = await open(app(), USERS.admin, "/admin/import", PHONE);
    await choose(page, Buffer.alloc(MAX_UPLOAD_BYTES + 1));
    await page.getByText("more than 20 MB").waitFor();

    await choose(page, `${REGISTER}31/02/2026`);
    await page.getByLabel("Read Where as").selectOption("court");
    await page.getByText("Nothing can be imported").waitFor();
    expect(await page.getByRole("table", { name: "Problems" }).textContent()).toMatch(
      /register.csv3NDOH.*31\/02\/2026/,
    );
    expect(await page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
    expect(await overflows(page)).toBe(false);

    await choose(page, REGISTER);
    await page.getByText("Nothing has been saved yet.").waitFor();
    expect(await page.getByLabel("Read Where as").inputValue()).toBe("court");

    await choose(page, REGISTER.replace("Where", "Court"));
    await page.getByText('No column is headed "Where"').waitFor();
    await press(page, "Undo corrections");
    await press(page, "Import");
    await page.getByText("The import is complete.").waitFor();
  });

  test("a wall is put up, and lifted", async () => {
    const page = await open(app(), USERS.admin, "/admin/people");
    await press(page, "Put up a wall");
    await page.getByRole("combobox", { name: "Person" }).selectOption("u-4");
    await page.getByRole("searchbox", { name: "Client" }).fill("sharma");
    await page.getByRole("radio", { name: "Acme Corp" }).waitFor({ state: "detached" });
    expect(await page.getByRole("radio").count()).toBe(2);
    await page.getByRole("radio", { name: "Sharma & Co" }).check();
    await page.getByLabel("Reason").fill("Her uncle's firm");
    expect(await seriousViolations(page)).toEqual([]);
    await press(page, "Put up the wall");
    await page.getByRole("cell", { name: "Her uncle's firm" }).waitFor();
    expect(await mattersSeenBy(db(), "u-4")).not.toContain("m-5");
    expect(await seriousViolations(page)).toEqual([]);

    await press(page, "Lift the wall between Sana Pillai and Sharma & Co · Mumbai");
    await press(page, "Lift the wall");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await mattersSeenBy(db(), "u-4")).toContain("m-5");
  });

  test("a person is added on a phone, and their link signs them in", async () => {
    const page = await open(app(), USERS.admin, "/admin/people", PHONE);
    await press(page, "Add a person");
    await page.getByRole("textbox", { name: "Name" }).fill("Asha Rao");
    await page.getByRole("textbox", { name: "Email" }).fill(USERS.viewer.email);
    await press(page, "Add");
    await page.getByText("already the address of Leela Menon").waitFor();
    await page.getByRole("textbox", { name: "Email" }).fill("asha@iyer.example");
    await press(page, "Add");
    await press(page, "Manage Asha Rao");
    await page.getByRole("menuitem", { name: "Sign-in link" }).click();
    await press(page, "Make a link");
    const [, token] = (await page.getByRole("textbox", { name: "Link" }).inputValue()).split("#token=");
    expect((await app().anonymous.post("/v1/auth/session", { token })).body.user.name).toBe("Asha Rao");
    expect(await overflows(page)).toBe(false);
  });

  test("restricting a matter warns an admin who is not on its team", async () => {
    const page = await open(app(), USERS.admin, "/admin/people");
    await press(page, "Find a matter");
    await press(page, "IN-2026-0005 · Sharma & Co tax appeal");
    await press(page, "Restrict");
    await page.getByText("You will no longer see this matter").waitFor();
    await press(page, "Cancel");

    await page.getByLabel("Add to the team").selectOption("u-1");
    await press(page, "Add");
    await page.getByRole("button", { name: "Take Meera Iyer off the team" }).waitFor();
    await press(page, "Restrict");
    expect(await page.getByText("You will no longer see this matter").count()).toBe(0);
    await press(page, "Restrict it");
    await page.getByText("Restricted: only its team").waitFor();
    expect(await mattersSeenBy(db(), "u-2")).not.toContain("m-5");
  });
});
