import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { downloaded, eventually, settled } from "../web/site.ts";
import { useBooks } from "./support.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });
const isAccessible = async (page: Page) => expect(await seriousViolations(page)).toEqual([]);

describeInBrowser("billing in the browser", (open) => {
  const { app, query } = useBooks(useDatabase());

  test("a bill is raised from unbilled work, printed on the letterhead, and cancelled", async () => {
    const page = await open(app(), USERS.accounts, "/reports/unbilled");
    await page.getByRole("button", { name: /^Raise a bill: IN-2025-0001/ }).click();
    await page.getByRole("checkbox", { name: /Research/ }).uncheck();
    await field(page, "Fee").fill("5,000");
    // It is reopened as it was left, ticks and all.
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /^Raise a bill: IN-2025-0001/ }).click();
    await page.getByRole("dialog").getByText("IN-2025-0001 · Acme Corp v. Bolt Freight").waitFor();
    await page.getByRole("checkbox", { name: /Research/, checked: false }).waitFor();
    await isAccessible(page);
    await button(page, "Review").click();
    await page.getByText("a fee of ₹5,000, ₹30,000 for 1 time entry and ₹1,500 for 1 expense").waitFor();
    expect(await query("select from invoices where created_in_atlas")).toEqual([]);
    await button(page, "Confirm").click();
    await page.getByRole("link", { name: "New invoice" }).click();
    await page.getByRole("link", { name: "Print the bill" }).click();

    await button(page, "Letterhead").click();
    await field(page, "Tax note").fill("GST is payable by the recipient.");
    await button(page, "Save").click();
    const bill = page.getByRole("article", { name: "Bill" });
    await bill.getByText("GST is payable by the recipient.").waitFor();
    await isAccessible(page);
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator("body").innerText();
    expect(printed).toMatch(
      /^Iyer & Nair.*Acme Corp.*INV-1011.*₹36,500\.00.*Rupees Thirty Six Thousand Five Hundred Only.*For Iyer & Nair$/s,
    );
    await page.emulateMedia({ media: "screen" });

    await page.goBack();
    await button(page, "Change").click();
    await page.getByRole("menuitem", { name: "Cancel the bill" }).click();
    await button(page, "Review").click();
    await button(page, "Confirm").click();
    await page.getByText("Saved.").waitFor();
    await page.goto("/reports/unbilled");
    expect(await page.locator("tr.total").textContent()).toContain("₹52,500.00");
  });

  test("a part payment with TDS, on a phone, shows in the ledger and its download", async () => {
    const page = await open(app(), USERS.accounts, "/reports/ledger?client_id=cl-100", PHONE);
    await button(page, "Record a payment").click();
    await page.getByRole("checkbox", { name: /INV-1001/ }).waitFor();
    await field(page, "Amount").fill("27,000");
    await field(page, "TDS").fill("3,000");
    await isAccessible(page);
    await button(page, "Review").click();
    await page.getByText("This leaves ₹70,000 to pay on INV-1001.").waitFor();
    await button(page, "Confirm").click();
    await page.getByText("Saved.").waitFor();
    await button(page, "Back to the page").click();
    await eventually(() => page.locator("tr.total").textContent()).toContain("₹70,000.00");
    await isAccessible(page);
    const { text } = await downloaded(page, page.getByRole("main"), "CSV");
    expect(text).toContain("2026-07-15,Payment on INV-1001,,27000.00,3000.00,70000.00");
  });

  test("taking on an opponent stops at a warning", async () => {
    const page = await open(app(), USERS.partner, "/clients");
    await settled(page);
    await button(page, "Add a client").click();
    await field(page, "Name").fill("Bolt Freight Ltd");
    await button(page, "Save").click();
    await page.getByText("is the other side in IN-2025-0001 · Acme Corp v. Bolt Freight").waitFor();
    await page.getByText("it is not a clearance").waitFor();
    await isAccessible(page);
    expect(await query("select from clients where created_in_atlas")).toEqual([]);
  });
});
