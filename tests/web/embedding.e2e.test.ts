import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { USERS } from "../support/fixture.ts";
import { freePort } from "../support/network.ts";
import { describeInBrowser, seriousViolations } from "./browser.ts";
import { ask, dockOf, downloaded, eventually, pathOf, useApp } from "./site.ts";

describeInBrowser("the Dock in the example host, on a second origin", (open) => {
  let allowedPort: number;
  const app = useApp("", async () => {
    allowedPort = await freePort();
    return { ATLAS_ALLOWED_ORIGINS: `http://127.0.0.1:${allowedPort}` };
  });

  async function openHost(port: number, path: string) {
    const env = { ATLAS_URL: app().url, ATLAS_TOKEN: (await app().as(USERS.partner)).token, PORT: String(port) };
    const host = spawn(process.execPath, [packagePath("examples/host/server.mjs")], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(async () => void (host.kill() && (await once(host, "exit"))));
    await once(host.stdout, "data");
    return open(app(), null, `http://127.0.0.1:${port}${path}`);
  }

  test("answers about the host's page, downloads, and leaves navigation to the host", async () => {
    const page = await openHost(allowedPort, "/clients/cl-100");
    const turn = await ask(page, "how many matters for this client?");
    expect(await turn.textContent()).toContain("Acme Corp has 4 matters.");
    expect(await seriousViolations(page)).toEqual([]);
    expect((await downloaded(page, turn, "Excel")).name).toBe("matters-2026-07-15.xlsx");

    await turn.getByRole("link", { name: "Acme Corp warehouse lease" }).click();
    await eventually(() => page.locator("#path").textContent()).toBe("/matters/m-3");
    await ask(page, "show invoices");
    await eventually(() => pathOf(page)).toBe("/invoices");
  });

  test("forgets one user's answers when it is given another's token, and goes when it has none", async () => {
    const page = await openHost(allowedPort, "/");
    expect(await (await ask(page, "matters for Zenith Pharma")).textContent()).toContain("patent suit");
    const setToken = (token?: string) =>
      page.locator("atlas-dock").evaluate((dock, value) => void Object.assign(dock, { token: value }), token);
    await setToken((await app().as(USERS.walled)).token);
    await page.getByText("What do you need to know?").waitFor();
    expect(await dockOf(page).textContent()).not.toContain("Zenith");
    await setToken(undefined);
    await dockOf(page).waitFor({ state: "detached" });
  });

  test("gets nothing on an origin that is not allowed", async () => {
    const page = await openHost(await freePort(), "/");
    await page.getByRole("button", { name: "Ask Atlas" }).click();
    expect(await dockOf(page).getByRole("alert").textContent()).toContain("could not be reached");
  });
});
