import { afterAll, expect, test } from "vitest";
import { GUARDED_LAW } from "../../src/assemble.ts";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { createBroker } from "../../src/broker/broker.ts";
import { appForTest, httpClient } from "../support/app.ts";
import { USERS } from "../support/fixture.ts";
import { startSmtp } from "../support/smtp.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { ask, dockOf, eventually, pathOf, useApp } from "../web/site.ts";

describeInBrowser("telling and being told", (open) => {
  const smtp = startSmtp();
  afterAll(async () => (await smtp).close());
  const app = useApp("", async () => (await smtp).env);
  const button = (within, name) => within.getByRole("button", { name, exact: true });

  test("an admin rewords the update, and after an outcome it is one click from the card", async () => {
    const admin = await open(app(), USERS.admin, "/admin/client-update");
    await admin.getByLabel("Opening").fill("Namaste {clint},");
    await admin.getByText("This has {clint}, which is not a placeholder.").waitFor();
    await admin.getByLabel("Opening").fill("Namaste {client},");
    await admin.getByText("Namaste Acme Corp,").waitFor();
    await button(admin, "Save").click();
    await button(admin, "Use the standard wording").waitFor();
    expect(await seriousViolations(admin)).toEqual([]);

    const page = await open(app(), USERS.partner, "/", { permissions: ["clipboard-read", "clipboard-write"] });
    const turn = await ask(page, "IN-2025-0001 adjourned to 14 August");
    await button(turn, "Confirm").click();
    await button(turn, "Update for the client").click();
    await button(page.getByRole("dialog"), "Copy").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await eventually(() => page.evaluate("navigator.clipboard.readText()")).toMatch(
      /^Namaste Acme Corp,[\s\S]*Last date: 15 Jul 2026\nWhat happened: Adjourned.*\nNext date: 14 Aug 2026/,
    );

    await page.getByRole("dialog").getByRole("textbox").fill("The witness was absent.");
    await page.getByRole("dialog").getByRole("button", { name: /^Cop/ }).click();
    await eventually(() => page.evaluate("navigator.clipboard.readText()")).toBe("The witness was absent.");
  });

  test("on a phone, an associate subscribes to her calendar, revokes it, and chooses the evening email", async () => {
    const page = await open(app(), USERS.walled, "/notifications", PHONE);
    await button(page, "Make my link").click();
    const link = httpClient(await page.getByLabel("Your link").inputValue());
    expect((await link.get("")).body).toContain("UID:hearing-h-3@");
    await page.getByLabel("Send it to sana.q@iyer.example").check();
    await page.getByText("Saved").waitFor();
    expect(await seriousViolations(page)).toEqual([]);

    await page.reload();
    expect(await page.getByLabel("Send it to").isChecked()).toBe(true);
    await button(page, "Revoke the link").click();
    await button(page, "Revoke").click();
    await button(page, "Make my link").waitFor();
    expect((await link.get("")).status).toBe(404);
  });

  test("on a phone, Back closes the Dock, which reopens at its latest answer", async () => {
    const page = await open(app(), USERS.partner, "/tasks", PHONE);
    for (const question of ["list open matters", "list open tasks"]) await ask(page, question);
    await page.goBack();
    await dockOf(page).waitFor({ state: "hidden" });
    expect(pathOf(page)).toBe("/tasks");

    // It is read again while it is closed, and so has never been scrolled.
    await page.reload();
    await page.locator("article.turn").nth(1).waitFor({ state: "attached" });
    await page.getByRole("button", { name: "Ask Atlas" }).click();
    await eventually(async () => (await dockOf(page).locator(".said").first().boundingBox())?.y).toBeLessThan(0);

    await dockOf(page).getByRole("link", { name: "File rejoinder" }).click();
    await eventually(() => pathOf(page)).toBe("/tasks/t-1");
    await page.goBack();
    await eventually(() => pathOf(page)).toBe("/tasks");
    expect(await dockOf(page).isVisible()).toBe(false);
  });

  test("after a warning the focus is on Confirm, and it is not dropped when its row goes", async () => {
    const page = await open(app(), USERS.partner, "/tasks?assignee_id=u-3&search__text=rejoin");
    const focused = () => page.evaluate("document.activeElement.textContent");
    await button(page, "Change this task").click();
    await page.getByRole("menuitem", { name: /assign/i }).click();
    await page.getByRole("dialog").getByRole("combobox").selectOption("u-5");
    await button(page, "Save").press("Enter");
    await page.getByText("Farhan Ali will not be able to mark this done").waitFor();
    await eventually(focused).toBe("Confirm");
    await page.keyboard.press("Enter");
    await eventually(focused).toBe("Back to the page");
    await page.keyboard.press("Enter");
    await button(page, "Change this task").waitFor({ state: "detached" });
    await eventually(() => page.evaluate("document.activeElement.closest('main') !== null")).toBe(true);
  });

  test("a tab left open overnight moves to the new day", async () => {
    let time = new Date("2026-07-24T23:58:00+05:30");
    const { db } = app().services;
    const now = () => time;
    const broker = createBroker({ db, brain: brainFromSettings({}, app().services.log), practice: GUARDED_LAW, now });
    const late = await appForTest(db, {}, { now, broker });
    const page = await open(late, USERS.associate, "/sign-in");
    await page.clock.install({ time });
    await page.goto("/tasks?overdue=true&matter_id=m-9");
    await page
      .getByText(/no tasks|nothing/i)
      .first()
      .waitFor();
    time = new Date("2026-07-25T00:01:00+05:30");
    await page.clock.fastForward("03:00");
    await page.getByRole("link", { name: "Summon the banquet manager" }).waitFor();
  });
});
