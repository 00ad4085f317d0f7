import { expect, test } from "vitest";
import { CLEAN, useFirms } from "../importer/support.ts";
import { useDatabase } from "../support/database.ts";
import { correcting, removing, useWrites } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);
const { act, write, query } = useWrites(db);

/** m-2 has no invoice here, since a matter that has had one cannot be removed. */
const FILES = { ...CLEAN, "invoices.csv": CLEAN["invoices.csv"].replace(/^i-2,.*\n/m, "") };

async function loadedFirm() {
  const firm = newFirm();
  await firm.import(FILES);
  return { firm, partner: { firmId: firm.id, userId: "u-1" } };
}

test("a file that has not caught up takes back no correction and no removal", async () => {
  const { firm, partner } = await loadedFirm();
  const before = await firm.everything();
  const done = [
    await write(partner, correcting("invoices", "i-1", { amount: "1,30,000" })),
    await write(partner, removing("hearings", "h-2")),
    await write(partner, removing("matters", "m-2")),
  ];
  const after = await firm.everything();
  expect(JSON.stringify((await firm.import(FILES)).notices)).toContain(
    "Left out 1 row of hearings, as removed in Atlas",
  );
  expect(await firm.everything()).toEqual(after);

  for (const { id } of done.toReversed()) await act(partner, id, "undo");
  expect(await firm.everything()).toEqual(before);
});

test("a removed matter that a file's new rows need comes back, behind the barriers that it had", async () => {
  const { firm, partner } = await loadedFirm();
  await query(`insert into walls (firm_id, user_id, matter_id) values (${firm.id}, 'u-2', 'm-2')`);
  await write(partner, removing("hearings", "h-2"));
  const removal = await write(partner, removing("matters", "m-2"));
  await firm.import({
    "matters.csv": "id,number,title,client_id\nm-2,IN-2,Lease,c-2\n",
    "hearings.csv": "id,matter_id,date\nh-3,m-2,2026-09-01\n",
  });
  expect(
    await firm.lines(`select restricted, w.user_id as walled, t.user_id as member
      from matters m join walls w on w.matter_id = m.id join matter_team t on t.matter_id = m.id`),
  ).toEqual(["true|u-2|u-1"]);
  expect((await act(partner, removal.id, "undo")).status).toBe(409);
});
