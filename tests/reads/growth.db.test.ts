import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { withDistinctLabels } from "../../src/broker/names/entities.ts";
import { runTool } from "../../src/broker/run-tool.ts";
import { CONVERSATIONS_A_PAGE } from "../../src/contracts/limits.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { USERS } from "../support/fixture.ts";
import { useApp } from "../web/site.ts";

// Work is counted, not timed. `npm run bench:growth` has the times.

const app = useApp(`
  insert into matters (firm_id, id, number, title, client_id, case_number, cnr)
    select 1, 'g-' || n, 'G/' || n, 'Suit ' || n, 'cl-505', 'OS V ' || n || '/2019', 'DLHC' || n from generate_series(1001, 1600) n;
  insert into invoices (firm_id, id, matter_id, number, amount)
    select 1, 'g-' || n, 'g-' || n, 'B/' || n, 100 from generate_series(1001, 1600) n;
  insert into walls (firm_id, user_id, matter_id) values (1, 'u-2', 'g-1003');
  insert into notes (firm_id, id, matter_id, written_on, body)
    select 1, 'long-' || n, 'm-4', '2026-01-01', repeat('ab ', 16000) from generate_series(1, 6) n;
  insert into conversations (firm_id, id, user_id, title)
    select 1, gen_random_uuid(), 'u-6', 'Talk ' || n from generate_series(0, ${CONVERSATIONS_A_PAGE}) n;
  analyze matters, invoices`);

test.each([
  ["matters", "number", "G-%"],
  ["matters", "case_number", "os v %"],
  ["matters", "cnr", "dlhc%"],
  ["matters", "title", "% suit"],
  ["invoices", "number", "b %"],
])("%s by several of %s reads little but what it finds", async (record, field, pattern) => {
  const values = ["1001", "1002", "1003"].map((serial) => pattern.replace("%", serial));
  await app().services.broker.inSession(USERS.partner, async (session) => {
    const rowsRead = async () => {
      const [{ read }] = await session.tx.rows<{ read: number }>(
        sql`select (seq_tup_read + idx_tup_fetch)::integer as read from pg_stat_xact_user_tables where relname = ${record}`,
      );
      return read;
    };
    // In so small a firm, reading all of a table would otherwise be the cheaper way.
    await session.tx.script("set local enable_seqscan = off");
    const before = await rowsRead();
    const { result } = await runTool(session, toolIntent(`query_${record}`, { [field]: values }));
    expect(result.rows.map(({ id }) => id).sort()).toEqual(["g-1001", "g-1002"]);
    expect((await rowsRead()) - before).toBeLessThan(100);
  });
});

test("telling labels apart looks at each a few times, however many there are", () => {
  let looks = 0;
  const items = Array.from({ length: 500 }, (_, n) => ({
    id: `id-${n}`,
    get label() {
      looks++;
      return `Label ${n % 499}`;
    },
  }));
  const labelled = withDistinctLabels(items);
  expect(looks).toBeLessThan(items.length * 3);
  expect([0, 1, 499].map((at) => labelled[at].label)).toEqual(["Label 0 · id-0", "Label 1", "Label 0 · id-499"]);
});

async function conversationOf(count: number, query: object) {
  const client = await app().as(USERS.partner);
  const ids: string[] = [];
  let conversation_id: string | undefined;
  while (ids.length < count) {
    const { body } = await client.post("/v1/dock/turns", { query, conversation_id });
    conversation_id = body.conversation_id;
    ids.push(body.turn_id);
  }
  return { client, ids, path: `/v1/dock/conversations/${conversation_id}` };
}

test.each([
  ["short answers", 32, { record: "clients", filters: [], measure: "count" }, [2, 0]],
  ["long notes", 5, { record: "notes", filters: [{ field: "matter_id", values: ["m-4"] }] }, [3, 1, 0]],
])("a conversation of %s reopens a page at a time, and each says how much is left", async (_, count, query, left) => {
  const { client, ids, path } = await conversationOf(count, query);
  const shown: string[] = [];
  for (const earlier of left) {
    const { body } = await client.get(shown.length ? `${path}?before=${shown[0]}` : path);
    expect(body.earlier).toBe(earlier);
    shown.unshift(...body.turns.map(({ reply }) => reply.turn_id));
  }
  expect(shown).toEqual(ids);
  expect((await client.get(`${path}?before=${ids[0]}`)).body).toMatchObject({ turns: [], earlier: 0 });
  expect((await client.get(`${path}?before=${crypto.randomUUID()}`)).status).toBe(404);
});

test("every conversation is on some page of the list", async () => {
  const client = await app().as(USERS.viewer);
  const pages = [
    (await client.get("/v1/dock/conversations")).body,
    (await client.get("/v1/dock/conversations?page=2")).body,
  ];
  const titles = new Set(pages.flatMap(({ conversations }) => conversations.map(({ title }) => title)));
  expect([titles.size, pages[0].count]).toEqual([CONVERSATIONS_A_PAGE + 1, CONVERSATIONS_A_PAGE + 1]);
});
