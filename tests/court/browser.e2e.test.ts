import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { eventually, settled, useApp } from "../web/site.ts";

const DIARY = `
  insert into hearings (firm_id, id, matter_id, date, purpose, counsel_id) values
    (1, 'h-20', 'm-6', '2026-07-16', 'Reply', 'u-4'), (1, 'h-21', 'm-2', '2026-07-09', 'Reply', 'u-3');
  update matters set judge = 'Justice Kale', side = 'plaintiff', stage = 'Pleadings' where id = 'm-6';
  insert into holidays values (1, gen_random_uuid(), 'Parsi New Year', '2026-08-14', '2026-08-14', 'Delhi High Court');`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const rowOf = (page: Page, number: string) => page.getByRole("region", { name: number });
const focused = (page: Page) => page.locator(":focus");

async function type(page: Page, ...texts: string[]) {
  for (const text of texts)
    await (/^(Enter|Tab|Control\+)/.test(text) ? page.keyboard.press(text) : page.keyboard.type(text));
}

describeInBrowser("a day in court", (open) => {
  const app = useApp(DIARY);
  const read = async (path: string) => (await (await app().as(USERS.partner)).get(`/v1/records/${path}`)).body.rows[0];

  test("tomorrow's grid is filled in by keyboard, warns of a clash, and gives the cause list its order", async () => {
    const page = await open(app(), USERS.partner, "/before-court");
    await page.getByText("Thursday, 16 Jul 2026").waitFor();
    const column = (name: string) => page.getByLabel(new RegExp(`^${name}, `));
    await column("Hall").first().focus();
    await type(page, "4", "Enter", "9");
    await column("Item").first().focus();
    await type(page, "10", "Enter", "9");
    await page.reload();
    await page.getByText("2 hearings are not saved yet.").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await column("Item").last().focus();
    await type(page, "Enter", "Enter");
    await button(page, "Undo").waitFor();
    expect(await read("hearings/h-20")).toMatchObject({ court_hall: "9", item_no: "9" });

    await page.getByLabel(/^Counsel, IN-2026-0006/).selectOption("u-3");
    await button(page, "Save").click();
    await page.getByRole("dialog").getByText("Sana Qureshi is already in hall 4 that day").waitFor();
    expect(await read("hearings/h-20")).toMatchObject({ counsel_id: "u-4" });
    await eventually(() => focused(page).textContent()).toBe("Confirm");
    await type(page, "Enter");
    await eventually(() => page.getByText("Clash", { exact: true }).count()).toBe(2);

    await page.getByRole("link", { name: "Print or copy" }).click();
    await eventually(() => page.locator(".hearing").allTextContents()).toEqual([
      expect.stringMatching(/Item 9Hall 9.*Justice Kale.*Stage: Pleadings.*Our side: plaintiff.*Clash/i),
      expect.stringMatching(/Item 10Hall 4.*Last, on 9 Jul 2026: not updated.*Clash/),
    ]);
  });

  test("after court, the keyboard takes an outcome and goes on, and the client's update has the new date", async () => {
    const page = await open(app(), USERS.partner, "/after-court?whose=all");
    const row = rowOf(page, "IN-2025-0001");
    await row.getByRole("radio").first().focus();
    await type(page, "p", "Tab", "Plaintiff opened", "Tab", "31.09", "Enter");
    await row.getByText("Give one day").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await type(page, "Control+a", "21.8", "Enter");
    await row.getByText("Next date: Friday, 21 Aug 2026").waitFor();
    expect(await rowOf(page, "IN-2026-0009").locator(":focus").count()).toBe(1);
    expect(await read("matters/m-1")).toMatchObject({ next_hearing: "2026-08-21" });

    await row.getByRole("button", { name: "Update for the client" }).click();
    expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).toMatch(/Plaintiff opened[\s\S]*21 Aug/);
    await page.keyboard.press("Escape");
    await row.getByRole("button", { name: "Undo" }).click();
    await row.getByRole("radio").first().waitFor();
    expect(await read("hearings/h-1")).toMatchObject({ outcome: null, proceedings: null });
  });

  test("on a phone, a hearing that was never updated takes a date, warns of a holiday and moves the old one", async () => {
    const page = await open(app(), USERS.walled, "/", PHONE);
    await page.getByText("Hearings not updated").tap();
    await page.getByRole("link", { name: "Update them" }).tap();
    const row = rowOf(page, "IN-2025-0002");
    await row.getByRole("radio", { name: "Adjourned" }).tap();
    expect(await page.locator("main").textContent()).not.toContain("Lotus");
    await row.getByLabel("Next date").fill("1408");
    await button(page, "Save").tap();
    await row.getByText("14 Aug 2026 is a court holiday: Parsi New Year").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, "Move the hearing of 16 Jul 2026 instead").tap();
    await row.getByText("That hearing stays").waitFor({ state: "detached" });
    await button(page, "Confirm").tap();
    await row.getByText("Next date: Friday, 14 Aug 2026").waitFor();
    const update = await row.getByRole("button", { name: "Update for the client" }).boundingBox();
    expect(update?.y, "It is on the screen").toSatisfy((top) => top > 0 && top < PHONE.viewport.height);
    expect(await read("hearings/h-3")).toMatchObject({ date: "2026-08-14", item_no: null });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
  });

  test("a rule of the firm's counts a deadline, and the task keeps the working", async () => {
    const page = await open(app(), USERS.partner, "/deadline-rules");
    await page.getByLabel("Name").fill("Appeal");
    await page.getByLabel("Time allowed").fill("90");
    await button(page, "Add").click();
    await page.getByRole("cell", { name: "90 days after the order" }).waitFor();

    await button(page, "Count a deadline").click();
    await page.getByLabel("The firm's rule", { exact: true }).selectOption({ index: 1 });
    expect(await page.getByRole("dialog").locator("[name=title]").inputValue()).toBe("Appeal");

    await page.goto("/tasks/t-3");
    await button(page, "Count its date").click();
    await page.getByLabel("The firm's rule", { exact: true }).selectOption({ index: 1 });
    await page.getByLabel("Date of the order").fill("2026-07-01");
    await page.getByText("Due on Tuesday, 29 Sep 2026.").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, "Save").click();
    await button(page, "Back to the page").click();
    await button(page, "Count again").waitFor();
    await settled(page);
    expect(await page.locator("main").textContent()).toContain("By the firm's rule “Appeal”. 90 days after the order");
  });
});
