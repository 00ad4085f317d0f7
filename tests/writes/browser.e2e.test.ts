import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations, signIn } from "../web/browser.ts";
import { OWN, useWrites } from "./support.ts";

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
  const { app, query, tool, declare } = useWrites(useDatabase());

  test("goes from the question to the confirmed row on its page, and back by undo", async () => {
    const page = await open(app(), partner, "/matters/m-1");
    await ask(page, "ask Sana to collect the <b>stamped</b> order in this matter by Friday");
    await page.getByRole("button", { name: /Sana Pillai/ }).click();
    const card = page.getByRole("region", { name: "Add a task" });
    await card.getByText("17 Jul 2026").waitFor();
    expect(await card.textContent()).toContain("IN-2025-0001 · Acme Corp v. Bolt Freight");
    expect(await query("select from tasks where created_in_atlas")).toEqual([]);
    expect(await seriousViolations(page)).toEqual([]);

    await button(page, "Edit").click();
    await card.getByLabel("Due").fill("2026-07-20");
    await page.reload();
    await button(page, "Update the card").dblclick();
    await button(page, "Confirm").dblclick();
    const added = row(page, "collect the <b>stamped</b> order");
    expect(await added.textContent()).toMatch(/Sana Pillai.*20 Jul 2026/);
    expect(await query("select from tasks where created_in_atlas")).toHaveLength(1);

    await page.reload();
    await card.getByText("Saved.").waitFor();
    await button(page, "Undo").click();
    await added.waitFor({ state: "detached" });
    expect(await query("select status from proposals order by 1")).toEqual([
      { status: "cancelled" },
      { status: "undone" },
    ]);
  });

  test("keeps a small firm's diary by forms", async () => {
    const page = await open(app(), associate, "/clients");
    await button(page, "Add a client").click();
    expect(await seriousViolations(page)).toEqual([]);
    await save(page, { Name: "Nilgiri Tea", City: "Ooty" });
    await page.getByRole("dialog").getByRole("link", { name: "Nilgiri Tea" }).click();

    await button(page, "Add a matter").click();
    await save(page, { Number: "IN-2025-0001", Title: "Nilgiri Tea v. Kurinji", Court: "Madras High Court" });
    await page.locator(".field-error").getByText("already belongs to Acme").waitFor();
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
    await page.getByRole("menuitem", { name: "Correct" }).click();
    await page.getByLabel("Case number").waitFor();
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
    await page.getByRole("dialog").getByLabel("Matter", { exact: true }).selectOption("m-5");
    await save(page, { Task: "Number the pages" });
    await page.getByRole("alert").getByText("could not be reached").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Add a task").click();
    await save(page, {});
    await goBack(page);
    expect(await query("select matter_id from tasks where title = 'Number the pages'")).toEqual([{ matter_id: "m-5" }]);
  });

  test("corrects and removes a record of the firm's own, and undoes both from its history", async () => {
    await declare(OWN);
    const page = await open(app(), partner, "/own_copies");
    const dialog = page.getByRole("dialog");
    const choose = async (name: string) => {
      await button(page, "Change").click();
      await page.getByRole("menuitem", { name }).click();
    };
    await button(page, "Add a certified copy").click();
    await save(page, { Paper: "Decree", Fee: "15,00" });
    await dialog.getByText("This is needed.").waitFor();
    expect(await dialog.locator(".field:has(.field-error) label").allTextContents()).toEqual(["Matter", "Fee"]);
    expect(await seriousViolations(page)).toEqual([]);
    await dialog.getByLabel("Matter").selectOption("m-2");
    await dialog.getByLabel("Fee").fill("₹1,500.50");
    expect(await dialog.locator(".field-error").count()).toBe(0);
    await button(page, "Save").dblclick();
    await goBack(page);
    const fees = () => query("select own ->> 'own_fee' as fee from own_records_billing");
    expect(await fees()).toEqual([{ fee: "1500.50" }]);

    await row(page, "Decree").getByRole("link", { name: "Decree" }).click();
    await choose("Correct");
    await save(page, { Fee: "15,00,000" });
    await goBack(page);
    await choose("Remove");
    await button(page, "Remove").click();
    await dialog.getByText("Removed.").waitFor();
    await button(page, "Back to the page").click();
    await page.waitForURL("**/matters/m-2");
    expect(await fees()).toEqual([]);

    const history = page.getByRole("region", { name: "History" }).getByRole("listitem");
    for (const text of ["Vikram Nair removed the certified copy “Decree”", /changed.*₹1,500.50.*₹15,00,000/]) {
      await history.filter({ hasText: text }).getByRole("button", { name: "Undo…" }).click();
      await button(page, "Undo").click();
      await dialog.getByText("Undone.").waitFor();
      await button(page, "Back to the page").click();
    }
    expect(await fees()).toEqual([{ fee: "1500.50" }]);
    expect(await seriousViolations(page)).toEqual([]);
    await choose("Remove");
    await dialog.getByText("Close it instead.").waitFor();
  });

  test("keeps a typed note through Escape and an expired session, for its writer alone", async () => {
    const page = await open(app(), associate, "/notes");
    const text = "Client rang.\n\nWill pay on Friday.";
    const reopened = async () => {
      await button(page, "Add a note").click();
      return page.getByRole("dialog").getByLabel("Note", { exact: true });
    };
    const signInAs = async (user) => {
      await signIn(page, app(), user);
      await page.reload();
    };
    await (await reopened()).fill(text);
    await page.getByRole("dialog").getByLabel("Matter").selectOption("m-3");
    await page.keyboard.press("Escape");
    expect(await (await reopened()).inputValue()).toBe(text);

    await query("delete from credentials where kind = 'session'");
    await save(page, {});
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await signInAs(associate);
    await reopened();
    await save(page, {});
    await goBack(page);
    expect(await row(page, "Client rang").innerText()).toContain(text);

    await (await reopened()).fill("For her eyes only");
    await signInAs(partner);
    expect(await (await reopened()).inputValue()).toBe("");
    expect(await page.evaluate("JSON.stringify(sessionStorage)")).not.toContain("her eyes");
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
      /Meera Iyer.*Bolt Freight.*trademark.*executed.*builtin/,
    );
    expect(await seriousViolations(page)).toEqual([]);
  });

  test("confirms a card about two matters, and then one that takes it back", async () => {
    const propose = async (...changes) =>
      `/proposals/${(await tool(partner, { changes }, "propose_changes")).result.id}`;
    const task = (matter_id: string) => ({
      action: "add",
      record: "tasks",
      values: { matter_id, title: "Index the brief", due_from: "next_hearing" },
    });
    const kept = () => query("select from tasks where title = 'Index the brief'");
    const page = await open(app(), partner, await propose(task("m-2"), task("m-5")));
    await page.getByText("New task · IN-2026-0005").waitFor();
    await page.getByText("Due on the day of the next hearing, 21 Jul 2026.").waitFor();
    await button(page, "Confirm").click();
    await page.getByText("Saved.", { exact: true }).waitFor();
    expect(await kept()).toHaveLength(2);

    await page.goto(app().url + (await propose({ action: "undo" })));
    await button(page, "Confirm").click();
    await page.getByText("Saved.", { exact: true }).waitFor();
    expect(await button(page, "Undo").count()).toBe(0);
    expect(await kept()).toEqual([]);
  });
});
