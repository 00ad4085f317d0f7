import { expect, test } from "vitest";
import { CONFLICT_CAVEAT } from "../../src/practice/digests/tools/search.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { adding, correcting, useWrites } from "../writes/support.ts";

const { partner, senior } = USERS;
const { propose, write, tool } = useWrites(useDatabase());

const warningsOf = async (operation: object, user = partner) => (await propose(user, operation)).warnings;
const matter = (values: object) =>
  adding("matters", { client_id: "cl-100", number: "N-1", title: "New suit", ...values });

test("taking on an opponent warns, whether the matter is open or closed and however the name is typed", async () => {
  expect(await warningsOf(adding("clients", { name: "BOLT FREIGHT Pvt. Ltd." }))).toEqual([
    "Possible conflict: “BOLT FREIGHT Pvt. Ltd.” is the other side in IN-2025-0001 · Acme Corp v. Bolt Freight.",
  ]);
  expect(await warningsOf({ operation: "add_client", name: "Kiran Steel" })).toEqual([
    expect.stringMatching(/Kiran Steel \(closed\)/),
  ]);
  expect(await warningsOf(adding("clients", { name: "Bolt Frieght" }))).toEqual([
    expect.stringMatching(/similar name: IN-2025-0001/),
  ]);
  expect(await warningsOf(correcting("clients", "cl-202", { name: "Apex Brands" }))).toHaveLength(1);
  const changes = [{ action: "add", record: "clients", values: { name: "Bolt Freight" } }];
  expect((await tool(partner, { changes }, "propose_changes")).result.warnings).toHaveLength(1);
});

test("a matter against a client warns, for each party and from its title alone", async () => {
  const warning =
    "Possible conflict: “Lotus Hotels” is on the other side here, and matches our client Lotus Hotels Pvt Ltd.";
  expect(await warningsOf(matter({ opposing_party: "Nobody Known; Lotus Hotels & Ors" }))).toEqual([warning]);
  expect(await warningsOf(matter({ title: "Acme Corp v. Lotus Hotels" }))).toEqual([warning]);
  expect(await warningsOf(correcting("matters", "m-3", { opposing_party: "Lotus Hotels" }))).toEqual([warning]);
});

test("a second matter against an opponent is told, and is no warning", async () => {
  expect(await propose(partner, matter({ opposing_party: "Bolt Freight" }))).toMatchObject({
    warnings: [],
    checks: [
      "Conflict check on “Acme Corp”: nothing found.",
      "Conflict check on “Bolt Freight”. Matters against that party: IN-2025-0001 · Acme Corp v. Bolt Freight.",
      CONFLICT_CAVEAT,
    ],
  });
});

test("an opponent behind a wall gives the card that a stranger gives", async () => {
  expect(await warningsOf(adding("clients", { name: "Tapti Dyes" }), senior)).toHaveLength(1);
  for (const name of ["Tapti Dyes", "Quill Works"]) {
    const checks = [`Conflict check on “${name}”: nothing found.`, CONFLICT_CAVEAT];
    expect(await propose(partner, adding("clients", { name }))).toMatchObject({ warnings: [], checks });
    expect((await write(partner, adding("clients", { name }))).checks).toEqual(checks);
  }
});

test("a matter for a client who is an opponent elsewhere warns", async () => {
  const { id } = (await write(partner, adding("clients", { name: "Metro Builders" }))).changes[0];
  expect(await warningsOf(matter({ client_id: id }))).toEqual([
    expect.stringMatching(/is the other side in IN-2026-0006/),
  ]);
});
