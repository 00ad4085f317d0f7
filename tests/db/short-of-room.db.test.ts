import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import sql from "sql-template-tag";
import { expect, onTestFinished, test, vi } from "vitest";
import { bindAccount } from "../../src/access/auth/provider-accounts.ts";
import { createLog } from "../../src/log.ts";
import { deliverWebhooks } from "../../src/server/webhooks/deliver.ts";
import { useDatabase } from "../support/database.ts";

const db = useDatabase({ kind: "embedded" });

test("a nearly full disk stops changes, but not a provider's sign-in or the webhooks", async () => {
  const disk = vi.spyOn(fs, "statfsSync").mockReturnValue({ ...fs.statfsSync("."), bavail: 1 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    disk.mockRestore();
    syncBuiltinESMExports();
  });
  await expect(db().asLoader(1, (tx) => tx.rows(sql`update clients set name = name`))).rejects.toThrow(/is full/);

  const account = { issuer: "https://id.example", audience: "atlas", subject: "s-1" };
  await expect(bindAccount(db(), { firmId: 1, userId: "u-1" }, account)).resolves.toBeUndefined();
  const log = createLog("silent");
  const warn = vi.spyOn(log, "warn");
  await deliverWebhooks({ db: db(), log }, new AbortController().signal);
  expect(warn).not.toHaveBeenCalled();
});
