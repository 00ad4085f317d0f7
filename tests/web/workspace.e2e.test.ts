import { expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { describeInBrowser, PHONE, seriousViolations } from "./browser.ts";
import {
  downloaded,
  eventually,
  FIRMS_OWN,
  firstColumn,
  heading,
  pathOf,
  settled,
  useApp,
  visit,
  WHOLE_PRACTICE,
} from "./site.ts";

const MORE_RECORDS = `
  update hearings set court_hall = '24', item_no = '17' where id = 'h-1';
  insert into hearings (firm_id, id, matter_id, date, purpose)
    select 1, 'many-' || n, 'm-4', '2020-01-01', 'Mention' from generate_series(1, 230) n;
  insert into notes (firm_id, id, matter_id, written_on, body) values (1, 'n-long', 'm-1', '2026-01-01', repeat('x', 300));`;

describeInBrowser("the workspace", (open) => {
  const app = useApp(MORE_RECORDS + WHOLE_PRACTICE + FIRMS_OWN);

  test("home has what needs attention, today's cause list and, for those who may see them, the dues", async () => {
    const partner = await open(app(), USERS.partner, "/");
    await settled(partner);
    const panel = (name: string) => partner.getByRole("region", { name }).textContent();
    expect(await panel("Today's cause list")).toMatch(/2 hearings.*10:30Acme Corp v. Bolt Freight.*15:00Lotus/);
    expect(await panel("Needs attention")).toContain("Collect certified copies");
    expect(await panel("Dues")).toContain("Outstanding₹8,45,000.50");

    const walled = await open(app(), USERS.walled, "/");
    await settled(walled);
    expect(await walled.locator("body").textContent()).toContain("File rejoinder");
    expect(await walled.locator("body").textContent()).not.toMatch(/Lotus|Dues|Invoices|Outstanding/);
  });

  test("filters, order and page are kept in the address", async () => {
    const page = await open(app(), USERS.partner, "/matters");
    await page.getByRole("button", { name: "Closed", exact: true }).click();
    await eventually(() => firstColumn(page)).toEqual(["IN-2024-0004", "IN-2025-0011"]);
    await page.getByRole("button", { name: "Number" }).click();
    await eventually(() => pathOf(page)).toBe("/matters?status=closed&sort=-number");
    await page.reload();
    await eventually(() => firstColumn(page)).toEqual(["IN-2025-0011", "IN-2024-0004"]);

    await page.getByRole("button", { name: "Add filter" }).click();
    await page.getByLabel("Field").selectOption("court");
    await page.getByLabel("Bombay High Court").check();
    await page.getByRole("button", { name: "Apply" }).click();
    await eventually(() => firstColumn(page)).toEqual(["IN-2024-0004"]);
    await page.getByRole("button", { name: "Remove: In Bombay High Court" }).click();
    await eventually(() => firstColumn(page)).toHaveLength(2);
    await page.getByRole("searchbox").fill("partnership");
    await page.keyboard.press("Enter");
    await eventually(() => firstColumn(page)).toEqual(["IN-2025-0011"]);

    await page.goto("/hearings?matter_id=m-4&page=9");
    await page.getByRole("button", { name: "Next page" }).click();
    await page.getByText("226–230 of 230").waitFor();
    expect(pathOf(page)).toBe("/hearings?matter_id=m-4&page=10");
  });

  test("an ambiguous name in a filter is asked about, and an unknown filter is never dropped", async () => {
    const page = await open(app(), USERS.partner, "/matters?client_id=Sharma");
    await page.getByRole("button", { name: "R. Sharma (individual) · Delhi" }).click();
    await eventually(() => firstColumn(page)).toEqual(["IN-2026-0006"]);
    await page.goto("/matters?mood=calm");
    expect(await page.getByRole("alert").textContent()).toContain("mood");
    expect(await firstColumn(page)).toEqual([]);
  });

  test("a hidden record's page is the page of a missing one", async () => {
    const page = await open(app(), USERS.walled, "/matters/m-1");
    expect(await heading(page)).toBe("Acme Corp v. Bolt Freight");
    const shown = async (path: string) => {
      await page.goto(path);
      expect(await heading(page)).toBe("Not found");
      return [await page.title(), await page.locator("main").innerHTML()];
    };
    const missing = await shown("/matters/m-999");
    for (const path of ["/matters/m-9", "/matters/m-10", "/clients/cl-404"]) expect(await shown(path)).toEqual(missing);
    await page.goto("/invoices");
    expect(await heading(page)).toBe("Not allowed");
  });

  test("a list downloads with all its rows", async () => {
    const page = await open(app(), USERS.partner, "/hearings?matter_id=m-4");
    const { name, text } = await downloaded(page, page.locator("main"), "CSV");
    expect([name, text.match(/Kiran Steel/g)?.length]).toEqual(["hearings-2026-07-15.csv", 230]);
  });

  test("the cause list copies as text, downloads as a calendar, and prints alone and whole", async () => {
    const page = await open(app(), USERS.partner, "/?mine=true", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByRole("button", { name: "Copy" }).click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
      [
        "Cause list: Iyer & Nair\nOnly hearings where Vikram Nair appears or is on the matter",
        "Wednesday, 15 Jul 2026",
        "Bombay High Court\n1. IN-2025-0001 · Acme Corp v. Bolt Freight\n   Item 17 | Hall 24 | 10:30 | Vikram Nair\n   CS/101/2025 | Arguments\n   Last, on 10 Jun 2026: adjourned",
      ].join("\n\n"),
    );
    expect((await downloaded(page, page.locator("main"), "Calendar")).text.match(/BEGIN:VEVENT/g)).toHaveLength(1);

    await page.goto("/?date=2020-01-01");
    await settled(page);
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator("body").innerText();
    expect(printed).toContain("Wednesday, 1 Jan 2020");
    expect(printed.match(/Kiran Steel/g)).toHaveLength(230);
    expect(printed).not.toMatch(/Dues|overdue|Ask Atlas|Download/);
  });

  test("the chosen theme beats the system's, and paper is always light", async () => {
    const page = await open(app(), USERS.partner, "/", { colorScheme: "light" });
    const ink = () => page.locator("body").evaluate((body) => getComputedStyle(body).color);
    await page.getByRole("button", { name: "Vikram Nair" }).click();
    const onLight = await ink();
    await page.getByRole("menuitem", { name: "Dark" }).click();
    await page.reload();
    await settled(page);
    expect(await ink()).not.toBe(onLight);
    await page.emulateMedia({ media: "print" });
    expect(await ink()).toBe(onLight);
  });

  test("the check for contrast finds one faint word among many that pass", async () => {
    const page = await open(app(), USERS.partner, "/matters");
    await settled(page);
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByText("Project Falcon").evaluate((words) => words.style.setProperty("color", "#ddd"));
    expect(await seriousViolations(page)).toEqual([expect.stringMatching(/^color-contrast: .*Project Falcon/)]);
  });

  const PAGES = [
    "/",
    "/clients/cl-100",
    "/matters",
    "/matters/m-1",
    "/hearings?date.gte=2026-07-01",
    "/notes",
    "/invoices",
    "/time_entries/te-1",
    "/admin/fields",
    "/cause-list",
  ];

  test.each([
    ["a desktop, in light", { colorScheme: "light" }],
    ["a phone, in dark", { ...PHONE, colorScheme: "dark" }],
  ])("every page fits %s, and axe finds nothing serious", async (_, screen) => {
    const page = await open(app(), USERS.admin, "/tasks", screen);
    for (const path of PAGES) {
      await visit(page, path);
      const overflow = await page.evaluate(
        () =>
          [document.documentElement, ...document.querySelectorAll(".table-frame")].filter(
            (box) => box.scrollWidth > box.clientWidth,
          ).length,
      );
      expect({ path, overflow, violations: await seriousViolations(page) }).toEqual({
        path,
        overflow: 0,
        violations: [],
      });
    }
  });
});
