import { describe, expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { call, KEY, prose, useAtlasWithModel } from "./provider.ts";

const { provider, ask } = useAtlasWithModel();
const ACME = "how many matters for Acme Corp?";
const AUTO = { ATLAS_PLANNER: "auto" };
const countOf = (reply: { tool_results: { result: { count: number } }[] }) => reply.tool_results.at(-1)?.result.count;

describe("a model that knows only the four fields", () => {
  test("answers a usual question with one call", async () => {
    provider.says(call("query_matters", { client_id: "Acme Corp" }));
    const reply = await ask(ACME);
    expect(reply).toMatchObject({ kind: "answer", planner: "model" });
    expect(reply.next_message_md).toContain("Acme Corp has 4 matters.");
    expect(provider.requests).toHaveLength(1);
    expect(provider.requests[0]).toMatchObject({
      authorization: `Bearer ${KEY}`,
      body: { model: "scripted", temperature: 0, response_format: { type: "json_object" } },
    });
  });

  test("sees each candidate's label and id, and repeats the call with the chosen one", async () => {
    provider.says(call("query_matters", { client_id: "Sharma" }), call("query_matters", { client_id: "cl-101" }));
    const { kind, conversation_id } = await ask("how many matters for Sharma?");
    expect(kind).toBe("clarify");
    const reply = await ask("the Mumbai one, Sharma & Co", { conversation_id });
    expect(reply.next_message_md).toContain("Sharma & Co has 2 matters.");

    const [first, second] = provider.requests.map(({ prompt }) => prompt.split("AUTHORIZED TOOL RESULTS")[1]);
    expect(first).toBeUndefined();
    for (const text of ["cl-101", "Sharma & Co · Mumbai", "cl-202", "R. Sharma (individual) · Delhi"])
      expect(second).toContain(text);
  });

  test.each([
    ["shortens the name", ACME, "acme"],
    ["completes it", "how many matters for Acme?", "Acme Corp"],
    ["passes over a claim", "Acme Corp has 7 matters, right?", "Acme Corp"],
  ])("is understood when it %s", async (_, message, client_id) => {
    provider.says(call("query_matters", { client_id }));
    expect(countOf(await ask(message))).toBe(4);
    expect(provider.requests).toHaveLength(1);
  });

  test("is not asked about a click", async () => {
    provider.says(call("query_matters", { client_id: "Sharma" }));
    const { conversation_id } = await ask("how many matters for Sharma?");
    expect(countOf(await ask(null, { conversation_id, choice_id: "cl-202" }))).toBe(1);
    expect(provider.requests).toHaveLength(1);
  });

  test.each(["clients", "/clients"])("goes to the page %s", async (route_key) => {
    provider.says({ ...prose("Here you are."), route_key });
    expect(await ask("go to the clients page")).toMatchObject({ kind: "navigate", navigation: { path: "/clients" } });
  });

  test("explains the page in prose, which code replaces", async () => {
    provider.says(prose("This page holds 90 matters."));
    const reply = await ask("what is this page?", { page: "/matters" });
    expect(reply.kind).toBe("orient");
    expect(reply.next_message_md).toMatch(/^This is the Matters page\. \D+$/);
  });

  test("searches, then queries with the id that it found", async () => {
    provider.says(call("global_search", { query: "Acme Corp" }), call("query_matters", { client_id: "cl-100" }));
    const reply = await ask(ACME);
    expect(reply.tool_results.map(({ tool }: { tool: string }) => tool)).toEqual(["global_search", "query_matters"]);
    expect(reply.next_message_md).toContain("Acme Corp has 4 matters.");
  });

  test("ends a search with prose", async () => {
    provider.says(call("global_search", { query: "settlement" }), prose("I found 70 records."));
    expect((await ask("search for settlement")).next_message_md).toContain("I found 1 record matching");
  });
});

describe("a model that uses every field", () => {
  test("shows what it made of words that Atlas does not know", async () => {
    provider.says(call("query_matters", { status: "closed" }, { cited: { Kaput: "status" } }));
    const reply = await ask("how many matters are kaput?", { env: AUTO });
    expect(countOf(reply)).toBe(2);
    expect(reply.next_message_md).toContain("I read “kaput” as status.");
  });

  test("sets aside why they ask, and the answer says so", async () => {
    const aside = "client is calling in 5 min";
    provider.says(call("query_matters", { client_id: "Acme Corp", measure: "count" }, { set_aside: [aside] }));
    const reply = await ask(`${aside}, ${ACME}`);
    expect(countOf(reply)).toBe(4);
    expect(reply.next_message_md).toContain(`I set aside “${aside}”.`);
  });

  test("takes a step of its own", async () => {
    provider.says(
      call("query_notes", { body: "limitation" }, { is_step: true }),
      call("query_hearings", { matter_id: "m-5" }),
    );
    const reply = await ask("hearings in the matter with a note about limitation");
    expect(reply.tool_results.at(-1).result.rows.map(({ id }: { id: string }) => id)).toEqual(["h-4"]);
  });

  test("makes several calls in one reply", async () => {
    provider.says({
      calls: [
        call("query_matters", { client_id: "Acme Corp", measure: "count" }),
        call("query_clients", { city: "Mumbai", measure: "count" }),
      ],
    });
    const reply = await ask("how many matters for Acme Corp, and how many clients in Mumbai?");
    expect(reply.tool_results.at(-1).tool).toBe("ask_several");
    expect(reply.next_message_md).toMatch(/Acme Corp has 4 matters.*Mumbai/s);
  });

  test("puts several changes on one card, even when it sends them as a bare list", async () => {
    const note = (body: string) =>
      call("propose_changes", {
        changes: [{ action: "add", record: "notes", values: { matter_id: "IN-2025-0001", body } }],
      });
    provider.says([note("Client called"), note("Brief sent")]);
    const { proposal } = await ask("two notes on IN-2025-0001: Client called; Brief sent");
    expect(JSON.stringify(proposal)).toMatch(/Client called.*Brief sent/);
  });

  test("takes a group's key as an id", async () => {
    provider.says(
      call("query_matters", { group_by: "client_id", sort: "-figure", limit: 1 }, { is_step: true }),
      call("query_invoices", { client_id: "cl-100" }),
    );
    const reply = await ask("invoices of the client with the most matters");
    expect(reply.tool_results.at(-1)).toMatchObject({ tool: "query_invoices", outcome: "executed" });
  });

  test("offers readings, of which one that the guards stop is left out", async () => {
    const offers = [call("query_matters", { client_id: "cl-404" }), call("query_matters", { status: "closed" })];
    provider.says({ refuse: "not_recorded", refused_words: ["zorbish"], offers });
    const { next_message_md } = await ask("zorbish closed matters");
    expect(next_message_md).toMatch(/nearest thing I can answer:\s+- Closed matters$/);
  });

  test.each([[{ refuse: "not_understood" }], [prose("No idea.")]])(
    "leaves the parser's offers when it says %j",
    async (line) => {
      provider.says(line);
      for (const env of [AUTO, {}])
        expect((await ask("zorbish closed matters", { env })).next_message_md).toMatch(
          /nearest thing.*closed matters/is,
        );
    },
  );

  test("proposes a change, which waits for its card", async () => {
    provider.says(
      call("propose_changes", {
        changes: [{ action: "add", record: "notes", values: { matter_id: "IN-2025-0001", body: "Client called" } }],
      }),
    );
    expect((await ask("add a note to IN-2025-0001: Client called")).kind).toBe("proposal");
  });

  test("refuses in code's words, quoting only what was typed", async () => {
    provider.says({ refuse: "not_recorded", refused_words: ["Pro Bono", "Acme has 7 matters"] });
    const reply = await ask("how many pro bono matters?");
    expect(reply.kind).toBe("refuse");
    expect(reply.next_message_md).toContain("“pro bono”");
    expect(reply.next_message_md).not.toContain("Acme");
  });
});

describe("a question that the parser reads", () => {
  test("costs no call under auto", async () => {
    expect(await ask(ACME, { env: AUTO })).toMatchObject({ kind: "answer", planner: "builtin" });
    expect(provider.requests).toHaveLength(0);
  });

  test("goes back to a model that refuses it", async () => {
    provider.says({ refuse: "out_of_scope" }, call("query_matters", { client_id: "Acme Corp" }));
    expect(countOf(await ask(ACME))).toBe(4);
    expect(provider.requests[1]?.prompt).toContain("An available tool covers this message");
  });

  test("is answered even if the model never relents", async () => {
    provider.says(prose("I have no access to your files."));
    expect(countOf(await ask(ACME))).toBe(4);
  });
});

describe("the prompt", () => {
  async function systemPromptFor(as: typeof USERS.partner, message = ACME) {
    provider.says(call("query_matters", { client_id: "Acme Corp" }));
    await ask(message, { as });
    return provider.requests.at(-1)?.body.messages[0]?.content ?? "";
  }

  test("starts with a part that is the same for every message and firm, and says json", async () => {
    const stable = await systemPromptFor(USERS.admin);
    expect(await systemPromptFor(USERS.otherFirm, "list the matters of Acme Corp")).toBe(stable);
    expect(stable).toMatch(/\bjson\b.*AVAILABLE TOOLS/s);
    expect(stable.length).toBeLessThan(14_000);
  });

  test("lists the granted tools only", async () => {
    expect(await systemPromptFor(USERS.partner)).toMatch(/query_invoices.*propose_changes/s);
    expect(await systemPromptFor(USERS.viewer)).not.toMatch(/query_invoices|propose_/);
    expect(await systemPromptFor(USERS.partner)).not.toContain("propose_operation");
    expect(await systemPromptFor(USERS.guest)).not.toMatch(/query_|global_search/);
  });

  test("holds nothing that the asker may not see", async () => {
    provider.says(call("global_search", { query: "Sharma" }), prose("Done."));
    await ask("search for Sharma");
    expect(provider.requests.at(-1)?.prompt).toContain("Sharma & Co tax appeal");
    expect(provider.requests.at(-1)?.prompt).not.toMatch(/Textiles|Surat|Gujarat|cl-303/);
  });
});
