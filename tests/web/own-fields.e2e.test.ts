import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser } from "./browser.ts";
import {
  ask,
  downloaded,
  eventually,
  FIRMS_OWN,
  firstColumn,
  heading,
  settled,
  useApp,
  WHOLE_PRACTICE,
} from "./site.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const pick = (page: Page, name: string) => page.getByRole("menuitem", { name, exact: true }).click();
const linksIn = async (page: Page, name: string) =>
  (await page.getByRole("navigation", { name }).getByRole("link").allTextContents()).map((text) => text.trim());
const columns = async (page: Page) => (await page.locator("main th").allTextContents()).slice(0, -1);

describeInBrowser("a firm with many fields and types", (open) => {
  const app = useApp(WHOLE_PRACTICE + FIRMS_OWN);

  test("has a short navigation, and a matter's page leads to all that is in it", async () => {
    const page = await open(app(), USERS.partner, "/matters/m-1");
    await settled(page);
    expect(await linksIn(page, "Main")).toEqual(["Home", "Clients", "Matters", "Hearings", "Tasks", "Billing"]);
    await eventually(() => linksIn(page, "In this matter")).toEqual([
      "Overview",
      "Notes 1",
      "Invoices 1",
      "Payments 1",
      "Time entries 2",
      "Expenses 1",
    ]);
    for (const name of ["Hearings", "Tasks", "Documents"]) await page.getByRole("region", { name }).waitFor();
    await page.getByRole("link", { name: "Time entries" }).click();
    await page.getByRole("link", { name: "6 Jul 2026" }).click();
    await eventually(() => heading(page)).toBe("Time entry · 6 Jul 2026 · Vikram Nair");
    expect(await page.locator(".facts").innerText()).toContain("Settled the rejoinder\nCalled the client");

    await page.goBack();
    await press(page, "More: In this matter");
    await pick(page, "Register 28");
    await page.getByRole("region", { name: "Register 28" }).waitFor();
    await press(page, "More: In this matter");
    await page.getByRole("menuitem", { name: /^Certified copies\s*2$/ }).click();
    await page.getByRole("link", { name: "Decree" }).click();
    await eventually(() => heading(page)).toBe("Certified copy · Decree");

    await page.getByRole("link", { name: "Billing" }).click();
    await page.getByRole("link", { name: "INV-1001" }).click();
    await page.getByRole("region", { name: "Payments" }).getByText("NEFT").waitFor();
  });

  test("a list's columns are chosen, remembered and downloaded, and own fields are searched and summed", async () => {
    const page = await open(app(), USERS.partner, "/matters?client_id=cl-100&status=open");
    await press(page, "Columns");
    for (const label of ["Title", "Status", "Responsible lawyer", "Court", "Court (own)", "Claim amount", "City"])
      await page.getByLabel(label, { exact: true }).click();
    await press(page, "Save");
    const chosen = ["Number", "Court (own)", "Claim amount", "City"];
    await eventually(() => columns(page)).toEqual(chosen);
    await page.reload();
    await eventually(() => columns(page)).toEqual(chosen);
    expect(await page.locator(".totals").textContent()).toBe("Claim amount₹71,50,000");
    expect((await downloaded(page, page.locator("main"), "CSV")).text).toContain(
      "\nIN-2025-0001,Hall 4,6650000.00,Mumbai\r",
    );

    await page.getByRole("searchbox").fill("loft");
    await page.keyboard.press("Enter");
    await eventually(() => firstColumn(page)).toEqual(["IN-2025-0002"]);
    await page.getByRole("button", { name: "Remove: Matching “loft”" }).waitFor();

    await (await app().as(USERS.admin)).send("PATCH", "/v1/admin/fields/own_court", { hidden: true });
    await press(page, "Number");
    await eventually(() => columns(page)).toEqual(["Number", "Claim amount", "City"]);

    await page.goto("/time_entries");
    await press(page, "Group");
    await page.getByLabel("Group by").selectOption("Lawyer");
    await page.getByLabel("Figure").selectOption("hours");
    await press(page, "Apply");
    await eventually(() => page.locator(".bars li").allTextContents()).toEqual(["Sana Pillai5.25", "Vikram Nair2.5"]);
  });

  test("an associate is offered no money", async () => {
    const page = await open(app(), USERS.associate, "/time_entries");
    for (const tool of ["Columns", "Group", "Add filter"]) {
      await press(page, tool);
      const offered = await page.getByRole("dialog").textContent();
      expect(offered).toContain("Almirah");
      expect(offered).not.toMatch(/Claim|Rate|Value|Invoice|nbilled/);
      await page.keyboard.press("Escape");
    }
    expect((await linksIn(page, "Main")).at(-1)).toBe("Time entries");
  });

  test("an admin retypes, hides and adds, and the app follows with no reload", async () => {
    const page = await open(app(), USERS.admin, "/admin/fields");
    const answer = await ask(page, "matters by almirah");
    await answer.getByRole("link", { name: "Loft" }).waitFor();
    await press(page, "Manage Almirah");
    await pick(page, "Hide");
    await answer.getByText("Ask it again").waitFor();

    await press(page, "Manage Fee agreed");
    await pick(page, "Edit");
    await page.getByRole("dialog").getByLabel("Type").selectOption("Money");
    await press(page, "Save");
    expect(await page.getByRole("alert").textContent()).toContain("“to be settled” is not an amount in rupees");
    await press(page, "Cancel");

    await press(page, "Add a record type");
    await page.getByLabel("Name", { exact: true }).fill("Notes");
    await page.getByLabel("One is called").fill("note");
    await press(page, "Add");
    await page.getByText("30 of at most 30").waitFor();
    await press(page, "Add a field");
    await page.getByLabel("Of", { exact: true }).selectOption("Notes (own)");
    await page.getByLabel("Name", { exact: true }).fill("Period");
    await page.getByRole("button", { name: "Add", exact: true }).dblclick();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.getByRole("cell", { name: "Period", exact: true }).waitFor();
    await press(page, "More");
    await pick(page, "Notes (own)");
    await press(page, "Columns");
    await page.getByLabel("Period").waitFor();
  });
});
