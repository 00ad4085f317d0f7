import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { beforeAll, describe, expect, test } from "vitest";
import { saveOwnSchema } from "../../src/store/own-schema.ts";
import { connect } from "../mcp/client.ts";
import { call, useAtlasWithModel } from "../model/provider.ts";
import { USERS } from "../support/fixture.ts";

const { db, provider, app, ask } = useAtlasWithModel();

const own = { words: [], headings: [], hidden: false };
const field = (record, label, type, guarded = false) => ({
  ...{ ...own, record, label, type, guarded },
  name: `own_${label.toLowerCase()}`,
});

/** Whatever is guarded holds "zq". */
const GUARDED = /zq/i;
beforeAll(async () => {
  await db().asLoader(1, (tx) =>
    saveOwnSchema(tx, {
      types: [{ ...own, name: "own_copies", label: "Certified copies", singular: "Certified copy", parent: "matters" }],
      fields: [
        field("matters", "Zone", "category"),
        field("matters", "Zqclaim", "money", true),
        field("matters", "Zqband", "category", true),
        field("clients", "Zqretainer", "money", true),
        field("own_copies", "Paper", "text"),
        field("own_copies", "Zqfee", "money", true),
      ],
    }),
  );
  await db().asOwner((tx) =>
    tx.script(`
      update matters set own = '{"own_zone": "Western"}' where firm_id = 1 and id = 'm-1';
      insert into matters_billing (firm_id, id, own) values (1, 'm-1', '{"own_zqclaim": "1500000.00", "own_zqband": "Zqtop"}')`),
  );
});

async function mcpAs(user) {
  const server = await app();
  const requestInit = { headers: { authorization: `Bearer ${(await server.as(user)).token}` } };
  return connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
}

const sent = () => provider.requests.map(({ prompt }) => prompt).join("\n");
const CLAIMS_IN_THE_WEST = { own_zone: "Western", measure: "own_zqclaim" };

describe("with billing:read", () => {
  test("the model is told of the firm's own fields and types, and can plan with them", async () => {
    provider.says(call("query_matters", CLAIMS_IN_THE_WEST));
    const reply = await ask("total Zqclaim of matters with zone Western");
    for (const told of ['own_zone: category ("Zone")', "own_zqclaim: money", "query_own_copies:", '["Western"]'])
      expect(sent()).toContain(told);
    expect(reply.next_message_md).toContain("₹15,00,000");
  });

  test("MCP lists them and reads them", async () => {
    const mcp = await mcpAs(USERS.partner);
    const tools = Object.fromEntries((await mcp.tools()).map((tool) => [tool.name, tool]));
    expect(tools.query_own_copies).toMatchObject({
      description: expect.stringContaining("parameters of query_matters"),
      inputSchema: { properties: { own_paper: {}, own_zqfee: { description: expect.stringContaining("money") } } },
    });
    expect(JSON.stringify([tools.query_matters, tools.query_clients])).toContain("own_zone");
    expect((await mcp.call("query_matters", CLAIMS_IN_THE_WEST)).next_message_md).toContain("₹15,00,000");
  });
});

describe("without billing:read, no guarded field is named", () => {
  test("in the prompt, or in what the model is told of its mistake", async () => {
    provider.says(call("query_matters", { group_by: "stray", measure: "stray" }));
    const reply = await ask("matters by zone", { as: USERS.associate });
    expect(sent()).toMatch(/own_zone.*do not fit query_matters/s);
    expect(sent() + JSON.stringify(reply)).not.toMatch(GUARDED);
  });

  test("in MCP's list of tools", async () => {
    const tools = JSON.stringify(await (await mcpAs(USERS.associate)).tools());
    expect(tools).toContain("own_paper");
    expect(tools).not.toMatch(GUARDED);
  });

  test.each([
    ["query_matters", { group_by: "stray" }],
    ["query_matters", { sort: "stray" }],
    ["query_matters", { show: ["stray"] }],
    ["query_matters", { measure: "stray" }],
    ["query_matters", { measure: "count", share: { measure: "stray" } }],
    ["query_matters", { stray: true }],
    ["query_clients", { own_copies: { measure: "stray", having: { gt: 1 } } }],
    ["propose_changes", { changes: [{ action: "add", record: "own_copies", values: { stray: "1" } }] }],
  ])("in the error of %s %j", async (tool, params) => {
    const reply = await (await mcpAs(USERS.associate)).call(tool, params);
    expect(reply.isError).toBe(true);
    expect(JSON.stringify(reply)).not.toMatch(GUARDED);
  });

  test.each(["records/matters?group_by=stray", "records/matters?sort=stray", "downloads/matters/csv?column=stray"])(
    "in the error of /v1/%s",
    async (path) => {
      const { status, body } = await (await (await app()).as(USERS.associate)).get(`/v1/${path}`);
      expect(status).toBe(400);
      expect(JSON.stringify(body)).not.toMatch(GUARDED);
    },
  );
});

test("in private mode, the model is told of none of them", async () => {
  provider.says(call("query_matters", {}));
  await ask("list the matters", { env: { ATLAS_PRIVATE: "1" } });
  expect(sent()).toContain("query_matters");
  expect(sent()).not.toMatch(/own_|zq|zone|western|certified/i);
});

test("another firm is told of none of them", async () => {
  provider.says(call("query_matters", {}));
  await ask("list the matters", { as: USERS.otherFirm });
  const tools = JSON.stringify(await (await mcpAs(USERS.otherFirm)).tools());
  expect(sent()).toContain("query_matters");
  expect(sent() + tools).not.toMatch(/own_|zq/i);
});
