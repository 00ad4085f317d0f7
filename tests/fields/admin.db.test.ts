import sql, { raw } from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { MAX_OWN_TYPES } from "../../src/contracts/own.ts";
import { USERS } from "../support/fixture.ts";
import { useApp } from "../web/site.ts";

// The admin cannot see m-7, which is behind a wall, or m-10, which is restricted. The senior partner sees both.
const app = useApp();

const asAdmin = async (method, path, body?) => (await app().as(USERS.admin)).send(method, `/v1/admin/${path}`, body);
const change = (name, body) => asAdmin("PATCH", `fields/${name}`, body);
const declared = async (name) => (await asAdmin("GET", "schema")).body.fields.find((field) => field.name === name);
const list = async (user, search) => (await app().as(user)).get(`/v1/records/${search}`);
const asOwner = (statement) => app().services.db.asLoader(1, (tx) => tx.rows(statement));

/** A field of matters, with these values by matter. */
async function fieldWith(label, type, values = {}) {
  const { name, guarded } = (await asAdmin("POST", "fields", { record: "matters", label, type })).body;
  for (const [id, value] of Object.entries(values)) {
    if (guarded) await asOwner(sql`insert into matters_billing (firm_id, id) values (1, ${id}) on conflict do nothing`);
    await asOwner(sql`
      update ${raw(guarded ? "matters_billing" : "matters")}
      set own = own || jsonb_build_object(${name}::text, ${value}::text) where id = ${id}`);
  }
  return name;
}

async function valuesOf(name, user = USERS.senior) {
  const { status, body } = await list(user, `matters?${name}=true&show=${name}`);
  return status === 200 ? Object.fromEntries(body.rows.map((row) => [row.id, row[name]])) : status;
}

describe("a field", () => {
  test("is there at once, for its own firm alone, and may share a built-in one's label", async () => {
    const name = await fieldWith("Status", "category", { "m-1": "With typist" });
    expect((await list(USERS.associate, `matters?${name}=With typist`)).body.rows).toMatchObject([{ status: "open" }]);
    const other = await app().as(USERS.otherFirm);
    expect((await other.get("/v1/admin/schema")).body).toEqual({ types: [], fields: [], counts: {} });
    expect((await other.send("PATCH", `/v1/admin/fields/${name}`, { hidden: true })).status).toBe(404);
  });

  test("keeps its name and its old heading when renamed, and its values when hidden", async () => {
    const name = await fieldWith("Almirah", "text", { "m-1": "A-1", "m-7": "B-2" });
    expect((await change(name, { label: "Cupboard", words: ["rack"] })).body).toMatchObject({
      name,
      headings: ["Almirah"],
    });
    await change(name, { hidden: true });
    expect(await valuesOf(name)).toBe(400);
    const again = await asAdmin("POST", "fields", { record: "matters", label: "cupboard", type: "text" });
    expect([again.status, again.body.error.message]).toEqual([409, expect.stringContaining("which is hidden")]);
    await change(name, { hidden: false });
    expect(await valuesOf(name)).toEqual({ "m-1": "A-1", "m-7": "B-2" });
    expect((await asAdmin("GET", "schema")).body.counts[name]).toBe(1);
    const { entries } = (await asAdmin("GET", "audit?action=fields")).body;
    expect(entries.map(({ summary }) => summary)).toContain(
      "Changed the field “Almirah” of matters: renamed “Cupboard”; other words: “rack”",
    );
  });

  test("is removed only while no record holds a value", async () => {
    const statusOf = async (...field) => (await asAdmin("DELETE", `fields/${await fieldWith(...field)}`)).status;
    expect(await statusOf("Slip", "text")).toBe(200);
    expect(await statusOf("In use", "money", { "m-1": "5.00" })).toBe(409);
    expect(await statusOf("In use out of sight", "text", { "m-10": "x" })).toBe(403);
    expect(await declared("own_slip")).toBeUndefined();
    expect(await valuesOf("own_in_use_out_of_sight")).toEqual({ "m-10": "x" });
  });

  test("loses neither of two admins' changes", async () => {
    const name = await fieldWith("Shelf", "text");
    await Promise.all([change(name, { label: "Rack" }), change(name, { words: ["bay"] }), fieldWith("Box", "text")]);
    expect(await declared(name)).toMatchObject({ label: "Rack", words: ["bay"] });
    expect(await declared("own_box")).toBeDefined();
    expect((await change(name, { words: ["row"], expected: { words: [] } })).status).toBe(409);
    expect((await change(name, { words: ["bay"], expected: { words: [] } })).status).toBe(200);
  });

  test.each([
    { record: "judges", label: "Age", type: "number" },
    { record: "matters", label: " ", type: "text" },
    { record: "matters", label: "Two\nlines", type: "text" },
    { record: "matters", label: "Colour", type: "colour" },
    { record: "matters", label: "Named", type: "text", name: "own_mine" },
  ])("is not added as %j", async (body) => {
    expect((await asAdmin("POST", "fields", body)).status).toBe(400);
  });

  test("is no business of a partner's, and the attempt is logged", async () => {
    const partner = await app().as(USERS.partner);
    expect((await partner.get("/v1/admin/schema")).status).toBe(403);
    expect((await partner.post("/v1/admin/fields", { record: "tasks", label: "X", type: "text" })).status).toBe(403);
    const logged = await asOwner(sql`select outcome from audit_log where user_id = 'u-2' and tool = 'add_field'`);
    expect(logged).toEqual([{ outcome: "denied" }]);
  });
});

