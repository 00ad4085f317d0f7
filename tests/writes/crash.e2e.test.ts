import sql from "sql-template-tag";
import { expect, onTestFinished, test } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { openDatabase } from "../../src/store/open.ts";
import { httpClient } from "../support/app.ts";
import { startAtlas } from "../support/cli.ts";
import { createTestStore, engines } from "../support/database.ts";
import { loadFixture, USERS } from "../support/fixture.ts";

const WRITERS = 6;
/** How many more writes are acknowledged before each kill. */
const ROUNDS = [7, 16];

test.for(engines("embedded"))(
  "after SIGKILL during writes, each acknowledged one is there once, with its audit entry (%s)",
  { timeout: 120_000 },
  async (kind) => {
    const { store, flags, remove } = await createTestStore({ kind, migrated: true });
    onTestFinished(remove);
    const first = await openDatabase(store);
    await loadFixture(first);
    const { secret: token } = await issueCredential(first, "token", USERS.partner).finally(() => first.close());
    const acknowledged = new Set<string>();
    const unanswered = new Map<string, string>();
    let serial = 0;

    for (const more of ROUNDS) {
      const server = await startAtlas(["serve", "--port", "0", ...flags], {
        env: { ATLAS_TURNS_PER_MINUTE: "100000" },
      });
      onTestFinished(async () => void (await server.stop("SIGKILL")));
      const client = httpClient(server.url, token);
      const confirm = async (title: string, id: string) => {
        unanswered.set(title, id);
        expect((await client.post(`/v1/proposals/${id}/confirm`)).status).toBe(200);
        unanswered.delete(title);
        acknowledged.add(title);
      };
      // A client that got no reply asks again, whether or not its write went through.
      for (const [title, id] of [...unanswered]) await confirm(title, id);

      const enough = acknowledged.size + more;
      const writeUntilKilled = async () => {
        for (;;) {
          const title = `Task ${serial++}`;
          await confirm(
            title,
            (await client.post("/v1/proposals", { operation: "add_task", matter_id: "m-1", title })).body.id,
          );
          if (acknowledged.size >= enough) server.stop("SIGKILL");
        }
      };
      const ends = await Promise.all(
        Array.from({ length: WRITERS }, () => writeUntilKilled().catch((error) => error.message)),
      );
      expect(ends).toEqual(Array(WRITERS).fill(expect.stringMatching(/fetch failed|terminated/)));
      await server.stop("SIGKILL");
    }

    const db = await openDatabase(store);
    const found = await db
      .asOwner((tx) =>
        tx.rows<{ titles: string[]; rows: string[]; logged: string[]; confirmed: string[] }>(sql`select
          array(select title from tasks where created_in_atlas) as titles,
          array(select id::text from tasks where created_in_atlas) as rows,
          array(select unnest(record_ids) from audit_log where action = 'write') as logged,
          array(select changes #>> '{0,id}' from proposals where status = 'confirmed') as confirmed`),
      )
      .finally(() => db.close());
    const [{ titles, rows, logged, confirmed }] = found;
    expect(titles.filter((title) => !unanswered.has(title)).sort()).toEqual([...acknowledged].sort());
    expect(new Set(titles).size).toBe(titles.length);
    expect(logged.sort()).toEqual(rows.sort());
    expect(confirmed.sort()).toEqual(rows);
  },
);
