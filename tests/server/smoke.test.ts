import { expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";

const db = useDatabase();

test("the server is ready", async () => {
  const app = await startApp(db());
  expect((await app.anonymous.get("/readyz")).body).toEqual({ ok: true });
  await app.close();
});
