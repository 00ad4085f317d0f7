import { parse } from "csv-parse/sync";
import sql from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { fromBuffer } from "yauzl";
import { MAX_DOWNLOAD_ROWS } from "../../src/contracts/endpoints/records.ts";
import { USERS } from "../support/fixture.ts";
import { RECORDS } from "../support/schema.ts";
import { useApp } from "./site.ts";

const app = useApp(`
  insert into clients (firm_id, id, name, kind, city) values
    (1, 'cl-f1', '=HYPERLINK("x")', 'company', 'Formula'), (1, 'cl-f2', ' @SUM(1)', 'company', 'Formula'),
    (1, 'cl-f3', 'Rao;=1+1', 'company', 'Formula'), (1, 'cl-f4', 'शर्मा, "R" <b>' || chr(1), 'individual', 'Formula');
  insert into hearings (firm_id, id, matter_id, date, purpose)
    select 1, 'many-' || n, 'm-4', date '2020-01-01' + n / 300, 'Mention' from generate_series(0, ${MAX_DOWNLOAD_ROWS}) n;
  insert into notes (firm_id, id, matter_id, written_on, body) values (1, 'n-long', 'm-4', '2020-01-01', repeat('ab ', 11000));
  insert into own_schemas values (1, '{"types": [], "fields": [{"name": "own_sum", "record": "clients", "label": "=SUM(1)",
    "type": "text", "guarded": false, "hidden": false, "words": [], "headings": []}]}');
  analyze hearings;`);

const get = async (path: string, user = USERS.partner) => (await app().as(user)).get(`/v1/downloads/${path}`);
const csv = async (path: string, user = USERS.partner) =>
  parse((await get(path, user)).body, { columns: true, bom: true });

async function bytes(path: string) {
  const { token } = await app().as(USERS.partner);
  const response = await fetch(`${app().url}/v1/downloads/${path}`, { headers: { authorization: `Bearer ${token}` } });
  return Buffer.from(await response.arrayBuffer());
}

/** All the XML in a workbook. */
const unzip = (buffer: Buffer) =>
  new Promise<string>((resolve, reject) =>
    fromBuffer(buffer, { lazyEntries: true }, (error, zip) => {
      if (error) return reject(error);
      let xml = "";
      zip.on("end", () => resolve(xml));
      zip.on("entry", (entry) =>
        zip.openReadStream(entry, async (_, stream) => {
          xml += Buffer.concat(await stream.toArray());
          zip.readEntry();
        }),
      );
      zip.readEntry();
    }),
  );

describe("CSV", () => {
  test.each(RECORDS.map(({ name }) => name))("of %s holds the rows of its list", async (name) => {
    const list = await (await app().as(USERS.partner)).get(`/v1/records/${name}?client_id=cl-101`);
    expect(await csv(`${name}/csv?client_id=cl-101`)).toHaveLength(list.body.count);
  });

  test("holds every row, not one page", async () => {
    expect(await csv("hearings/csv?date=2020-01-01&page=3")).toHaveLength(300);
  });

  test("keeps amounts exact and dates sortable, and opens in Excel as UTF-8", async () => {
    expect(await csv("invoices/csv?matter_id=m-5")).toMatchObject([
      { Client: "Sharma & Co", Issued: "2026-07-01", Amount: "45000.50" },
    ]);
    expect([...(await bytes("clients/csv")).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  });

  test("keeps a would-be formula as text", async () => {
    const names = (await csv("clients/csv?city=Formula")).map(({ Name }) => Name);
    expect(names.sort()).toEqual(["' @SUM(1)", `'=HYPERLINK("x")`, "Rao;'=1+1", 'शर्मा, "R" <b>']);
  });

  test("does so in a heading of the firm's own too", async () => {
    expect(await csv("clients/csv?city=Formula&column=own_sum&column=name")).toHaveProperty([0, "'=SUM(1)"]);
  });

  test("of a grouped answer holds its groups", async () => {
    expect(await csv("invoices/csv?unpaid=true&measure=outstanding&group_by=client_id&limit=2")).toEqual([
      { Client: "Lotus Hotels Pvt Ltd", Outstanding: "500000.00" },
      { Client: "Zenith Pharma Ltd", Outstanding: "200000.00" },
    ]);
  });

  test("holds nothing from behind a wall or beyond the role", async () => {
    expect((await get("matters/csv", USERS.walled)).body).not.toMatch(/Zenith|Coral|Falcon|Textiles/);
    expect((await get("matters/csv", USERS.senior)).body).toMatch(/Zenith/);
    expect((await get("invoices/csv", USERS.walled)).status).toBe(403);
  });
});

test("a workbook has text, dates and numbers, and no formula", async () => {
  const clients = await unzip(await bytes("clients/xlsx?city=Formula"));
  expect(clients).toContain('>=HYPERLINK("x")</t>');
  expect(clients).toContain('शर्मा, "R" &lt;b&gt;</t>');
  expect(clients).not.toMatch(/<f[ >]/);
  const invoices = await unzip(await bytes("invoices/xlsx?matter_id=m-5"));
  expect(invoices).toContain("<v>45000.5</v>");
  // 1 July 2026, in days as Excel counts them.
  expect(invoices).toContain("<v>46204</v>");
});

test("a calendar puts each hearing at its time in the firm's zone, or on its day", async () => {
  const { body, headers } = await get("hearings/ics?counsel_id=u-2&date.gte=2026-07-15&date.lte=2026-07-21");
  expect(headers.get("content-disposition")).toBe('attachment; filename="hearings-2026-07-15.ics"');
  expect(body).toMatch(/^BEGIN:VCALENDAR\r\n(.{1,75}\r\n)+END:VEVENT\r\nEND:VCALENDAR\r\n$/);
  expect(body.match(/^(DTSTART|UID|LOCATION).*/gm)).toEqual([
    "UID:hearing-h-1@iyer.atlas",
    "DTSTART:20260715T050000Z",
    "LOCATION:Bombay High Court",
    "UID:hearing-h-4@iyer.atlas",
    "DTSTART;VALUE=DATE:20260721",
    "LOCATION:ITAT Mumbai",
  ]);
});

describe("a download is refused", () => {
  test("past its limit, and is then not logged as an export", async () => {
    const { status, body } = await get("hearings/csv?matter_id=m-4", USERS.viewer);
    expect([status, body.error.message]).toEqual([413, expect.stringMatching(/20,001 rows.*at most 20,000/)]);
    await get("hearings/csv?matter_id=m-2", USERS.viewer);
    const exports = await app().services.db.asUser(USERS.admin, (tx) =>
      tx.rows(sql`select record_ids from audit_log where action = 'export' and user_id = ${USERS.viewer.userId}`),
    );
    expect(exports).toEqual([{ record_ids: ["h-3"] }]);
  });

  test.each([
    ["matters/pdf", 404],
    ["judges/csv", 404],
    ["matters/ics", 400],
    ["notes/xlsx?matter_id=m-4", 413],
    ["matters/csv?mood=calm", 400],
    ["matters/csv?client_id=Nobody", 404],
  ])("for %s", async (path, status) => {
    expect((await get(path)).status).toBe(status);
  });
});
