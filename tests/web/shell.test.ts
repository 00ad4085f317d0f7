import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, seriousViolations } from "./browser.ts";

describeInBrowser("the shell", (open) => {
  const db = useDatabase();
  let app: TestApp;
  beforeAll(async () => {
    app = await startApp(db());
  });
  afterAll(() => app.close());

  test("a page that the role does not allow says so", async () => {
    const page = await open(app, USERS.associate, "/invoices");
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("Not allowed");
    expect(await seriousViolations(page)).toEqual([]);
  });
});
