import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { hostOf } from "../host/support.ts";
import { USERS } from "../support/fixture.ts";
import { freePort, serveOnLoopback } from "../support/network.ts";
import { describeInBrowser, seriousViolations } from "./browser.ts";
import { ask, dockOf, downloaded, eventually, pathOf, useApp } from "./site.ts";

const setOnDock = (page: Page, properties: object) =>
  page.locator("atlas-dock").evaluate((dock, given) => void Object.assign(dock, given), properties);

describeInBrowser("the Dock in another app, on a second origin", (open) => {
  let examplePort: number;
  let bare: Awaited<ReturnType<typeof serveOnLoopback>>;
  beforeAll(async () => {
    examplePort = await freePort();
    bare = await serveOnLoopback((_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(`<script src="${app().url}/dock.js"></script>
        <atlas-dock page="/clients/cl-100"></atlas-dock>
        <script>addEventListener("atlas-navigate", ({ detail }) => history.pushState(null, "", detail.path))</script>`),
    );
  });
  afterAll(() => bare?.close());
  const app = useApp("insert into firms (slug, name) values ('casebook', 'Casebook')", () => ({
    ATLAS_ALLOWED_ORIGINS: `http://127.0.0.1:${examplePort},${bare.url}`,
    ATLAS_JWT_JWKS_URL: `http://127.0.0.1:${examplePort}/jwks.json`,
    ATLAS_JWT_ISSUER: "casebook",
    ATLAS_JWT_AUDIENCE: "atlas",
    ATLAS_JWT_TRUST_SUB: "true",
  }));

  async function openBare(url = bare.url) {
    const page = await open(app(), null, url);
    await setOnDock(page, { token: (await app().as(USERS.partner)).token });
    return page;
  }

  test("the example host's own record is asked about and changed, and the change shows in the host's page", async () => {
    const env = { ATLAS_URL: app().url, ATLAS_TOKEN: (await hostOf(app(), 3)).token, PORT: String(examplePort) };
    const host = spawn(process.execPath, [packagePath("examples/host/server.mjs")], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(async () => void (host.kill() && (await once(host, "exit"))));
    await once(host.stdout, "data");
    const page = await open(app(), null, `http://127.0.0.1:${examplePort}/cases/7/documents`);

    const answer = await ask(page, "how many exhibits in this matter?");
    expect(await answer.textContent()).toContain("2 exhibits in CB/7");
    expect(await seriousViolations(page)).toEqual([]);
    expect(await answer.getByRole("link").evaluateAll((links) => [...new Set(links.map((a) => a.pathname))])).toEqual([
      "/cases/7",
    ]);
    await answer.getByRole("link").first().click();
    await eventually(() => pathOf(page)).toBe("/cases/7");

    const admitted = () => page.locator("main tr", { hasText: "Survey report" }).locator("td").last().textContent();
    const card = await ask(page, "mark the survey report exhibit as admitted");
    expect(await admitted()).toBe("No");
    await card.getByRole("button", { name: "Confirm" }).click();
    await eventually(admitted).toBe("Yes");
    await card.getByRole("button", { name: "Undo" }).click();
    await eventually(admitted).toBe("No");

    expect(await (await ask(page, "show my tasks")).textContent()).toContain("This app has no page for that");
    expect(pathOf(page)).toBe("/cases/7");
  });

  test("with Atlas's own paths, it answers about the page, downloads, and leaves navigation to the host", async () => {
    const page = await openBare();
    const turn = await ask(page, "how many matters for this client?");
    expect(await turn.textContent()).toContain("Acme Corp has 4 matters.");
    expect((await downloaded(page, turn, "Excel")).name).toBe("matters-2026-07-15.xlsx");

    await turn.getByRole("link", { name: "Acme Corp warehouse lease" }).click();
    await eventually(() => pathOf(page)).toBe("/matters/m-3");
    await ask(page, "show invoices");
    await eventually(() => pathOf(page)).toBe("/invoices");
  });

  test("a host's name and colour stay text", async () => {
    const page = await openBare();
    const launcher = page.locator(".launcher");
    const colour = () => launcher.evaluate((button) => getComputedStyle(button).backgroundColor);
    const [name, usual] = ["<b>R&D</b>", await colour()];
    await setOnDock(page, { name, accent: "#ffcc00" });
    await eventually(colour).toBe("rgb(255, 204, 0)");
    expect(await launcher.textContent()).toContain(`Ask ${name}`);
    await setOnDock(page, { accent: "red; } .launcher { display: none" });
    await eventually(colour).toBe(usual);
    expect(await launcher.isVisible()).toBe(true);
  });

  test("forgets one user's answers when it is given another's token, and goes when it has none", async () => {
    const page = await openBare();
    expect(await (await ask(page, "matters for Zenith Pharma")).textContent()).toContain("patent suit");
    await setOnDock(page, { token: (await app().as(USERS.walled)).token });
    await page.getByText("What do you need to know?").waitFor();
    expect(await dockOf(page).textContent()).not.toContain("Zenith");
    await setOnDock(page, { token: null });
    await dockOf(page).waitFor({ state: "detached" });
  });

  test("gets nothing on an origin that is not allowed", async () => {
    const page = await openBare(`http://localhost:${bare.port}`);
    await page.getByRole("button", { name: "Ask Atlas" }).click();
    expect(await dockOf(page).getByRole("alert").textContent()).toContain("could not be reached");
  });
});
