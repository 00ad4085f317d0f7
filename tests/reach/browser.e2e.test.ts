import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "../web/browser.ts";
import { ask, dockOf, eventually, lastTurn, turnAfter, useApp } from "../web/site.ts";

const MISS = {
  action: "refuse",
  refusal: {
    reason: "not_understood",
    offers: [{ measure: "count" }, { show: ["court"] }].map((more) => ({
      name: "query_matters",
      plane: "server",
      params: { client_id: "Acme Corp", ...more },
    })),
  },
};
const CONVERSATION = "00000000-0000-4000-8000-000000000001";

describeInBrowser("a miss costs one click", (open) => {
  const app = useApp(`
    insert into conversations (firm_id, id, user_id, title) values (1, '${CONVERSATION}', 'u-4', 'Acme Corp whatsits');
    insert into turns (firm_id, id, conversation_id, user_id, message, kind, planner, plan)
    values (1, gen_random_uuid(), '${CONVERSATION}', 'u-4', 'Acme Corp whatsits', 'refuse', 'builtin', '${JSON.stringify(MISS)}')`);

  test("on a phone, offers and completions take a touch", async () => {
    const page = await open(app(), USERS.associate, "/", PHONE);
    await page.getByRole("button", { name: "Ask Atlas" }).tap();
    await page.getByRole("button", { name: "Earlier conversations" }).tap();
    await page.getByRole("button", { name: /^Acme Corp whatsits/ }).tap();
    const offers = dockOf(page).getByRole("button", { name: /for “Acme Corp”/ });
    await offers.first().waitFor();
    await page.getByLabel("Your question").fill("matters for sha");
    await page.getByRole("option", { name: /^Sharma & Co · Mumbai/ }).tap();
    expect(await page.locator("textarea:focus").inputValue()).toBe("matters for Sharma & Co ");
    expect(await (await turnAfter(page, () => offers.first().tap())).textContent()).toContain(
      "Acme Corp has 4 matters.",
    );
    expect(await offers.last().isEnabled()).toBe(true);
  });

  test("a missed question is sent, saved by an admin, then completed and answered", async () => {
    const page = await open(app(), USERS.partner, "/");
    const miss = await ask(page, "zxqv wibble");
    await miss.getByRole("button", { name: "Send to the admins" }).click();
    expect(await miss.textContent()).toContain("admins will read the words of this question");
    await miss.getByRole("button", { name: "Send it" }).click();
    await miss.getByRole("button", { name: "Take it back" }).waitFor();

    const admin = await open(app(), USERS.admin, "/admin/teaching");
    await admin.getByRole("button", { name: "Teach a word" }).click();
    await admin.getByLabel("Word or phrase").fill("the big fish");
    await admin.getByLabel("Means").fill("Acme Corp");
    await admin.getByRole("button", { name: "Save", exact: true }).click();
    await admin.getByRole("button", { name: "Manage the big fish" }).waitFor();
    await admin.getByRole("button", { name: "Deal with “zxqv wibble”" }).click();
    await admin.getByRole("menuitem", { name: "Save a question" }).click();
    await admin.getByLabel("Title").fill("Biggest catch");
    await admin.getByLabel("Means").fill("how many matters for the big fish?");
    await admin.getByRole("button", { name: "Ask it" }).click();
    expect(await admin.getByRole("region", { name: "Atlas's reply" }).textContent()).toContain("has 4 matters");
    expect(await seriousViolations(admin)).toEqual([]);
    await admin.getByRole("button", { name: "Save", exact: true }).click();
    await admin.getByRole("button", { name: "Manage Biggest catch" }).waitFor();
    await eventually(() => admin.getByRole("button", { name: /^Deal with/ }).count()).toBe(0);

    const box = page.getByLabel("Your question");
    await box.fill("zxq");
    await page.getByRole("listbox").waitFor();
    await box.press("Escape");
    expect([await page.getByRole("listbox").count(), await box.isVisible()]).toEqual([0, true]);
    await box.press("v");
    await page.getByRole("option", { name: /Biggest catch/ }).waitFor();
    await box.press("ArrowDown");
    expect(await seriousViolations(page)).toEqual([]);
    await box.press("Enter");
    expect(await box.inputValue()).toBe("Biggest catch");
    await turnAfter(page, () => box.press("Enter"));
    expect(await lastTurn(page).textContent()).toMatch(
      /took that as “how many matters for Acme Corp\?”.*has 4 matters/s,
    );
  });
});
