import { expect, test } from "vitest";
import { call, useProvider } from "../model/provider.ts";
import { USERS } from "../support/fixture.ts";
import { pdfOf } from "../support/pdf.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { ask, eventually, heading, pathOf, useApp } from "../web/site.ts";

const COSTS = "2. Costs of Rs. 9,000 shall be paid by the defendant within four weeks.";
const ORDER = pdfOf([
  "Issue notice.",
  `1. ${"The bundle is taken on record. ".repeat(20)}\n${COSTS}\n3. List on 14.08.2026.`,
]);
const QUESTION = "What did the last order say about costs?";

describeInBrowser("papers", (open) => {
  const provider = useProvider();
  const app = useApp("", () => ({ ...provider.env(), ATLAS_PLANNER: "model" }));

  test("from an upload to the marked passage, and on to the diary", async () => {
    provider.says(call("ask_notes", { about: QUESTION, matter_id: "m-1" }));
    const page = await open(app(), USERS.partner, "/matters/m-1");
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Add papers" }).click();
    await (await choosing).setFiles({ name: "order 2026-07-03.pdf", mimeType: "application/pdf", buffer: ORDER });
    await page.getByRole("dialog").getByText("Searchable").waitFor();
    await page.getByRole("button", { name: "Back to the page" }).click();

    await (await ask(page, QUESTION)).getByRole("link", { name: "Order 2026-07-03, page 2" }).click();
    expect(await page.locator("mark").textContent()).toContain(COSTS);
    expect([await heading(page), pathOf(page)]).toEqual([
      expect.stringContaining("Order 2026-07-03"),
      expect.stringMatching(/\?page=2&passage=2$/),
    ]);
    expect(await seriousViolations(page)).toEqual([]);

    await page.getByRole("button", { name: "Dates for the diary" }).click();
    await page.getByRole("checkbox", { name: "Hearing on 14 Aug 2026" }).uncheck();
    await page.getByRole("button", { name: "Review" }).click();
    await page.getByRole("button", { name: "Confirm" }).click();
    await page.getByRole("button", { name: "Undo", exact: true }).waitFor();
    const card = await page.getByRole("dialog").textContent();
    expect(card).toMatch(/Task due 31 Jul 2026.*Costs of Rs. 9,000/);
    expect(card).not.toContain("14 Aug");
  });

  test("a paper that is dropped on a hearing takes its day, and one that is empty says so", async () => {
    const page = await open(app(), USERS.partner, "/hearings/h-2", PHONE);
    await page.getByRole("button", { name: "Add papers" }).waitFor();
    await page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["<b>Adjourned.</b>"], "order.txt"));
      dataTransfer.items.add(new File([], "empty.pdf"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }`);
    expect(await page.getByRole("alert").textContent()).toBe("That file is empty.");
    await page.getByRole("link", { name: "Order", exact: true }).tap();
    await eventually(() => page.locator("main").textContent()).toMatch(/10 Jun 2026.*<b>Adjourned.<\/b>/);
  });
});
