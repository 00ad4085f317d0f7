import { beforeAll, expect, test } from "vitest";
import { call, prose, type Received, useAtlasWithModel } from "./provider.ts";

const { db, provider, ask } = useAtlasWithModel({ ATLAS_PLANNER: "model", ATLAS_PRIVATE: "1", ATLAS_WORDING: "model" });

/** Every text column of every record holds "zq", every id too, and the figures and days are found nowhere else. */
const CANARY = /zq|731942|7,31,942|2031|55501234/i;
beforeAll(() =>
  db().asOwner((tx) =>
    tx.script(`
      insert into users (firm_id, id, name, email, role) values (1, 'zq-u', 'Zquser Zqsurname', 'zqmail@iyer.example', 'partner');
      insert into clients (firm_id, id, name, kind, city, email, phone) values
        (1, 'zq-c1', 'Zqtwin Zqalpha', 'company', 'Zqtown', 'zqdesk@zq.example', '9855501234'),
        (1, 'zq-c2', 'Zqtwin Zqbeta', 'individual', 'Zqville', null, null);
      insert into matters (firm_id, id, number, title, client_id, status, practice_area, court, case_number,
                           opposing_party, responsible_id, opened_on) values
        (1, 'zq-m', 'ZQ-77-0001', 'Zqtitle wrangle', 'zq-c1', 'open', 'Zqarea', 'Zqcourt High Court', 'ZQ/5/77', 'Zqfoe', 'zq-u', '2031-01-02');
      insert into hearings (firm_id, id, matter_id, date, purpose, counsel_id) values (1, 'zq-h', 'zq-m', '2031-03-04', 'Zqpurpose', 'zq-u');
      insert into tasks (firm_id, id, matter_id, title, assignee_id, due_on, status, priority) values
        (1, 'zq-t', 'zq-m', 'Zqtask', 'zq-u', '2031-05-06', 'open', 'high');
      insert into invoices (firm_id, id, matter_id, number, issued_on, due_on, amount, paid_amount) values
        (1, 'zq-i', 'zq-m', 'ZQINV-9', '2031-07-08', '2031-08-08', 731942, 0);
      insert into notes (firm_id, id, matter_id, author_id, written_on, body) values
        (1, 'zq-n', 'zq-m', 'zq-u', '2031-09-10', 'Zqnote about demurrage');`),
  ),
);

const sent = () => JSON.stringify(provider.requests.map(({ body }) => body));
const inMessage = ({ prompt }: Received) =>
  prompt
    .split("\nMESSAGE\n")
    .at(-1)
    ?.match(/[A-Z_]+_\d+/)?.[0];
const withName = (tool: string, param: string) => (request: Received) => call(tool, { [param]: inMessage(request) });

test.each([
  ["how many matters for Zqtwin Zqalpha?", "query_matters", "client_id"],
  ["how many invoices for zqalpha?", "query_invoices", "client_id"],
  ["how many hearings in ZQ-77-0001?", "query_hearings", "matter_id"],
  ["how many notes in ZQ/5/77?", "query_notes", "matter_id"],
  ["how many hearings in Zqtitle wrangle?", "query_hearings", "matter_id"],
  ["how many tasks for Zquser?", "query_tasks", "assignee_id"],
  ["how many tasks about Zqtask?", "query_tasks", "title"],
  ["how many matters against Zqfoe?", "query_matters", "opposing_party"],
  ["how many matters in Zqcourt High Court?", "query_matters", "court"],
  ["how many zqarea matters?", "query_matters", "practice_area"],
  ["how many clients in Zqtown?", "query_clients", "city"],
  ["how many hearings for Zqpurpose?", "query_hearings", "purpose"],
  ["show invoice ZQINV-9", "query_invoices", "invoice_id"],
  ["which client has the email zqdesk@zq.example?", "query_clients", "email"],
  ["which client has the phone 9855501234?", "query_clients", "phone"],
])("“%s” is answered, and nothing of the records is sent", async (message, tool, param) => {
  provider.says(withName(tool, param));
  const reply = await ask(message);
  expect(reply.tool_results.at(-1)?.result.count).toBe(1);
  expect(provider.requests).toHaveLength(1);
  expect(sent()).not.toMatch(CANARY);
});

test("labels, history and the page go as placeholders", async () => {
  provider.says(withName("query_matters", "client_id"));
  const { kind, conversation_id } = await ask("how many matters for Zqtwin?");
  expect(kind).toBe("clarify");

  provider.says(prose("Which one?"));
  expect((await ask("hmm, perhaps Zqtown or so", { conversation_id })).kind).toBe("clarify");
  expect(provider.requests.at(-1)?.prompt).toMatch(/"id":"CLIENT_\d","label":"LABEL_1"/);
  expect((await ask("the Zqtown one", { conversation_id })).next_message_md).toContain("Zqtwin Zqalpha has 1 matter");

  provider.says(({ prompt }: Received) =>
    call("query_matters", { client_id: prompt.match(/"client_id":"(CLIENT_\d+)"/)?.[1], status: "open" }),
  );
  for (const page of ["/matters/zq-m", "/matters?court=Zqcourt+High+Court&not.client_id=zq-c2"]) {
    const reply = await ask("how many of those are open?", { conversation_id, page });
    expect(reply.next_message_md).toContain("Zqtwin Zqalpha has 1 open matter");
  }
  expect(sent()).not.toMatch(CANARY);
});

test("a retry quotes placeholders", async () => {
  provider.says(call("query_matters", {}), withName("query_matters", "court"));
  expect((await ask("matters for Zqtwin Zqalpha in Zqcourt High Court with Zquser")).kind).toBe("refuse");
  expect(provider.requests.at(-1)?.prompt).toMatch(/rejected:\n.*CLIENT_1/s);
  expect(sent()).not.toMatch(CANARY);
});

test("a step's result goes as placeholders that are the same whatever was found", async () => {
  const seen = [];
  for (const word of ["demurrage", "gobbledygook"]) {
    provider.says(
      call("query_notes", { body: word }, { is_step: true }),
      call("query_hearings", { matter_id: "FOUND_MATTER_1" }),
    );
    const from = provider.requests.length;
    const reply = await ask(`hearings in the matter with a note about ${word}`);
    expect(reply.tool_results.at(-1)?.result.rows[0]?.id).toBe(word === "demurrage" ? "zq-h" : undefined);
    seen.push(provider.requests[from + 1]?.prompt.replaceAll(word, ""));
  }
  expect(seen[0]).toBe(seen[1]);
  expect(sent()).not.toMatch(CANARY);
});

test("a note is proposed with its names put back", async () => {
  provider.says(
    call("propose_operation", { operation: "add_note", matter_id: "MATTER_1", body: "met USER_1 at noon" }),
  );
  const { proposal } = await ask("add a note to ZQ-77-0001: met Zquser at noon");
  expect(JSON.stringify(proposal)).toContain("met Zquser at noon");
  expect(sent()).not.toMatch(CANARY);
});

test("typed words that match no record go as typed", async () => {
  provider.says(call("query_matters", { client_id: "Globex" }));
  expect((await ask("how many matters for Globex?")).next_message_md).toContain("no client matching “Globex”");
  expect(sent()).toContain("how many matters for Globex?");
});

test("the canaries do go out when private mode is off", async () => {
  provider.says(call("query_invoices", { client_id: "Zqalpha" }), prose("One invoice."));
  await ask("how many invoices for Zqalpha?", { env: { ATLAS_PRIVATE: "0" } });
  for (const canary of ["Zqalpha", "Zqcourt", "zq-i", "731942", "2031"]) expect(sent()).toContain(canary);
});
