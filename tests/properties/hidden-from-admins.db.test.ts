import fc from "fast-check";
import { expect, test } from "vitest";
import { insertRows } from "../reads/support.ts";
import { appForTest } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { runs, seed } from "./runs.ts";

const db = useDatabase();

const maybe = (...values: string[]) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const auditFilter = fc
  .tuple(
    maybe(
      "matter_id=m-1",
      "matter_id=hidden-0",
      "matter_id=hidden-1",
      "matter_id=hidden-2",
      "client_id=cl-100",
      "client_id=hidden-0",
    ),
    maybe("user_id=u-9", "user_id=u-2"),
    maybe("action=page", "action=turn", "action=write", "action=form"),
    maybe("visits=true"),
  )
  .map((parts) => `/v1/admin/audit?${parts.filter(Boolean).join("&")}`);

const PAGES = [
  "audit",
  "audit?visits=true",
  "audit?client_id=cl-100",
  "sent-questions",
  "users",
  "users/u-2/work",
  "matters/m-1",
];

/** Under a walled client, walled by itself, and restricted. The last two belong to a visible client. */
const IDS = ["hidden-0", "hidden-1", "hidden-2"];
const each = (columns: object) => IDS.map((id) => ({ id, matter_id: id, ...columns }));
const HIDDEN = {
  clients: [{ id: "hidden-0", name: "Quillon Mills" }],
  matters: IDS.map((id, way) => ({
    id,
    number: `Q-${way}`,
    title: "Quillon suit",
    client_id: way === 0 ? id : "cl-100",
    responsible_id: "u-2",
    restricted: way === 2,
  })),
  matter_team: [{ matter_id: "hidden-2", user_id: "u-9" }],
  walls: [
    { user_id: "u-1", client_id: "hidden-0", matter_id: null },
    { user_id: "u-1", client_id: null, matter_id: "hidden-1" },
  ],
  hearings: each({ date: TODAY, counsel_id: "u-2" }),
  tasks: each({ title: "File it", assignee_id: "u-2" }),
  invoices: each({ number: "Q-1", issued_on: TODAY, amount: "900" }),
  expenses: each({ date: TODAY, amount: "500" }),
};

const inMatter = (id: string) => ({ query: { record: "hearings", filters: [{ field: "matter_id", values: [id] }] } });
const ACTS = [
  (client, id) => client.get(`/v1/records/matters/${id}`),
  (client, id) => client.get(`/v1/records/matters/${id}/history`),
  ...["tasks", "hearings", "invoices", "expenses"].map(
    (record) => (client, id) => client.get(`/v1/records/${record}/${id}`),
  ),
  async (client, id) => {
    const { turn_id } = (await client.post("/v1/dock/turns", inMatter(id))).body;
    return client.send("PUT", `/v1/dock/turns/${turn_id}/feedback`, {});
  },
  async (client, id) => {
    const { body } = await client.post("/v1/proposals", { operation: "add_note", matter_id: id, body: "Called" });
    return client.post(`/v1/proposals/${body.id}/confirm`);
  },
];

test("hidden records, and all that colleagues do with them, change nothing on an admin's pages", async () => {
  const app = await appForTest(db());
  const [admin, senior] = [await app.as(USERS.admin), await app.as(USERS.senior)];
  for (const act of ACTS) await act(senior, "m-1");
  await senior.get("/v1/records/tasks");
  const paths = [...PAGES.map((page) => `/v1/admin/${page}`), ...fc.sample(auditFilter, runs(25))];
  const replies = async () => {
    const all = {};
    for (const path of paths) all[path] = (await admin.get(path)).body;
    return all;
  };

  const before = await replies();
  expect(before["/v1/admin/audit?client_id=cl-100"].entries.length).toBeGreaterThan(4);
  await insertRows(db(), 1, HIDDEN);
  const acts = IDS.flatMap((id) => ACTS.map((act) => () => act(senior, id)));
  const [shuffled = []] = fc.sample(fc.shuffledSubarray(acts, { minLength: acts.length }), { seed, numRuns: 1 });
  for (const act of shuffled) expect((await act()).status).toBe(200);
  expect(await replies()).toEqual(before);
});
