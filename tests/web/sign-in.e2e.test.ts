import { expect, onTestFinished, test } from "vitest";
import { createSignInLink } from "../../src/access/auth/invites.ts";
import { loadDemoFirm } from "../../src/practice/demo/load.ts";
import { startApp } from "../support/app.ts";
import { openTestDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { describeInBrowser, seriousViolations } from "./browser.ts";
import { eventually, heading, pathOf, useApp } from "./site.ts";

describeInBrowser("signing in", (open) => {
  const app = useApp();

  test("a link survives a preview, works once, and gives a session that can be ended", async () => {
    const { url } = await createSignInLink(app().services.db, USERS.partner, app().url);
    const preview = await open(app(), null, url);
    await preview.getByRole("button", { name: "Continue" }).waitFor();
    expect(await seriousViolations(preview)).toEqual([]);

    const page = await open(app(), null, url);
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "Vikram Nair" }).click();
    expect(pathOf(page)).toBe("/");
    expect(await page.evaluate(() => document.cookie)).toBe("");
    expect(await page.getByRole("button", { name: "Switch user" }).count()).toBe(0);

    await preview.getByRole("button", { name: "Continue" }).click();
    expect(await preview.getByRole("alert").textContent()).toMatch(/link/);

    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.waitForURL("/sign-in");
    await page.goto("/matters");
    expect(await heading(page)).toBe("Sign in");
  });

  test("when a session ends, the records leave the screen", async () => {
    const page = await open(app(), USERS.partner, "/matters");
    await page.getByText("Project Falcon").waitFor();
    await page.context().clearCookies();
    await page.getByRole("button", { name: "Closed", exact: true }).click();
    await eventually(() => heading(page)).toBe("Sign in");
    expect(await page.getByText("Project Falcon").count()).toBe(0);
  });

  test("the demo lets a visitor in, and its hint leads to a wall", async () => {
    const db = await openTestDatabase({ fixture: false });
    const demo = await startApp(db, {}, { demo: await loadDemoFirm(db, TODAY) });
    onTestFinished(() => demo.close().then(db.close));

    const page = await open(demo, null, "/clients");
    await page.getByRole("button", { name: "Switch user" }).click();
    const [, user = "", client = ""] =
      (await page.getByText("walled off").textContent())?.match(/(.+) is walled off from (.+?)\./) ?? [];
    await page.getByRole("button", { name: "Close", exact: true }).click();
    await page.getByRole("link", { name: client }).click();
    await eventually(() => heading(page)).toContain(client);
    await page.getByRole("button", { name: "Switch user" }).click();
    await page.getByRole("dialog").getByRole("button", { name: user }).click();
    await page.getByRole("heading", { name: "Not found" }).waitFor();
  });
});
