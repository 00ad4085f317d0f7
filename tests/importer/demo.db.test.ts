import { raw } from "sql-template-tag";
import { expect, test } from "vitest";
import { findUser } from "../../src/access/auth/directory.ts";
import { loadDemoFirm } from "../../src/practice/demo/load.ts";
import { saveOwnSchema } from "../../src/store/own-schema.ts";
import { useDatabase } from "../support/database.ts";
import { CLEAN, ownOf, useFirms } from "./support.ts";

const db = useDatabase({ fixture: false });
const newFirm = useFirms(db);

test.each(["2026-07-15", "2027-01-03"])(
  "the demo firm, loaded on %s, has something to show and no duplicates",
  async (today) => {
    const partner = await findUser(db(), (await loadDemoFirm(db(), today)).email);
    const [seen] = await db().asUser(partner, (tx) =>
      tx.rows(
        raw(`select (select count(*) from matters) as matters,
        (select count(*) from matters m join clients c on c.id = client_id where name = 'Acme Corp') as acme,
        array(select id || ' ' || city from clients where name ~ 'Sharma' order by id) as sharmas,
        exists (select from hearings where date = '${today}' and counsel_id = current_member()) as hearing,
        exists (select from tasks where status = 'open' and due_on < '${today}') as overdue,
        exists (select from invoices where paid_amount + received + tds < amount and due_on < '${today}') as dues,
        (select count(distinct type) from tasks where status = 'open') as task_types,
        exists (select from payments where tds > 0) and exists (select from expenses)
          and exists (select from time_entries_billing where rate > 0) as money,
        exists (select from own_records) and exists (select from matters_billing) as own,
        exists (select from invoices where paid_amount + received + tds > amount)
          or exists (select from payments p join invoices i on i.id = invoice_id
                     where received_on not between issued_on and '${today}') as overpaid,
        exists (select from hearings h join matters m on m.id = matter_id where date not between opened_on and closed_on) as astray`),
      ),
    );
    expect(partner.role).toBe("partner");
    expect(seen).toEqual({
      matters: "70",
      acme: "4",
      sharmas: ["cl-101 Mumbai", "cl-102 Delhi"],
      hearing: true,
      overdue: true,
      dues: true,
      task_types: "2",
      money: true,
      own: true,
      overpaid: false,
      astray: false,
    });
  },
);

test("the demo loads again after a visitor has retyped one of its fields", async () => {
  const { firmId } = await loadDemoFirm(db(), "2026-07-15");
  const own = await ownOf(db(), firmId);
  const retyped = {
    ...own,
    fields: own.fields.map((field) => (field.label === "Almirah" ? { ...field, type: "date" } : field)),
  };
  await db().asLoader(firmId, (tx) => saveOwnSchema(tx, retyped));
  await loadDemoFirm(db(), "2026-07-16");
  expect(await ownOf(db(), firmId)).toEqual(retyped);
});

test("the demo and a firm's own records never mix", async () => {
  await loadDemoFirm(db(), "2026-07-15");
  await expect(newFirm().import(CLEAN, { firm: "demo" })).rejects.toThrow("is the demo firm");
  await db().asOwner((tx) => tx.script("update firms set is_demo = false"));
  await expect(loadDemoFirm(db(), "2026-07-15")).rejects.toThrow("holds imported records");
});