describe("a retype", () => {
  test("converts every value, in hidden records too", async () => {
    const name = await fieldWith("Served", "text", { "m-1": "05/08/2026", "m-7": "1 Jan 2026" });
    expect((await change(name, { type: "date" })).status).toBe(200);
    expect(await valuesOf(name)).toEqual({ "m-1": "2026-08-05", "m-7": "2026-01-01" });
  });

  test("that would lose values changes nothing, and speaks only of what the admin sees", async () => {
    const seen = { "m-1": "12", "m-2": "many", "m-3": "many" };
    const values = { ...seen, "m-7": "secret", "m-10": "many" };
    const [name, twin] = [await fieldWith("Pages", "text", values), await fieldWith("Leaves", "text", seen)];
    const { status, body } = await change(name, { type: "number", label: "Sheets" });
    expect([status, body.error.details]).toEqual([
      409,
      { count: 2, examples: [{ value: "many", why: "is not a number", id: "m-2" }] },
    ]);
    expect(body).toEqual((await change(twin, { type: "number" })).body);
    expect(await valuesOf(name)).toEqual(values);
    expect(await declared(name)).toMatchObject({ type: "text", label: "Pages" });
  });

  test("that would lose only a hidden value is refused, with no value and no count", async () => {
    const values = { "m-1": "1,200", "m-7": "secret" };
    const name = await fieldWith("Copies", "text", values);
    const { status, body } = await change(name, { type: "number" });
    expect([status, JSON.stringify(body)]).toEqual([403, expect.not.stringMatching(/secret|\d/)]);
    expect(await valuesOf(name)).toEqual(values);
  });

  test("cannot be used to test whether a hidden value is somebody's name", async () => {
    const statusOf = async (label, values) =>
      (await change(await fieldWith(label, "text", values), { type: "colleague" })).status;
    expect(await statusOf("Right guess", { "m-1": "Vikram Nair", "m-7": "Vikram Nair" })).toBe(403);
    expect(await statusOf("Wrong guess", { "m-1": "Vikram Nair", "m-7": "A. Stranger" })).toBe(403);
    expect(await statusOf("In sight", { "m-1": "Vikram Nair" })).toBe(200);
  });
});

describe("money", () => {
  const reaching = (user) =>
    app().services.db.asUser(user, async (tx) =>
      JSON.stringify(await tx.rows(sql`select own from matters union all select own from matters_billing`)),
    );
  const knownTo = async (user) => JSON.stringify((await (await app().as(user)).get("/v1/me")).body.own);

  test("leaves an associate's sight and search once text becomes it, until it is expressly opened", async () => {
    const name = await fieldWith("Fee agreed", "text", { "m-1": "774411" });
    await asOwner(sql`update matters set edited_in_atlas = array[${name}::text] where id = 'm-1'`);
    const found = async () => (await list(USERS.associate, "matters?own__text=774411")).body.count;
    expect(await found()).toBe(1);

    expect((await change(name, { type: "money", guarded: false })).status).toBe(400);
    expect((await change(name, { type: "money" })).body.guarded).toBe(true);
    expect([await valuesOf(name, USERS.associate), await found()]).toEqual([403, 0]);
    expect(await reaching(USERS.associate)).not.toContain("774411");
    expect(await knownTo(USERS.associate)).not.toContain(name);
    expect(await knownTo(USERS.partner)).toContain(name);
    expect(await valuesOf(name)).toEqual({ "m-1": "774411.00" });
    const marks = await asOwner(sql`select edited_in_atlas from matters_billing where id = 'm-1'`);
    expect(marks).toEqual([{ edited_in_atlas: [name] }]);

    for (const type of ["number", "text"]) expect((await change(name, { type })).body.guarded).toBe(true);
    expect(await reaching(USERS.associate)).not.toContain("774411");

    await change(name, { guarded: false });
    expect([await valuesOf(name, USERS.associate), await found()]).toEqual([{ "m-1": "774411" }, 1]);
  });

  test("a field of invoices is not named to someone who cannot read them", async () => {
    await asAdmin("POST", "fields", { record: "invoices", label: "Discount reason", type: "text" });
    expect(await knownTo(USERS.associate)).not.toContain("Discount");
  });
});

