import { join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createBroker } from "../../src/broker/broker.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { exportFirm } from "../../src/files/export.ts";
import { importFirm } from "../../src/files/import/import-firm.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { LAW } from "../../src/practice/practice.ts";
import { readTeachings } from "../../src/store/teachings.ts";
import { comparable } from "../properties/comparable.ts";
import { runs } from "../properties/runs.ts";
import { type httpClient, startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIRMS_OWN } from "../web/site.ts";

const db = useDatabase();
const run = (script) => db().asOwner((tx) => tx.script(script));
let app: TestApp;
const as = {} as Record<keyof typeof USERS, ReturnType<typeof httpClient>>;
const forget = () => run("delete from teachings; delete from conversations");
const PATH = "/v1/admin/teachings";

// u-9 alone sees Sharma Textiles, its matter and its court. She is an admin here, so the other admin is behind a wall.
beforeAll(async () => {
  await run(`${FIRMS_OWN} update users set role = 'admin' where firm_id = 1 and id = 'u-9';`);
  app = await startApp(db());
  for (const name of ["admin", "senior", "partner", "walled", "guest", "otherFirm"])
    as[name] = await app.as(USERS[name]);
});
afterEach(forget);
afterAll(() => app?.close());

const teach = (title, meaning, by = as.admin) => by.post(PATH, { kind: "word", title, meaning });
async function save(title, question, by = as.admin, wordings: string[] = []) {
  const { turn_id } = (await by.ask(question)).body;
  return by.post(PATH, { kind: "question", title, wordings, turn_id });
}
const said = async (who, message, more = {}) => (await who.ask(message, more)).body.next_message_md;
const completing = async (who, text) => (await who.post("/v1/dock/completions", { text })).body.completions;
const labels = async (who, text) => (await completing(who, text)).map(({ label }) => label);

/** A broker on the same store, whose brain makes this plan of whatever it is told. */
function scripted(planFor, now = NOW) {
  const brain = async (context) => ({
    plan: context.tool_results.length ? { action: "answer" } : planFor(context),
    planner: "builtin",
    next_message_md: "",
    tool_intents: [],
    is_terminal: true,
  });
  return createBroker({ practice: { ...LAW, guards: [] }, db: db(), brain, now: () => new Date(now) });
}

describe("a saved question", () => {
  test("is asked afresh for each asker, on any page, and the reply says how it was taken", async () => {
    expect((await save("Monday list", "my open tasks", as.admin, ["what's cooking"])).status).toBe(200);
    const theirs = (await as.walled.ask("What's cooking?", { page: "/matters/m-2" })).body;
    expect(theirs.next_message_md).toMatch(/^As your firm taught me, I took that as “my open tasks”\./);
    expect(theirs.next_message_md).toContain("File rejoinder");
    expect(await said(as.partner, "monday list")).toContain("Collect certified copies");
    expect(await said(as.otherFirm, "monday list")).not.toContain("taught");
    const { turns } = (await as.walled.get(`/v1/dock/conversations/${theirs.conversation_id}`)).body;
    expect(turns).toMatchObject([{ message: "What's cooking?", reply: { next_message_md: theirs.next_message_md } }]);
  });

  test("keeps its dates relative", async () => {
    await save("the board", "hearings tomorrow");
    const told: string[] = [];
    const later = scripted(({ message, today }) => {
      told.push(message, today);
      return { action: "orient", topic: "thanks" };
    }, "2026-09-01T06:00:00Z");
    await later.takeTurn(USERS.partner, { message: "the board" });
    expect(told).toEqual(["hearings tomorrow", "2026-09-01"]);
  });

  test("must be the admin's own, answered, and stand alone", async () => {
    const from = async ({ body }) =>
      (await as.admin.post(PATH, { kind: "question", title: "x", turn_id: body.turn_id })).body.error?.message;
    const { conversation_id } = (await as.admin.ask("open matters")).body;
    expect(await from(await as.partner.ask("open matters"))).toMatch(/no such reply/);
    expect(await from(await as.admin.ask("zxqv wibble"))).toMatch(/Only a question that Atlas answered/);
    expect(await from(await as.admin.ask("how many clients?", { conversation_id }))).toMatch(/stand alone/);
  });
});

