import { beforeAll, describe, expect, test } from "vitest";
import { toolIntent } from "../../src/contracts/tools.ts";
import { catalogFor } from "../../src/practice/catalog.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { answerFrom } from "../../src/server/mcp/result.ts";
import { call as modelCall, prose, useAtlasWithModel } from "../model/provider.ts";
import { brokerOn, insertRows, shownText } from "../reads/support.ts";
import { USERS } from "../support/fixture.ts";
import { paperRows } from "./support.ts";

const { db, provider, app, ask } = useAtlasWithModel();
const { tools } = catalogFor(schemaFor());

async function call(name: string, params, user = USERS.partner) {
  const ran = await brokerOn(db()).callTool(user, toolIntent(name, params));
  const answer = answerFrom(
    tools.find((tool) => tool.name === name),
    ran,
  );
  return { kind: answer.kind, said: shownText(answer), markdown: answer.next_message_md, result: ran.result };
}
const asking = (about: string, scope = {}, user?) => call("ask_notes", { about, ...scope }, user);

const LEASE = [
  "The Lessor lets the warehouse at Bhiwandi to the Lessee for five years.",
  "The rent shall be enhanced by seven per cent every twelve months.",
  "The Lessee shall not sublet the premises without the written consent of the Lessor.",
];
const DIRECTIONS =
  "Costs of Rs. 9,000 are imposed on the defendant. Reply be filed within four weeks. List on 14.08.2026.";

beforeAll(() =>
  insertRows(
    db(),
    1,
    paperRows([
      { id: "lease", matter_id: "m-3", title: "Lease deed", date: "2025-03-20", pages: LEASE },
      { id: "locked", matter_id: "m-3", title: "Side letter", reading: "locked" },
      { id: "waiting", matter_id: "m-3", title: "Site plan", reading: "waiting" },
      { id: "first", matter_id: "m-1", title: "Order on notice", date: "2026-04-22", pages: ["No order as to costs."] },
      { id: "last", matter_id: "m-1", title: "Order on time", date: "2026-07-03", pages: [DIRECTIONS], is_ocr: true },
      {
        id: "odd",
        matter_id: "m-2",
        title: "A](//x.example) <b>",
        pages: ["The demurrage [is](/matters/m-1) due to Quillon Mills."],
      },
      { id: "walled", matter_id: "m-8", title: "Licence", pages: ["The royalty is nine per cent."] },
      {
        id: "long",
        matter_id: "m-5",
        title: "T".repeat(300),
        pages: Array(6).fill("The *octroi* was_paid. ".repeat(99)),
      },
    ]),
  ),
);

describe("a question to the papers", () => {
  test("is answered with the passage, its document and page, and a link to the place", async () => {
    expect((await asking("can the tenant underlet?", { matter_id: "m-3" })).said).toContain(
      `- [Lease deed (20 Mar 2025), page 3](/documents/lease?page=3&passage=1): “${LEASE[2]}”`,
    );
  });

  test.each([{ matter_id: "m-3" }, { client_id: "Acme Corp" }, {}])(
    "finds other words for it, in %j",
    async (scope) => {
      expect((await asking("what is the yearly escalation?", scope)).result.quotes[0].text).toBe(LEASE[1]);
    },
  );

  test.each([
    ["can we let the place out to someone?", LEASE[2]],
    ["what does the lease say about the warehose?", LEASE[0]],
    ["does the rent go up?", LEASE[1]],
    ["is there a 7 per cent rise", LEASE[1]],
  ])("“%s” finds its clause", async (about, text) => {
    expect((await asking(about, { matter_id: "m-3" })).result.quotes[0]).toMatchObject({ text });
  });

  test.each(["what is the lessor's bank account?", "does the lease allow pets?", "what does the lease say?"])(
    "“%s” is refused",
    async (about) => expect((await asking(about, { matter_id: "m-3" })).kind).toBe("refuse"),
  );

  test("keeps to its matter or client", async () => {
    for (const scope of [{ matter_id: "m-1" }, { client_id: "cl-101" }])
      expect((await asking("what is the yearly escalation?", scope)).kind).toBe("refuse");
  });

  test("refuses a weak match, offers the nearest papers, and says how many were not searched", async () => {
    const { kind, said } = await asking("what does the lease say about a swimming pool on the premises?", {
      matter_id: "m-3",
    });
    expect(kind).toBe("refuse");
    expect(said).toMatch(/^I found nothing about.*The nearest documents:\s+- \[Lease deed/s);
    expect(said).toContain("2 documents were not searched: 1 still being read, 1 with no readable text.");
    expect(said).not.toContain("sublet");
  });

  test.each([
    ["what did the last order say about costs?", "last"],
    ["what did the first order say about costs?", "first"],
    ["costs in the order of 22 April", "first"],
    ["what does the latest order say?", "last"],
  ])("“%s” quotes that order alone", async (about, id) => {
    expect((await asking(about, { matter_id: "m-1" })).result.quotes).toMatchObject([{ id }]);
  });

  test("says so when it cannot keep to the order that was asked for", async () => {
    const lead = async (about: string, scope = {}) => (await asking(about, scope)).said;
    expect(await lead("costs in the order of 9 January", { matter_id: "m-1" })).toMatch(/^I found no such order/);
    expect(await lead("what did the last order say about costs?")).toMatch(/^Name a matter/);
    expect(await lead("costs in the order of 22 April", { matter_id: "m-1" })).toMatch(/^I looked for/);
  });

  test("marks what was read by OCR", async () => {
    expect((await asking("costs imposed", { matter_id: "m-1" })).said).toContain(", read by OCR: “Costs of Rs. 9,000");
  });

  test("makes no link of a paper's title or text", async () => {
    const { markdown } = await asking("demurrage");
    expect([...markdown.matchAll(/(?<!\\)\]\((.*?)\)/g)].map(([, path]) => path)).toEqual([
      "/documents/odd?page=1&passage=1",
    ]);
  });

  test("quotes three passages at most, in under 2,500 characters", async () => {
    const { markdown, result } = await asking("octroi");
    expect(result.quotes).toHaveLength(3);
    expect(markdown.length).toBeLessThan(2500);
  });

  test("across a large firm, finds a rare word in an old paper, and common ones in the latest", async () => {
    const pages = Array(2100).fill("The jute is baled.");
    const papers = [
      { id: "new", matter_id: "m-1", title: "Ledger", date: "2026-01-01", pages },
      { id: "old", matter_id: "m-1", title: "Memo", date: "2020-01-01", pages: ["The jute is baled at Howrah."] },
    ];
    await insertRows(db(), 2, paperRows(papers));
    const best = async (about: string) => (await asking(about, {}, USERS.otherFirm)).result.quotes[0]?.id;
    expect([await best("jute baled at Howrah"), await best("baled jute")]).toEqual(["old", "new"]);
  });

  test("finds nothing behind a wall", async () => {
    expect((await asking("royalty")).kind).toBe("answer");
    expect(await asking("royalty", {}, USERS.walled)).toMatchObject({ kind: "refuse", result: { nearest: [] } });
  });
});

