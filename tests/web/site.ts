import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import type { Environment } from "../../src/settings.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";

/** A server on the fixture, with `script` run on it, for the enclosing suite. */
export function useApp(script = "", variables: () => Environment | Promise<Environment> = () => ({})): () => TestApp {
  const db = useDatabase();
  let app: TestApp;
  beforeAll(async () => {
    if (script) await db().asOwner((tx) => tx.script(script));
    app = await startApp(db(), await variables());
  });
  afterAll(() => app?.close());
  return () => app;
}

/** What the fixture lacks. It leaves every balance as it is. */
export const WHOLE_PRACTICE = `
  update invoices set paid_amount = 0 where firm_id = 1 and id = 'i-1';
  insert into payments (firm_id, id, invoice_id, received_on, amount, tds, mode) values
    (1, 'p-1', 'i-1', '2026-06-05', 45000, 5000, 'NEFT');
  insert into time_entries (firm_id, id, matter_id, user_id, date, hours, narrative) values
    (1, 'te-1', 'm-1', 'u-2', '2026-07-06', 2.5, E'Settled the rejoinder\\nCalled the client'),
    (1, 'te-2', 'm-1', 'u-4', '2026-07-07', 5.25, 'Research');
  insert into time_entries_billing (firm_id, id, rate) values (1, 'te-1', 12000), (1, 'te-2', 4000);
  insert into expenses (firm_id, id, matter_id, date, head, amount) values (1, 'e-1', 'm-1', '2026-07-02', 'Court fee', 1500);`;

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: 20_000 });

export const pathOf = (page: Page) => page.url().replace(new URL(page.url()).origin, "");
export const heading = (page: Page) => page.getByRole("heading", { level: 1 }).textContent();
export const dockOf = (page: Page) => page.getByRole("complementary", { name: "Atlas" });
export const lastTurn = (page: Page) => dockOf(page).getByRole("article").last();
export const firstColumn = (page: Page) => page.locator("main tbody tr td:first-child").allTextContents();

export async function settled(page: Page) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await eventually(() => page.locator(".loading, .progress, [aria-busy=true]").count()).toBe(0);
}

/** Does something in the Dock, and gives the turn that it leads to. */
export async function turnAfter(page: Page, act: () => Promise<unknown>) {
  const turns = dockOf(page).getByRole("article");
  const before = await turns.count();
  await act();
  await turns.nth(before).waitFor();
  return turns.nth(before);
}

/** By keyboard alone. */
export async function ask(page: Page, question: string) {
  await page.getByLabel("Your question").waitFor({ state: "attached" });
  return turnAfter(page, async () => {
    await page.keyboard.press("Control+k");
    await page.locator("textarea:focus").waitFor();
    await page.keyboard.insertText(question);
    await page.keyboard.press("Enter");
  });
}

export async function downloaded(page: Page, menuIn: ReturnType<Page["locator"]>, format: string) {
  await menuIn.getByRole("button", { name: "Download" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: format }).click(),
  ]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}
