import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, seriousViolations } from "../web/browser.ts";
import { useApp } from "../web/site.ts";

describeInBrowser("duplicates", (open) => {
  const app = useApp();

  test("are answered in the preview, decided later, and merged by hand", async () => {
    const page = await open(app(), USERS.admin, "/admin/import");
    const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
    const buffer = Buffer.from("Name\nAcme Corp Ltd\nZenith Pharma\nLotus Hotel\n");
    await page.locator("input[type=file]").setInputFiles({ name: "clients.csv", mimeType: "text/csv", buffer });
    await press(/^Same: Acme Corp Ltd/);
    await page.getByText("your decision").waitFor();
    await press("Import");
    await page.getByText("The import is complete").waitFor();

    await page.getByRole("link", { name: "Duplicates" }).click();
    await page.getByText("Same barriers for now").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await press(/^Different: Lotus Hotel/);
    await press("Keep them apart");
    await press(/^Same: Zenith Pharma/);
    await page.getByText("This cannot be undone").waitFor();
    await press("Merge");
    await page.getByText("None that you can see").waitFor();

    await press("Merge two records");
    await page
      .getByRole("group", { name: "The one to keep" })
      .getByLabel(/^Sharma & Co/)
      .check();
    await page
      .getByRole("group", { name: "The one to merge into it" })
      .getByLabel(/^Zenith Pharma/)
      .check();
    await press("Next");
    await page.getByText("No longer able to see it: Sana Qureshi.").waitFor();
    await press("Merge");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    const { body } = await (await app().as(USERS.admin)).get("/v1/admin/clients");
    expect(body.matches.map(({ label }) => label.split(" · ")[0])).toEqual([
      "Acme Corp Ltd",
      "Lotus Hotel",
      "Lotus Hotels Pvt Ltd",
      "R. Sharma (individual)",
      "Sharma & Co",
    ]);
  });
});
