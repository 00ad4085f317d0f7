import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { useWrites } from "./support.ts";

const { admin, partner, associate, viewer } = USERS;

async function ask(page: Page, message: string) {
  await page.getByLabel("Your question").fill(message);
  await page.keyboard.press("Enter");
}
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const row = (page: Page, text: string) => page.getByRole("main").getByRole("row").filter({ hasText: text });

async function save(page: Page, values: Record<string, string>) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.locator("button[type=submit]").click();
}

async function goBack(page: Page) {
  await page.getByRole("dialog").getByText("Saved.").waitFor();
  await button(page, "Back to the page").click();
}

describeInBrowser("writing in the browser", (open) => {
  const { app, query, tool } = useWrites(useDatabase());

  test("goes from the question to the confirmed row on its page, and back by undo", async () => {
    const page = await open(app(), partner, "/matters/m-1");
    await ask(page, "ask Sana to collect the <b>stamped</b> order in this matter by Friday");
    await page.getByRole("button", { name: /Sana Pillai/ }).click();
    const card = page.getByRole("region", { name: "Add a task" });
    await card.getByText("17 Jul 2026").waitFor();
    expect(await card.textContent()).toContain("IN-2025-0001 · Acme Corp v. Bolt Freight");
    expect(await query("select from tasks where created_in_atlas")).toEqual([]);
    expect(await seriousViolations(page)).toEqual([]);

    await button(page, "Confirm").dblclick();
    const added = row(page, "collect the <b>stamped</b> order");
    expect(await added.textContent()).toMatch(/Sana Pillai.*17 Jul 2026/);
    expect(await query("select from tasks where created_in_atlas")).toHaveLength(1);

    await page.reload();
    await card.getByText("Saved.").waitFor();
    await button(page, "Undo").click();
    await added.waitFor({ state: "detached" });
    expect(await query("select status from proposals")).toEqual([{ status: "undone" }]);
  });

  test("keeps a small firm's diary by forms", async () => {
    const page = await open(app(), associate, "/clients");
    await button(page, "Add a client").click();
    expect(await seriousViolations(page)).toEqual([]);
    await save(page, { Name: "Nilgiri Tea", City: "Ooty" });
    await page.getByRole("dialog").getByRole("link", { name: "Nilgiri Tea" }).click();

    await button(page, "Add a matter").click();
    await save(page, { Number: "IN-2025-0001", Title: "Nilgiri Tea v. Kurinji", Court: "Madras High Court" });
    await page.getByRole("alert").getByText("already belongs to Acme").waitFor();
    await save(page, { Number: "IN-2026-0012" });
    await page
      .getByRole("dialog")
      .getByRole("link", { name: /Kurinji/ })
      .click();

    await button(page, "Add a hearing").click();
    await save(page, { Date: "2026-07-15", Time: "11:00" });
    await page.getByText("Sana Pillai is already in Bombay High Court that day").waitFor();
    expect(await query("select from hearings where created_in_atlas")).toEqual([]);
    await button(page, "Confirm").click();
    await goBack(page);

    await row(page, "15 Jul 2026").getByRole("button").click();
    await page.getByRole("menuitem", { name: "Record an outcome" }).click();
    await save(page, { "Next date": "2026-08-12" });
    await goBack(page);
    await row(page, "12 Aug 2026").waitFor();
    expect(await row(page, "15 Jul 2026").textContent()).toMatch(/adjourned/i);

    await button(page, "Change").click();
    await page.getByRole("menuitem", { name: "Correct a matter" }).click();
    await query("update matters set court = 'NCLT Chennai' where number = 'IN-2026-0012'");
    await save(page, { "Case number": "CS/12/2026" });
    await goBack(page);
    expect(await query("select court, case_number from matters where number = 'IN-2026-0012'")).toEqual([
      { court: "NCLT Chennai", case_number: "CS/12/2026" },
    ]);
  });

  test("saves a form once when the reply to its confirmation is lost", async () => {
    const page = await open(app(), partner, "/tasks", PHONE);
    await page.route("**/confirm", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, "Add a task").click();
    await page.getByLabel("Find a matter").fill("tax appeal");
    await page.getByRole("option", { name: /Bolt Freight/ }).waitFor({ state: "detached" });
    await page.getByRole("dialog").getByLabel("Matter", { exact: true }).selectOption("m-5");
    await save(page, { Task: "Number the pages" });
    await page.getByRole("alert").getByText("could not be reached").waitFor();
    await save(page, {});
    await goBack(page);
    expect(await query("select matter_id from tasks where title = 'Number the pages'")).toEqual([{ matter_id: "m-5" }]);
  });

  test("offers no form to someone who may not write", async () => {
    const page = await open(app(), viewer, "/matters/m-1");
    await row(page, "File rejoinder").waitFor();
    expect(await page.getByRole("button", { name: /^(Add a|Change)/ }).count()).toBe(0);
  });

  test("confirms on its own page a proposal that was made elsewhere, for its asker alone", async () => {
    const { result } = await tool(partner, { operation: "complete_task", task_id: "certified copies" });
    await (await open(app(), admin, `/proposals/${result.id}`)).getByText("There is no such proposal").waitFor();
    const page = await open(app(), partner, `/proposals/${result.id}`, PHONE);
    await button(page, "Confirm").click();
    await page.getByText("Saved.").waitFor();
    expect(await query("select status from tasks where id = 't-2'")).toEqual([{ status: "done" }]);
  });

  test("takes a thumbs-down, and shows the admin the log", async () => {
    const page = await open(app(), admin, "/admin/audit");
    await ask(page, "how many open matters for Acme Corp");
    await button(page, "Wrong or unhelpful").click();
    await page.getByLabel("What did you expect?").fill("Count the lease too");
    await button(page, "Add").click();
    await page.getByLabel("What did you expect?").waitFor({ state: "detached" });
    expect(await query("select comment from feedback")).toEqual([{ comment: "Count the lease too" }]);

    await page.getByLabel("Action").selectOption("tool");
    expect(await row(page, "Open matters for Acme Corp").textContent()).toMatch(
      /Meera Iyer.*m-1, m-2.*executed.*builtin/,
    );
    expect(await seriousViolations(page)).toEqual([]);
  });
});