describe("what people wrote before a retype", () => {
  const correct = async (user, name, value) => {
    const operation = { operation: "correct_record", record: "matters", id: "m-2", values: { [name]: value } };
    return (await user.post("/v1/proposals", operation)).body.id;
  };
  const act = (user, id, verb) => user.post(`/v1/proposals/${id}/${verb}`);

  test("cannot put back, or put in, a value that no longer fits", async () => {
    const partner = await app().as(USERS.partner);
    const name = await fieldWith("Exhibits", "text", { "m-2": "several" });
    const done = await correct(partner, name, "12");
    await act(partner, done, "confirm");
    const waiting = await correct(partner, name, "a dozen");
    expect((await change(name, { type: "number" })).status).toBe(200);
    await act(partner, done, "undo");
    await act(partner, waiting, "confirm");
    expect(await valuesOf(name)).toEqual({ "m-2": "12" });
  });

  test("leaves the history and the cards of someone who sees no money", async () => {
    const associate = await app().as(USERS.associate);
    const name = await fieldWith("Advance", "text");
    const done = await correct(associate, name, "991");
    await act(associate, done, "confirm");
    const shown = async (path) => /"₹?991"/.test(JSON.stringify((await associate.get(path)).body));
    const paths = ["/v1/records/matters/m-2/history", `/v1/proposals/${done}`];
    expect(await Promise.all(paths.map(shown))).toEqual([true, true]);
    await change(name, { type: "money" });
    expect(await Promise.all(paths.map(shown))).toEqual([false, false]);
  });
});

test("next month's file still fits a field that was renamed, hidden and retyped, and stays guarded", async () => {
  const upload = (fee) => {
    const base64 = Buffer.from(`File No.,Client,Retainer Note\nIN-2025-0001,Acme Corp,"${fee}"\n`).toString("base64");
    return app()
      .as(USERS.admin)
      .then((admin) => admin.post("/v1/imports", { files: [{ name: "matters.csv", base64 }] }));
  };
  const name = await fieldWith("Retainer note", "text");
  expect((await upload("Rs 500")).body).toMatchObject({ problems: [] });
  await change(name, { label: "Retainer", type: "money", hidden: true });
  expect((await upload("1,200")).body).toMatchObject({ problems: [] });
  await change(name, { hidden: false });
  expect([await valuesOf(name), await valuesOf(name, USERS.associate)]).toEqual([{ "m-1": "1200.00" }, 403]);
});

describe("a record type", () => {
  const add = (label, parent = "matters") => asAdmin("POST", "record-types", { label, singular: "One", parent });

  test("is added, renamed, hidden and, while it has no records, removed with its fields", async () => {
    const [{ name }, { name: other }] = [(await add("Notes")).body, (await add("Retainers")).body];
    const field = (await asAdmin("POST", "fields", { record: name, label: "Cost", type: "number" })).body.name;
    await asOwner(sql`
      insert into own_records (firm_id, type, id, matter_id, own)
      values (1, ${name}, 'r-1', 'm-1', jsonb_build_object(${field}::text, '40')), (1, ${other}, 'r-1', 'm-1', '{}')`);
    await change(field, { type: "money" });
    expect((await list(USERS.partner, `${name}?show=${field}`)).body.totals).toEqual({ [field]: "40.00" });
    expect(await asOwner(sql`select type from own_records_billing`)).toEqual([{ type: name }]);

    const renamed = await asAdmin("PATCH", `record-types/${name}`, { label: "Jottings", hidden: true });
    expect(renamed.body.headings).toEqual(["Notes"]);
    expect([(await list(USERS.partner, name)).status, (await list(USERS.partner, "notes")).status]).toEqual([404, 200]);
    expect((await asAdmin("DELETE", `record-types/${name}`)).status).toBe(409);
    await asOwner(sql`delete from own_records`);
    expect((await asAdmin("DELETE", `record-types/${name}`)).status).toBe(200);
    expect(await declared(field)).toBeUndefined();
  });

  test("belongs to a matter or a client, and there is a limit to them", async () => {
    expect((await add("Reminders", "invoices")).status).toBe(400);
    const room = MAX_OWN_TYPES - (await asAdmin("GET", "schema")).body.types.length;
    const added = await Promise.all(Array.from({ length: room + 1 }, (_, n) => add(`Register ${n}`, "clients")));
    expect(added.filter(({ status }) => status !== 200).map(({ status }) => status)).toEqual([413]);
  });
});