describe("a taught word", () => {
  test("holds within any message, until it is edited or removed, and each step is audited", async () => {
    const { id } = (await teach("the big fish", "Acme Corp")).body;
    expect(await said(as.walled, "how many matters for the big fish?")).toMatch(
      /“the big fish” as “Acme Corp”.*4 matters/s,
    );
    expect((await teach("The Big Fish", "Lotus Hotels")).status).toBe(409);
    await as.admin.send("PUT", `${PATH}/${id}`, { kind: "word", title: "the big fish", meaning: "Sharma & Co" });
    expect(await said(as.walled, "how many matters for the big fish?")).toContain("2 matters");
    await as.admin.delete(`${PATH}/${id}`);
    expect(await said(as.walled, "how many matters for the big fish?")).not.toContain("taught");
    const { entries } = (await as.admin.get("/v1/admin/audit?action=teach")).body;
    expect(entries.slice(0, 3).map(({ summary }) => summary)).toEqual(
      ["Removed", "Changed", "Added"].map((verb) => `${verb} a taught word`),
    );
  });

  test("is left as typed in a name and in a note", async () => {
    await teach("WS", "written statement");
    await teach("Lotus", "flower");
    const broker = scripted(({ message }) => ({
      action: "fetch",
      intent: toolIntent("propose_operation", {
        operation: "add_note",
        matter_id: "IN-2025-0001",
        body: message.split(": ")[1],
      }),
    }));
    const { proposal, next_message_md } = await broker.takeTurn(USERS.partner, {
      message: "note on IN-2025-0001: WS filed",
    });
    expect(JSON.stringify(proposal?.changes)).toContain('"WS filed"');
    expect(next_message_md).toContain("“WS” as “written statement”");
    expect(await said(as.partner, "matters for Lotus Hotels Pvt Ltd")).not.toContain("taught");
  });

  test("is for admins alone to manage", async () => {
    const { id } = (await teach("WS", "written statement")).body;
    const tries = [
      as.partner.get(PATH),
      teach("x", "y", as.partner),
      as.partner.delete(`${PATH}/${id}`),
      as.partner.get("/v1/admin/sent-questions"),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect((await as.otherFirm.delete(`${PATH}/${id}`)).status).toBe(404);
    expect((await teach("?!", "y")).status).toBe(400);
  });
});

describe("one that names something hidden", () => {
  /** Who it is hidden from, and the words that name what they cannot see. */
  const HIDDEN = [
    ["admin", "Sharma Textiles"],
    ["admin", "IN-2026-0007"],
    ["admin", "matters against Tapti Dyes"],
    ["admin", "matters in gujarat hc"],
    ["admin", "hearings for Injunction"],
    ["walled", "zenith"],
    ["walled", "Project Falcon"],
    ["walled", "claim amount"],
    ["walled", "unpaid invoices"],
    ["guest", "open matters"],
  ] as const;

  test.each(HIDDEN)("does not exist for %s: %s", async (who, words) => {
    const { id } = (await teach("the usual", words, as.senior)).body;
    expect(await said(as.senior, "the usual")).toContain("taught");
    expect(await said(as[who], "the usual")).not.toContain("taught");
    // What they have asked themselves would be completed too.
    await run("delete from conversations");
    expect(await labels(as[who], "the usu")).toEqual([]);
    if (who !== "admin") return;
    expect((await as.admin.get(PATH)).body.teachings).toEqual([]);
    expect((await as.admin.delete(`${PATH}/${id}`)).status).toBe(404);
    expect((await teach("the usual", "open matters")).status).toBe(200);
  });

  test("changes no reply, completion or list, wherever the name stands in it", async () => {
    const frames = fc.constantFrom("{}", "how many {}", "{} this week", "show {} please");
    const place = fc.constantFrom("title", "wordings", "meaning");
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...HIDDEN),
        place,
        fc.boolean(),
        frames,
        async ([who, words], at, isWord, frame) => {
          const parts = { title: "open matters", wordings: "usual things", meaning: "closed matters", [at]: words };
          const seen = async () => {
            await run("delete from conversations");
            const replies: unknown[] = [(await as[who].get(PATH)).body];
            for (const wording of [parts.title, parts.wordings])
              replies.push(
                await completing(as[who], wording.slice(0, -1)),
                (await as[who].ask(frame.replace("{}", wording))).body,
              );
            return comparable(replies);
          };
          await forget();
          const before = await seen();
          const { status } =
            isWord || at === "meaning"
              ? await as.senior.post(PATH, { ...parts, kind: "word", wordings: [parts.wordings] })
              : await save(parts.title, parts.meaning, as.senior, [parts.wordings]);
          fc.pre(status !== 409);
          expect(status).toBe(200);
          expect(await seen()).toBe(before);
        },
      ),
      runs(4),
    );
  });

  test("goes when a wall is raised, from an earlier conversation too, and a renaming does not free it", async () => {
    await save("hotel work", "matters for Lotus Hotels");
    const { conversation_id, next_message_md } = (await as.partner.ask("hotel work")).body;
    expect(next_message_md).toContain("Lotus");
    await run(`insert into walls (firm_id, user_id, client_id) values (1, 'u-2', 'cl-505');
               update clients set name = 'Marigold Inns' where firm_id = 1 and id = 'cl-505'`);
    const after = [
      await said(as.partner, "hotel work"),
      await completing(as.partner, "hotel"),
      (await as.partner.get(`/v1/dock/conversations/${conversation_id}`)).body,
    ];
    await run(`delete from walls where user_id = 'u-2' and client_id = 'cl-505';
               update clients set name = 'Lotus Hotels Pvt Ltd' where firm_id = 1 and id = 'cl-505'`);
    expect(JSON.stringify(after)).not.toMatch(/Lotus|Marigold|taught|Asked before/);
  });

  test("is exported, and is as hidden in the firm that imports it", async () => {
    await teach("the mill", "Sharma Textiles", as.senior);
    const scratch = scratchFolder();
    onTestFinished(scratch.remove);
    const folder = join(scratch.path, "export");
    await exportFirm(db(), LAW_FILES, "iyer", folder);
    const load = () => importFirm(db(), LAW_FILES, { firm: "copy", paths: [folder] });
    const { firmId } = await load().then(load);
    expect(await db().asLoader(firmId, readTeachings)).toEqual(await db().asLoader(1, readTeachings));
    expect(await said(await app.as({ firmId, userId: "u-9" }), "matters for the mill")).toContain("Sharma Textiles");
    expect(await said(await app.as({ firmId, userId: "u-1" }), "matters for the mill")).not.toContain("Sharma");
  });
});

