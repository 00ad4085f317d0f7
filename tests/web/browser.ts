import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import type { Result } from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { cookie } from "../../src/server/cookies.ts";
import type { Identity } from "../../src/store/database.ts";
import type { TestApp } from "../support/app.ts";
import { assertEndToEnd } from "../support/assert-kind.ts";

const onPath = (name: string) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The headless shell first: it opens a page in a third of the time, having no browser window to build around it. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.CHROMIUM_PATH ?? [...PROGRAMS.flatMap(onPath), chromium.executablePath()].find(existsSync);

const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** No page lives long enough to repay V8's optimising compilers. */
const launchBrowser = () => chromium.launch({ executablePath, args: ["--js-flags=--max-opt=1"] });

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
    let browser: Browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());

    suite(async (app, user, path, options) => {
      const context = await browser.newContext({ ...DESKTOP, baseURL: app.url, reducedMotion: "reduce", ...options });
      const page = await context.newPage();
      const origins = [app.url, new URL(path, app.url).origin];
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => origins.includes(new URL(request.url()).origin) || faults.push(request.url()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      if (user) await signIn(page, app, user);
      expect((await page.goto(path))?.status(), "Is the web app built?").toBe(200);
      return page;
    });
  });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe rates serious or critical on the page as it stands. */
export async function seriousViolations(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  // Describing every element that passes, and sending that back, takes longer than the checks.
  const violations = await page.evaluate<Result[]>(
    "axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
