import { expect, onTestFinished, test } from "vitest";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { createBroker } from "../../src/broker/broker.ts";
import { LAW } from "../../src/practice/practice.ts";
import { startApp } from "../support/app.ts";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "./browser.ts";
import {
  ask,
  dockOf,
  downloaded,
  eventually,
  firstColumn,
  heading,
  lastTurn,
  pathOf,
  settled,
  turnAfter,
  useApp,
} from "./site.ts";

const HOSTILE = "<img src=x onerror=alert(1)> ![a](/a.png) [b](/b) **c** www.example.com me@example.com";

describeInBrowser("the Dock", (open) => {
  const app = useApp(`insert into matters (firm_id, id, number, title, client_id, status)
    values (1, 'm-x', 'IN-X', '${HOSTILE}', 'cl-404', 'open')`);

  test("counts Acme's matters, and links to each, to all, and to a file of them", async () => {
    const page = await open(app(), USERS.partner, "/");
    const turn = await ask(page, "how many matters for Acme Corp?");
    expect(await turn.textContent()).toContain("Acme Corp has 4 matters.");
    expect(await turn.getByRole("listitem").count()).toBe(4);
    expect((await downloaded(page, turn, "CSV")).text.match(/^IN-/gm)).toHaveLength(4);
    await turn.getByRole("link", { name: "Show all 4" }).click();
    await eventually(() => firstColumn(page)).toHaveLength(4);
    expect(pathOf(page)).toBe("/matters?client_id=cl-100");
    await turn.getByRole("link", { name: "Acme Corp warehouse lease" }).click();
    await eventually(() => heading(page)).toBe("Acme Corp warehouse lease");
  });

  test("asks which Sharma, and takes a click or typed words", async () => {
    const page = await open(app(), USERS.partner, "/");
    const question = await ask(page, "how many matters for Sharma?");
    const choices = question.getByRole("button", { name: /Sharma/ });
    expect(await choices.allTextContents()).toEqual(["R. Sharma (individual) · Delhi", "Sharma & Co · Mumbai"]);
    expect(await (await turnAfter(page, () => choices.last().click())).textContent()).toContain(
      "Sharma & Co has 2 matters.",
    );
    expect(await choices.last().isDisabled()).toBe(true);

    await page.getByRole("button", { name: "New conversation" }).click();
    await ask(page, "how many matters for Sharma?");
    expect(await (await ask(page, "the individual")).textContent()).toContain("R. Sharma has 1 matter.");
  });

  test("goes to a page, and knows the page it is on", async () => {
    const page = await open(app(), USERS.partner, "/");
    await ask(page, "open IN-2025-0002");
    await eventually(() => heading(page)).toBe("Acme Corp trademark opposition");
    expect(pathOf(page)).toBe("/matters/m-2");
    expect(await (await ask(page, "open tasks in this matter")).textContent()).toContain("Draft counter-statement");
  });

  test("narrows the list on screen, and Back undoes it", async () => {
    const page = await open(app(), USERS.partner, "/matters?client_id=cl-100");
    await ask(page, "only the closed ones");
    await eventually(() => firstColumn(page)).toEqual(["IN-2024-0004"]);
    await page.goBack();
    await eventually(() => firstColumn(page)).toHaveLength(4);
    expect(pathOf(page)).toBe("/matters?client_id=cl-100");
  });

  test("answers a walled user as if the client did not exist", async () => {
    const page = await open(app(), USERS.walled, "/");
    const answerFor = async (name: string) =>
      (await (await ask(page, `how many matters for ${name}?`)).innerText()).replaceAll(name, "NAME");
    const hidden = await answerFor("Zenith Pharma");
    expect(hidden).toContain("I found no client matching");
    expect(hidden).toBe(await answerFor("Quasar Mining"));
  });

  test("shows its reading as chips to ask again without, and a grouped answer as bars that lead to records", async () => {
    const page = await open(app(), USERS.partner, "/");
    const turn = await ask(page, "how many closed matters for Acme Corp?");
    const wider = await turnAfter(page, () => turn.getByRole("button", { name: "Remove: For Acme Corp" }).click());
    expect(await wider.textContent()).toContain("There are 2 closed matters.");
    expect(await wider.getByRole("group").locator(".chip").allTextContents()).toEqual(["Matters", "Closed"]);

    await page.getByRole("button", { name: "New conversation" }).click();
    const bars = (await ask(page, "Acme Corp matters by status"))
      .getByRole("list", { name: "Chart" })
      .getByRole("listitem");
    expect(await bars.allTextContents()).toEqual(["open2", "closed1", "on hold1"]);
    const widths = await bars.locator(".bar").evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().width));
    expect(widths[0] / widths[1]).toBeCloseTo(2);
    await bars.getByRole("link", { name: "open" }).click();
    await eventually(() => firstColumn(page)).toEqual(["IN-2025-0001", "IN-2025-0002"]);
  });

  test("draws each section of a briefing from its read", async () => {
    const page = await open(app(), USERS.partner, "/matters/m-1");
    const turn = await turnAfter(page, () => page.getByRole("button", { name: "Catch me up on this matter" }).click());
    expect(await turn.getByRole("listitem").filter({ hasText: "File rejoinder" }).getByRole("link").count()).toBe(2);
    expect(await turn.getByRole("table").count()).toBe(0);
  });

  test("shows a record's text as text", async () => {
    const page = await open(app(), USERS.partner, "/matters/m-x");
    expect(await heading(page)).toBe(HOSTILE);
    const turn = await ask(page, "where am I?");
    expect(await turn.textContent()).toContain(HOSTILE);
    expect(await turn.locator("a, img, strong").count()).toBe(0);
  });

  test("shows progress and no answer until the turn is over, then marks the model's words", async () => {
    const { db, now } = app().services;
    const parser = brainFromSettings({}, app().services.log);
    let finish = () => {};
    const held = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const brain = async (context) => {
      const turn = await parser(context);
      return turn.is_terminal ? held.then(() => ({ ...turn, model_text: "Acme Corp has **4** matters." })) : turn;
    };
    const slow = await startApp(db, {}, { broker: createBroker({ practice: LAW, db, brain, now }) });
    onTestFinished(() => {
      finish();
      return slow.close();
    });
    const page = await open(slow, USERS.partner, "/");
    await page.getByLabel("Your question").fill("how many matters for Acme Corp?");
    await page.keyboard.press("Enter");
    await dockOf(page).getByText("Checking the records…").waitFor();
    expect(await dockOf(page).textContent()).not.toContain("4");
    finish();
    expect(await lastTurn(page).getByRole("figure").textContent()).toMatch(
      /^In the model's words.*has \*\*4\*\* matters\.$/,
    );
  });

  test("keeps what was typed when a request fails, and tries again", async () => {
    const page = await open(app(), USERS.partner, "/");
    await page.route("**/v1/dock/turns", (route) => route.abort(), { times: 1 });
    const input = page.getByLabel("Your question");
    await input.fill("how many clients?");
    await input.press("Enter");
    expect(await dockOf(page).getByRole("alert").textContent()).toContain("could not be reached");
    expect(await input.inputValue()).toBe("how many clients?");
    const turn = await turnAfter(page, () => page.getByRole("button", { name: "Try again" }).click());
    expect(await turn.textContent()).toContain("There are 5 clients.");
    expect(await input.inputValue()).toBe("");
  });

  test("outlives a reload, and reopens and deletes earlier conversations", async () => {
    const page = await open(app(), USERS.viewer, "/");
    await ask(page, "how many clients?");
    await page.reload();
    expect(await lastTurn(page).textContent()).toContain("There are 5 clients.");
    await page.getByRole("button", { name: "New conversation" }).click();
    await ask(page, "show matters");

    const earlier = page.getByRole("button", { name: "Earlier conversations" });
    await earlier.click();
    await page.getByRole("button", { name: /^how many clients/ }).click();
    expect(await lastTurn(page).textContent()).toContain("There are 5 clients.");
    await earlier.click();
    await page.getByRole("button", { name: "Delete “how many clients?”" }).click();
    await page.getByRole("button", { name: "Delete", exact: true }).click();
    await eventually(() => dockOf(page).getByRole("listitem").allTextContents()).toEqual([
      expect.stringMatching(/^show matters/),
    ]);
    await earlier.click();
    expect(await dockOf(page).getByRole("article").count()).toBe(0);
  });

  test("says that a long conversation has earlier questions, and shows them when asked", async () => {
    const client = await app().as(USERS.accounts);
    const { conversation_id } = (await client.ask("how many clients?")).body;
    const query = { record: "matters", filters: [], measure: "count" };
    for (let turn = 0; turn < 30; turn++) await client.post("/v1/dock/turns", { query, conversation_id });
    const page = await open(app(), USERS.accounts, "/", PHONE);
    await page.getByRole("button", { name: /^Ask Atlas/ }).click();
    await page.getByRole("button", { name: "Earlier conversations" }).click();
    await page.getByRole("button", { name: /^how many clients/ }).click();
    await dockOf(page).getByText("1 earlier question").waitFor();
    const more = page.getByRole("button", { name: "Show earlier" });
    await more.click();
    await more.waitFor({ state: "detached" });
    const turns = dockOf(page).getByRole("article");
    expect(await turns.count()).toBe(31);
    expect(await turns.first().textContent()).toContain("There are 5 clients.");
    expect((await turns.first().boundingBox()).y).toBeGreaterThan(0);
  });

  test("closes with Escape and gives the focus back", async () => {
    const page = await open(app(), USERS.partner, "/matters");
    await page.getByRole("searchbox").focus();
    await ask(page, "how many clients?");
    await page.keyboard.press("Escape");
    await dockOf(page).waitFor({ state: "hidden" });
    await page.locator("input[type=search]:focus").waitFor();
  });

  test("covers a phone's screen until it navigates, and passes axe in light and dark", async () => {
    const page = await open(app(), USERS.partner, "/", PHONE);
    await settled(page);
    await page.getByRole("button", { name: "Ask Atlas" }).click();
    for (const question of ["overdue tasks", "outstanding by client", "matters for Sharma"]) await ask(page, question);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousViolations(page), colorScheme).toEqual([]);
    }
    await dockOf(page).getByRole("link", { name: "Zenith Pharma Ltd" }).click();
    await dockOf(page).waitFor({ state: "hidden" });
    await eventually(() => heading(page)).toBe("Invoices");
  });
});
