import type { BrowserContextOptions, Page } from "playwright-core";
import { describe, expect, onTestFinished } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { cookie } from "../../src/server/cookies.ts";
import type { Identity } from "../../src/store/database.ts";
import type { TestApp } from "../support/app.ts";
import { assertEndToEnd } from "../support/assert-kind.ts";
import { executablePath, takeTab } from "./tabs.ts";

export { seriousViolations } from "./axe.ts";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

export async function signIn(page: Page, app: TestApp, user: Identity) {
  const { secret, expiresAt } = await issueCredential(app.services.db, "session", user);
  const [name = ""] = cookie("session", app.services.settings).set(secret, expiresAt).split("=");
  await page.context().addCookies([{ name, value: secret, url: app.url, httpOnly: true }]);
}

type Open = (app: TestApp, user: Identity | null, path: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * A suite in Chromium, against the built web app. It is skipped where there is no Chromium, except in CI.
 * A test fails if its page throws, breaks the content security policy, or calls any origin but Atlas's and its own.
 */
export function describeInBrowser(name: string, suite: (open: Open) => void) {
  assertEndToEnd();
  describe.skipIf(!executablePath && !process.env.CI)(name, () => {
    suite(async (app, user, path, options) => {
      const { page, giveBack } = await takeTab(app.url, { ...DESKTOP, ...options });
      const origins = [app.url, new URL(path, app.url).origin];
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => origins.includes(new URL(request.url()).origin) || faults.push(request.url()));
      onTestFinished(async () => {
        await giveBack();
        expect(faults).toEqual([]);
      });
      if (user) await signIn(page, app, user);
      expect((await page.goto(path))?.status(), "Is the web app built?").toBe(200);
      return page;
    });
  });
}