test("admins read a question that is sent to them and no other, unless it names what is hidden from them", async () => {
  const sent = async (who) =>
    (await who.get("/v1/admin/sent-questions")).body.questions.map(({ user, message }) => `${user}: ${message}`);
  const pathOf = async (who, message) => `/v1/dock/turns/${(await who.ask(message)).body.turn_id}/sent`;
  const [open, walled] = [await pathOf(as.partner, "zxqv wibble"), await pathOf(as.senior, "zxqv Tapti Dyes")];
  await as.partner.ask("kept to myself");
  expect((await as.admin.send("PUT", open)).status).toBe(404);
  for (const [who, path] of [
    [as.partner, open],
    [as.partner, open],
    [as.senior, walled],
  ] as const)
    await who.send("PUT", path);
  expect(await sent(as.admin)).toEqual(["Vikram Nair: zxqv wibble"]);

  expect((await as.walled.delete(open)).status).toBe(404);
  expect((await as.admin.delete(walled)).status).toBe(404);
  expect(await sent(as.senior)).toHaveLength(2);
  await as.admin.delete(open);
  await as.senior.delete(walled);
  expect(await sent(as.senior)).toEqual([]);
});

describe("the box completes", () => {
  test.each([
    ["partner", "matters for Acme Co", "matters for Acme Corp"],
    ["partner", "hearings for sana q", "hearings for Sana Qureshi"],
    ["partner", "tasks in bolt fr", "tasks in IN-2025-0001"],
    ["partner", "tasks in IN-2024-", "tasks in IN-2024-0004"],
    ["partner", "tasks in CS/88", "tasks in IN-2026-0008"],
    ["partner", "matters by almi", "matters by Almirah"],
    ["partner", "total claim am", "total Claim amount"],
    ["partner", "list certif", "list certified copies"],
    ["senior", "Sharma Texti", "Sharma Textiles"],
    ["partner", "Sharma Texti", undefined],
    ["walled", "zeni", undefined],
    ["walled", "IN-2026-001", undefined],
    ["walled", "total clai", undefined],
    ["walled", "invoi", undefined],
    ["guest", "acm", undefined],
    ["otherFirm", "acm", undefined],
    ["partner", "'\\ & | :* !zz (", undefined],
  ])("for %s, %s", async (who, typed, whole) => {
    const [first] = await completing(as[who], typed);
    expect(first && typed.slice(0, first.start) + first.text).toBe(whole);
  });

  test("saved questions, and one's own that were answered, and logs nothing", async () => {
    await save("Clients in all", "how many clients?", as.admin, ["how big is our book"]);
    await as.partner.ask("how many matters for Acme Corp?");
    await as.partner.ask("how zxqv wibble");
    const logged = async () => (await as.senior.get("/v1/admin/audit")).body.entries[0].at;
    const last = await logged();
    expect(await labels(as.partner, "how ")).toEqual(["Clients in all", "how many matters for Acme Corp?"]);
    expect(await labels(as.walled, "how ")).toEqual(["Clients in all"]);
    expect(await logged()).toBe(last);
  });
});

test("one whose record is gone applies for nobody, and is left to the admins who saw that record", async () => {
  const write = async (operation) =>
    (await as.senior.post(`/v1/proposals/${(await as.senior.post("/v1/proposals", operation)).body.id}/confirm`)).body;
  const { id } = (await write({ operation: "add_client", name: "Egret Mills" })).subject;
  await run(`insert into walls (firm_id, user_id, client_id) values (1, 'u-1', '${id}')`);
  const taught = (await teach("the bird", "Egret Mills", as.senior)).body;
  await write({ operation: "remove_record", record: "clients", id });

  expect(await said(as.senior, "matters for the bird")).not.toContain("taught");
  expect((await as.admin.get(PATH)).body.teachings).toEqual([]);
  expect((await as.senior.get(PATH)).body.teachings).toEqual([{ ...taught, lapsed: true }]);
  await as.senior.delete(`${PATH}/${taught.id}`);
  expect(await db().asLoader(1, readTeachings)).toEqual([]);
});
