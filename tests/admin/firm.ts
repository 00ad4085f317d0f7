import sql from "sql-template-tag";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { startApp, type TestApp } from "../support/app.ts";
import type { TestDatabase } from "../support/database.ts";
import { emptyFirms, loadFixture } from "../support/fixture.ts";

export const OPERATOR = { firmId: 1 };

export const runAsOwner = (db: TestDatabase, script: string) => db.asOwner((tx) => tx.script(script));

/** A server for the enclosing suite, each of whose tests starts from the fixture. */
export function useFreshFirm(db: () => TestDatabase): () => TestApp {
  let app: TestApp;
  beforeAll(async () => {
    app = await startApp(db());
  });
  beforeEach(async () => {
    await emptyFirms(db());
    await loadFixture(db());
  });
  afterAll(() => app.close());
  return () => app;
}

export const auditOf = (db: TestDatabase) =>
  db.asOwner((tx) =>
    tx.rows<{ user_id: string | null; tool: string; outcome: string; summary: string }>(sql`
      select user_id, tool, outcome, detail ->> 'summary' as summary, matter_ids, client_ids
      from audit_log where action = 'admin' order by id`),
  );

export async function mattersSeenBy(db: TestDatabase, userId: string) {
  const rows = await db.asUser({ firmId: 1, userId }, (tx) => tx.rows<{ id: string }>(sql`select id from matters`));
  return rows.map(({ id }) => id);
}
