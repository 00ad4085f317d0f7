import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { brokerOn, converse, parserBrain } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { runs } from "./runs.ts";
import { text } from "./texts.ts";

const db = useDatabase();

const earlier = fc.constantFrom(
  [],
  [],
  ["open matters for Acme Corp"],
  ["billed by client this year"],
  ["my day"],
  ["matters for Sharma"],
);
const page = fc.constantFrom(
  undefined,
  "/clients/cl-100",
  "/matters/m-1",
  "/matters?status=open",
  "/hearings?date.gte=x",
  "/nowhere",
);

/** A test's own timeout cannot interrupt an endless loop. This can, and then names the text. */
function interruptible(context) {
  return runInNewContext("think()", { think: () => parserBrain(context) }, { timeout: 20_000 });
}

test("no text makes a turn throw, loop or run on", async () => {
  const { takeTurn } = brokerOn(db(), interruptible);
  await fc.assert(
    fc.asyncProperty(text, earlier, page, async (message, history, path) => {
      const conversation_id = (await converse(db(), USERS.partner, history))?.conversation_id;
      const reply = await takeTurn(USERS.partner, { message, conversation_id, page: path });
      expect(reply.next_message_md).toMatch(/\S/);
      expect(reply.next_message_md).not.toMatch(/undefined|NaN|\[object |Invalid Date/);
      expect(reply.choices?.length ?? 0).toBeLessThanOrEqual(10);
    }),
    runs(40),
  );
});
