import { expect, onTestFinished, test } from "vitest";
import { createSignInLink } from "../../src/access/auth/invites.ts";
import { loadDemoFirm } from "../../src/practice/demo/load.ts";
import { appForTest, startApp } from "../support/app.ts";
import { useQuickHashes } from "../support/built-ins.ts";
import { openTestDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { startSmtp } from "../support/smtp.ts";
import { describeInBrowser, seriousViolations } from "./browser.ts";
import { eventually, heading, pathOf, useApp } from "./site.ts";

async function signOut(page, name: string) {
  await page.getByRole("button", { name }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
}

describeInBrowser("signing in", (open) => {
  const app = useApp();
  useQuickHashes();

  test("a link survives a preview, says whose it is, works once, and gives a session that can be ended", async () => {
    const { url } = await createSignInLink(app().services.db, USERS.partner, app().url);
    const preview = await open(app(), null, url);
    await preview.getByText("This link is for Vikram Nair (vikram@iyer.example) of Iyer & Nair").waitFor();
    expect(await seriousViolations(preview)).toEqual([]);

    const page = await open(app(), null, url);
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "Vikram Nair" }).waitFor();
    expect(pathOf(page)).toBe("/");
    expect(await page.evaluate(() => document.cookie)).toBe("");
    expect(await page.getByRole("button", { name: "Switch user" }).count()).toBe(0);

    await preview.getByRole("button", { name: "Continue" }).click();
    await preview.getByText("Ask an admin of your firm for a new sign-in link").waitFor();
    expect(await preview.getByRole("alert").textContent()).toMatch(/already been used/);
    await page.goto(url);
    await page.getByRole("button", { name: "Go on as Vikram Nair" }).click();

    await signOut(page, "Vikram Nair");
    await page.getByRole("dialog", { name: "You have no password" }).getByText("Sign out anyway").click();
    await page.waitForURL("/sign-in");
    await page.goto("/matters");
    expect(await heading(page)).toBe("Sign in");
  });

  test("a password is chosen with a link, changed, forgotten, and replaced with a link by email", async () => {
    const smtp = await startSmtp();
    onTestFinished(smtp.close);
    const site = await appForTest(app().services.db, smtp.env);
    const page = await open(site, null, (await createSignInLink(site.services.db, USERS.admin, site.url)).url);
    async function enter(password: string) {
      await page.getByLabel("Email").fill(USERS.admin.email);
      await page.getByLabel("Password").fill(password);
      await page.keyboard.press("Enter");
    }

    await page.getByLabel("Choose a password").fill("the first password");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "Meera Iyer" }).click();
    await page.getByRole("menuitem", { name: "Change password" }).click();
    await page.getByLabel("Current password").fill("the first password");
    await page.getByLabel("New password").fill("the second password");
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByRole("dialog", { name: "Your password is saved" }).getByLabel("Close").click();
    await signOut(page, "Meera Iyer");
    await page.waitForURL("/sign-in");

    await page.goto("/matters");
    await enter("the first password");
    await page.getByText("That address and password do not match.").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await enter("the second password");
    await eventually(() => heading(page)).toBe("Matters");

    await signOut(page, "Meera Iyer");
    await page.getByLabel("Email").fill(USERS.admin.email);
    await page.getByRole("button", { name: "Email me a link" }).click();
    await page.getByText("a link is on its way").waitFor();
    await eventually(() => smtp.inbox.length).toBe(1);
    await page.goto(smtp.inbox[0]?.text?.match(/http\S+/)?.[0] ?? "");
    await page.getByLabel("New password").fill("the third password");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "Meera Iyer" }).waitFor();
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
