// One Chromium for each worker, whose tabs pass from test to test: the app loads in a used tab in under half the time.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const onPath = (name: string) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The headless shell first: it opens a page in a third of the time, having no browser window to build around it. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
export const executablePath =
  process.env.CHROMIUM_PATH ?? [...PROGRAMS.flatMap(onPath), chromium.executablePath()].find(existsSync);

/** No page lives long enough to repay V8's optimising compilers, and no core is spare for its helper threads. */
const ARGS = ["--js-flags=--max-opt=1 --single-threaded --min-semi-space-size=32", "--disable-gpu"];

/** What these do to a page, its context or its clock cannot be undone, so such a tab is not used again. */
const LASTING =
  /^(addInitScript|expose|install|newPage|pauseAt|routeFromHAR|routeWebSocket|set(?!ViewportSize|Content))/;

const EVENTS = ["console", "dialog", "download", "pageerror", "popup", "request", "requestfailed", "response"];

interface Tab {
  page: Page;
  /** The options that are fixed when a tab is made. */
  kind: string;
  origin: string;
  isSpoilt: boolean;
}

let browser: Promise<Browser> | undefined;
const idle: Tab[] = [];

async function newTab(options: BrowserContextOptions): Promise<Tab> {
  browser ??= chromium.launch({ executablePath, args: ARGS });
  const page = await (await (await browser).newContext(options)).newPage();
  const tab = { page, kind: JSON.stringify(options), origin: "", isSpoilt: false };
  const before = (target, name: string, change: (args) => unknown[]) => {
    const method = target[name].bind(target);
    target[name] = (...args) => method(...change(args));
  };
  for (const target of [page, page.context(), page.clock])
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target)).filter((name) => LASTING.test(name)))
      before(target, name, (args) => {
        tab.isSpoilt = true;
        return args;
      });
  // As `baseURL` would, which is fixed when a tab is made.
  for (const name of ["goto", "waitForURL"])
    before(page, name, ([url, ...more]) => [
      typeof url === "string" && url[0] === "/" ? tab.origin + url : url,
      ...more,
    ]);
  return tab;
}

/** A tab with no cookie and nothing stored, in which a path is one of `origin`. */
export async function takeTab(origin: string, options: BrowserContextOptions) {
  const { viewport, colorScheme = "light", permissions, ...fixed } = options;
  const at = idle.findIndex(({ kind }) => kind === JSON.stringify(fixed));
  const tab = at < 0 ? await newTab(fixed) : idle.splice(at, 1)[0];
  const { page } = Object.assign(tab, { origin });
  if (permissions) await page.context().grantPermissions(permissions);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, media: null, reducedMotion: "reduce", forcedColors: null, contrast: null });

  async function clean() {
    for (const routed of [page, page.context()]) await routed.unrouteAll({ behavior: "ignoreErrors" });
    await page.context().clearPermissions();
    // The app has stopped by then, so it stores nothing more. A blank page would cost the tab its process.
    await page.goto("/healthz");
    await page.evaluate("localStorage.clear(), sessionStorage.clear()");
    await page.context().clearCookies();
    idle.push(tab);
  }
  const close = () => page.context().close();
  return {
    page,
    async giveBack() {
      for (const event of EVENTS) page.removeAllListeners(event);
      await (tab.isSpoilt || !page.url().startsWith(`${origin}/`) ? close() : clean().catch(close));
    },
  };
}
