import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/log.ts";
import { DailyBackups, prefixOf } from "../../src/store/backups/daily.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { describeInBrowser, seriousViolations } from "../web/browser.ts";
import { useApp } from "../web/site.ts";

describeInBrowser("backups", (open) => {
  const app = useApp();

  test("an admin sees the last good one, in the firm's time, and that the latest try failed", async () => {
    const { path: directory, remove } = scratchFolder();
    onTestFinished(remove);
    const folder = join(directory, "backups");
    mkdirSync(folder);
    for (const day of ["12", "13"])
      writeFileSync(join(folder, `${prefixOf(directory)}2026-07-${day}T203000Z.tar.gz`), "");
    const { services } = app();
    // A request's database may not act as the owner, so this try fails.
    services.backups = new DailyBackups(services.db, { directory, folder, kept: 7 }, createLog("silent"));
    await services.backups.takeIfDue(new Date("2026-07-15T20:30:00Z"));

    const page = await open(app(), USERS.admin, "/admin/people");
    await page.getByRole("link", { name: "Backups" }).click();
    await page.getByText("The last good backup is of 14 Jul 2026, 02:00.").waitFor();
    expect(await page.getByRole("alert").textContent()).toContain("The backup of 16 Jul 2026, 02:00 failed.");
    expect(await page.getByText(/^atlas-.*gz$/).count()).toBe(2);
    expect(await seriousViolations(page)).toEqual([]);
  });
});
