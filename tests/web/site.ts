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

export const A_DOCUMENT = "insert into documents (firm_id, id, matter_id, title) values (1, 'd-1', 'm-1', 'Plaint');";

export const eventually = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: 20_000 });

export const pathOf = (page: Page) => page.url().replace(new URL(page.url()).origin, "");
export const heading = (page: Page) => page.getByRole("heading", { level: 1 }).textContent();
export const dockOf = (page: Page) => page.getByRole("complementary", { name: /Atlas|Casebook/ });
export const lastTurn = (page: Page) => dockOf(page).getByRole("article").last();
export const firstColumn = (page: Page) => page.locator("main tbody tr td:first-child").allTextContents();

export async function settled(page: Page) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await eventually(() => page.locator(".loading, .progress, [aria-busy=true]").count()).toBe(0);
}

/** Goes to a page with another title as a link would, without loading the app again. */
export async function visit(page: Page, path: string) {
  await settled(page);
  const left = await page.title();
  await page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
  await eventually(() => page.title()).not.toBe(left);
  await settled(page);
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

const UNSET = { words: [], headings: [], hidden: false };
const ownField = (record: string, label: string, type: string) => ({
  ...UNSET,
  record,
  label,
  type,
  guarded: type === "money",
  name: `own_${label.toLowerCase().replaceAll(" ", "_")}`,
});
const ownType = (name: string, label: string, singular: string) => ({
  ...UNSET,
  name,
  label,
  singular,
  parent: "matters",
});
const OWN = {
  types: [
    ownType("own_copies", "Certified copies", "certified copy"),
    ...Array.from({ length: 28 }, (_, n) => ownType(`own_register_${n}`, `Register ${n + 1}`, "entry")),
  ],
  fields: [
    ownField("matters", "Claim amount", "money"),
    ownField("matters", "Almirah", "category"),
    ownField("matters", "Court", "text"),
    ownField("matters", "Fee agreed", "text"),
    ownField("own_copies", "Copy of", "text"),
    ownField("own_copies", "Pages", "number"),
    ownField("own_copies", "Collected", "yes_no"),
  ],
};

/** Fields and many record types of the first firm's own, and a task with no matter. */
export const FIRMS_OWN = `
  insert into own_schemas values (1, '${JSON.stringify(OWN)}');
  update matters set own = '{"own_almirah": "Steel cupboard", "own_court": "Hall 4", "own_fee_agreed": "Rs 75,000"}'
    where firm_id = 1 and id = 'm-1';
  update matters set own = '{"own_almirah": "Loft", "own_fee_agreed": "to be settled"}' where firm_id = 1 and id = 'm-2';
  insert into matters_billing (firm_id, id, own) values
    (1, 'm-1', '{"own_claim_amount": "6650000.00"}'), (1, 'm-2', '{"own_claim_amount": "500000.00"}');
  insert into own_records (firm_id, type, id, matter_id, own) values
    (1, 'own_copies', 'c-1', 'm-1', '{"own_copy_of": "Decree", "own_pages": "27", "own_collected": "true"}'),
    (1, 'own_copies', 'c-2', 'm-1', '{"own_pages": "18"}');
  insert into tasks (firm_id, id, title, assignee_id, author_id, due_on) values
    (1, 't-own', 'Renew bar membership', 'u-2', 'u-2', '2026-07-30');`;
