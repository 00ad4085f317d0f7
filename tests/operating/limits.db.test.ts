import sql from "sql-template-tag";
import { expect, test } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { appForTest } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const asOwner = (statement) => db().asOwner((tx) => tx.rows(statement));

test("turns past the limit are refused until the minute ends, for that user alone", async () => {
  const app = await appForTest(db(), { ATLAS_TURNS_PER_MINUTE: "3" });
  const tokens = [await app.as(USERS.admin), await app.as(USERS.admin)];
  const replies = await Promise.all([0, 1, 0, 1, 0].map((which) => tokens[which].ask("hello")));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
  const { body, headers } = replies.find(({ status }) => status === 429);
  expect(body.error.message).toBe(
    `That is more than 3 questions in a minute. Try again in ${headers.get("retry-after")} s.`,
  );

  expect((await tokens[0].get("/v1/me")).status).toBe(200);
  expect((await (await app.as(USERS.otherFirm)).ask("hello")).status).toBe(200);
  await asOwner(sql`update turn_counts set minute_ends = now()`);
  expect((await tokens[0].ask("hello")).status).toBe(200);
});

test("conversations are kept, unless a setting says for how long", async () => {
  const client = await (await appForTest(db())).as(USERS.partner);
  for (const days of [29, 31]) {
    const { conversation_id } = (await client.ask(`idle ${days}`)).body;
    await asOwner(
      sql`update conversations set updated_at = now() - make_interval(days => ${days}) where id = ${conversation_id}`,
    );
  }
  const kept = async () =>
    (await asOwner(sql`select message from turns where user_id = 'u-2'`)).map((turn) => turn.message).sort();

  await appForTest(db());
  expect(await kept()).toEqual(["idle 29", "idle 31"]);
  await appForTest(db(), { ATLAS_CONVERSATION_DAYS: "30" });
  expect(await kept()).toEqual(["idle 29"]);
});

test("expired credentials are swept away", async () => {
  for (const days of [-1, 1]) await issueCredential(db(), "token", USERS.guest, { days, label: `${days}` });
  await appForTest(db());
  expect(await asOwner(sql`select label from credentials where user_id = 'u-7'`)).toEqual([{ label: "1" }]);
});
