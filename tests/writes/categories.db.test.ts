import { expect, test } from "vitest";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { correcting, useWrites } from "./support.ts";

const { add, stored, write } = useWrites(useDatabase());

test("a form spells a category as the firm does, and can still correct a record's own spelling", async () => {
  const first = await add(USERS.partner, "clients", { name: "Wren Steel", city: "Port blair" });
  const second = await add(USERS.partner, "clients", { name: "Tern Foods", city: "PORT  BLAIR" });
  expect((await stored(USERS.partner, "clients", second)).city).toBe("Port blair");
  await write(USERS.partner, correcting("clients", first, { city: "Port Blair" }));
  expect((await stored(USERS.partner, "clients", first)).city).toBe("Port Blair");
});