test("a catch-up names the latest order, and a search and a conflict check cover papers", async () => {
  const { said } = await call("catch_up", { matter_id: "m-1" });
  expect(said).toContain("Order on time");
  expect(said).not.toContain("Order on notice");
  expect((await call("global_search", { query: "Bhiwandi" })).result.rows).toMatchObject([{ id: "lease" }]);
  expect((await call("conflict_check", { name: "Quillon Mills" })).result.rows).toMatchObject([{ id: "odd" }]);
});

describe("with a model", () => {
  const about = "what does it say of the uplift?";
  const plan = modelCall("ask_notes", { about, matter_id: "m-3", also: ["seven per cent"] });
  const env = { ATLAS_WORDING: "model" };

  test("it adds search words, and its summary stands beside the quotes only if they bear it out", async () => {
    provider.says(plan, prose("The rent is enhanced by seven per cent every twelve months."));
    const reply = await ask(about, { page: "/matters/m-3", env });
    expect(reply.next_message_md).toContain(LEASE[1]);
    expect(reply.model_text).toContain("seven per cent");
    provider.says(plan, prose("The rent is enhanced by Rs. 4,500."));
    expect((await ask(about, { page: "/matters/m-3", env })).model_text).toBeUndefined();
  });

  test("in private mode no passage leaves", async () => {
    provider.says(modelCall("ask_notes", { about: "sublet" }), prose("It may not."));
    const reply = await ask("sublet", { env: { ...env, ATLAS_PRIVATE: "1" } });
    expect(reply.next_message_md).toContain(LEASE[2]);
    expect(JSON.stringify(provider.requests.map(({ body }) => body))).not.toMatch(/Lessee|Lease deed/);
  });
});

describe("from an order to the diary", () => {
  const path = "/v1/documents/last/directions";

  test("its dates go on one card, and into the diary once, when that is confirmed", async () => {
    const partner = await (await app()).as(USERS.partner);
    const listed = async () => (await partner.get(path)).body.directions;
    const directions = await listed();
    expect(directions).toMatchObject([
      { kind: "hearing", date: "2026-08-14", sentence: "List on 14.08.2026." },
      { kind: "task", date: "2026-07-31", sentence: "Reply be filed within four weeks." },
    ]);
    const keys = directions.map(({ key }) => key);
    const { body: card } = await partner.post(path, { keys });
    expect(await listed()).toMatchObject([{ is_in_diary: false }, { is_in_diary: false }]);
    expect((await partner.post(`/v1/proposals/${card.id}/confirm`)).body.status).toBe("confirmed");
    expect(await listed()).toMatchObject([{ is_in_diary: true }, { is_in_diary: true }]);
    expect((await partner.post(path, { keys })).status).toBe(409);
  });

  test("a viewer gets no card", async () => {
    expect((await (await (await app()).as(USERS.viewer)).post(path, { keys: ["1:2026-08-14"] })).status).toBe(403);
  });
});
