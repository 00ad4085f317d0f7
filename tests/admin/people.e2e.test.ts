import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { ask, eventually, heading, pathOf, settled } from "../web/site.ts";
import { useFreshFirm } from "./firm.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const overflows = (page: Page) => page.evaluate("document.documentElement.scrollWidth > innerWidth");
async function manage(page: Page, whom: string, item: string) {
  await press(page, `Manage ${whom}`);
  await page.getByRole("menuitem", { name: item }).click();
}

describeInBrowser("people who come and go", (open) => {
  const app = useFreshFirm(useDatabase());

  test("a leaver's work is shown and handed over, on a phone", async () => {
    const page = await open(app(), USERS.admin, "/admin/people", PHONE);
    await manage(page, "Vikram Nair", "Deactivate");
    await page.getByText("6 items will stay with Vikram Nair").waitFor();
    expect(await page.getByRole("list", { name: "Open work" }).textContent()).toMatch(
      /Responsible lawyer.*Hearing on 15 Jul 2026.*Collect certified copies/,
    );
    await page.getByLabel("Give all their open work to").selectOption("u-3");
    await page.getByText("Sana Qureshi cannot see this matter.").waitFor();
    await page.getByLabel("Zenith Pharma patent suit").selectOption("u-4");
    expect([await seriousViolations(page), await overflows(page)]).toEqual([[], false]);
    await press(page, "Hand over and deactivate");
    await page.getByText("6 items handed over.").waitFor();
    const { rows } = (await (await app().as(USERS.admin)).get("/v1/records/matters?status=open")).body;
    expect(Object.fromEntries(rows.map((row) => [row.id, row.responsible_id]))).toMatchObject({
      "m-1": "u-3",
      "m-8": "u-4",
    });
  });

  test("a matter's hearing is offered to its new responsible lawyer", async () => {
    const operation = { operation: "correct_matter", matter_id: "m-5", responsible_id: "u-4" };
    const partner = await app().as(USERS.partner);
    const page = await open(
      app(),
      USERS.partner,
      `/proposals/${(await partner.post("/v1/proposals", operation)).body.id}`,
    );
    await press(page, "Give the hearing of 21 Jul 2026 to Sana Pillai too");
    await page.getByText("stays as counsel").waitFor({ state: "detached" });
    await press(page, "Confirm");
    await eventually(async () => (await partner.get("/v1/records/hearings/h-4")).body.rows[0].counsel_id).toBe("u-4");
  });

  test("restricting a matter names who will lose it", async () => {
    const page = await open(app(), USERS.admin, "/matters/m-8");
    await press(page, "Restrict");
    expect(await page.getByRole("dialog").textContent()).toMatch(
      /Vikram Nair, its responsible lawyer, .*Farhan Ali, Leela Menon, Meera Iyer and Nandini Rao will lose it too/,
    );
  });

  test("a role is defined and given, and an open tab follows it, and follows a change to it", async () => {
    const theirs = await open(app(), USERS.accounts, "/");
    await theirs.clock.install();
    await theirs.goto("/invoices");
    await theirs.getByText("INV-1001").waitFor();

    const page = await open(app(), USERS.admin, "/admin/people");
    await press(page, "Define a role");
    await page.getByRole("textbox", { name: "Name" }).fill("Expense clerk");
    await page.getByLabel("Record expenses").check();
    expect(await seriousViolations(page)).toEqual([]);
    await press(page, "Save");
    await page.getByRole("cell", { name: "May read matters and record expenses. Sees no bills." }).waitFor();
    await manage(page, "Farhan Ali", "Edit");
    await page.getByRole("combobox", { name: "Role" }).selectOption("expense clerk");
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await theirs.clock.fastForward(30_000);
    await eventually(() => heading(theirs)).toBe("Not allowed");
    await manage(page, "the role expense clerk", "Edit");
    await page.getByLabel("See all money").check();
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await theirs.clock.fastForward(30_000);
    await theirs.getByText("INV-1001").waitFor();
  });

  test("a matter's page leads to who looked at it, one entry a visit, and the address keeps the filter", async () => {
    await settled(await open(app(), USERS.partner, "/matters/m-1"));
    const page = await open(app(), USERS.admin, "/matters/m-1");
    await page.getByRole("link", { name: "Who looked at this matter?" }).click();
    await page.getByLabel("Who", { exact: true }).selectOption("u-2");
    await eventually(() => pathOf(page)).toBe("/admin/audit?matter_id=m-1&user_id=u-2");
    await page.reload();
    const entries = page.getByRole("table", { name: "Audit log" }).locator("tbody tr");
    await eventually(() => entries.allTextContents()).toEqual([
      expect.stringMatching(/Vikram Nair.*Looked at IN-2025-0001 · Acme Corp v. Bolt Freight.*File rejoinder/),
    ]);
    expect(await seriousViolations(page)).toEqual([]);

    await press(page, "One client");
    await press(page, "R. Sharma (individual) · Delhi");
    await page.getByText("No entries.").waitFor();
    await page.goBack();
    await entries.waitFor();
  });

  test("an answer that is marked down is counted, and shown once its asker sends it on", async () => {
    const page = await open(app(), USERS.admin, "/admin/teaching");
    await ask(page, "how many open matters");
    await press(page, "Wrong or unhelpful");
    await press(page, "Send to the admins");
    const other = await open(app(), USERS.admin, "/admin/teaching");
    await other.getByText("0 were refused and 1 was marked down").waitFor();
    await press(page, "Send it");
    await page.getByRole("cell", { name: "how many open matters Marked down" }).waitFor();
    await page.getByText("No other question was refused").waitFor();
  });
});
