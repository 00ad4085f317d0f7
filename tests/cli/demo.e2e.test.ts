import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FIRST_QUESTION } from "../../src/cli/demo-firm.ts";
import { DEMO_DATA } from "../../src/cli/store.ts";
import { storeFiles } from "../../src/store/embedded/layout.ts";
import { httpClient } from "../support/app.ts";
import { cookiesOf } from "../support/browser-session.ts";
import { atlas, startAtlas } from "../support/cli.ts";
import { freePort } from "../support/network.ts";
import { scratchFolder } from "../support/scratch.ts";

test("a newcomer who interrupted the first start still gets a first answer, in the browser and the terminal", async () => {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const { data, unfinished } = storeFiles(join(cwd, DEMO_DATA));
  mkdirSync(data, { recursive: true });
  for (const file of [unfinished, join(data, "PG_VERSION")]) writeFileSync(file, "");

  // The demo keeps to its own store and to loopback, whatever the variables say.
  const env = { DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/real`, ATLAS_HOST: "127.0.0.2" };
  const demo = await startAtlas(["demo", "--port", "0"], { cwd, env });
  onTestFinished(() => demo.stop());
  expect(demo.url).toContain("//127.0.0.1:");

  const signedIn = await httpClient(demo.url).post("/v1/auth/demo");
  const headers = { cookie: cookiesOf(signedIn), "x-csrf-token": signedIn.body.csrf_token };
  expect((await httpClient(demo.url, undefined, headers).ask(FIRST_QUESTION)).body.next_message_md).toContain(
    "4 matters",
  );
  expect((await atlas(["ask", FIRST_QUESTION], { cwd })).stdout).toContain("4 matters");
});
