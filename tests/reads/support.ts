import sql, { raw } from "sql-template-tag";
import { beforeAll } from "vitest";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { createBroker } from "../../src/broker/broker.ts";
import type { Reply } from "../../src/contracts/dock.ts";
import { NOTHING_OWN } from "../../src/contracts/own.ts";
import { loadDemoFirm } from "../../src/practice/demo/load.ts";
import { LAW } from "../../src/practice/practice.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { findRecord } from "../../src/schema/schema.ts";
import { storageOf, storedFields } from "../../src/schema/storage.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, TODAY } from "../support/fixture.ts";

export const parserBrain = brainFromSettings({});
export const brokerOn = (db, brain = parserBrain) =>
  createBroker({ practice: LAW, db, brain, now: () => new Date(NOW) });

/** Says each message in turn, in one conversation, and gives the last reply. */
export async function converse(db, user, messages: string | string[], page?: string) {
  let reply: Reply | undefined;
  for (const message of [messages].flat()) {
    reply = await brokerOn(db).takeTurn(user, { message, page, conversation_id: reply?.conversation_id });
  }
  return reply;
}

/** A reply's text as it is shown, without Markdown's escapes. */
export const shownText = (reply) => reply.next_message_md.replace(/\\(.)/g, "$1");

/** Adds rows past every policy. `tables` is in the order of the foreign keys, and a table's rows share their keys. */
export const insertRows = (db, firmId: number, tables) =>
  db.asOwner(async (tx) => {
    for (const [table, rows] of Object.entries<object[]>(tables).filter(([, some]) => some.length)) {
      const columns = raw(Object.keys(rows[0]).join(", "));
      await tx.rows(sql`insert into ${raw(table)} (firm_id, ${columns}) select ${firmId}::integer, ${columns}
        from json_populate_recordset(null::${raw(table)}, ${JSON.stringify(rows)}::text::json)`);
    }
  });

/** Puts each value of flat rows where it is kept: in its column, in `own`, or in the table's twin. */
export function asStored(own, tables) {
  const stored = {};
  for (const [name, rows] of Object.entries<object[]>(tables)) {
    const record = findRecord(schemaFor(own), name);
    if (!record) {
      stored[name] = rows;
      continue;
    }
    const { table, twin, type } = storageOf(record);
    const part = (row, guarded: boolean) => {
      const fields = storedFields(record).filter((field) => field.isGuarded === guarded && field.name in row);
      const values = (isOwn: boolean) =>
        fields.filter((field) => field.isOwn === isOwn).map((field) => [field.name, row[field.name]]);
      const links = type && !guarded ? { matter_id: null, client_id: null } : {};
      const held = Object.fromEntries(values(true).filter(([, value]) => value !== null));
      return { id: row.id, ...(type && { type }), ...links, ...Object.fromEntries(values(false)), own: held };
    };
    stored[table] = [...(stored[table] ?? []), ...rows.map((row) => part(row, false))];
    if (storedFields(record).some(({ isGuarded }) => isGuarded))
      stored[twin] = [...(stored[twin] ?? []), ...rows.map((row) => part(row, true))];
  }
  return stored;
}

export async function addFirm(db, slug: string, tables, own = NOTHING_OWN) {
  const [{ id }] = await db.asOwner((tx) =>
    tx.rows(sql`insert into firms (slug, name) values (${slug}, ${slug}) returning id`),
  );
  await insertRows(db, id, { own_schemas: [{ declared: own }], ...asStored(own, tables) });
  return id;
}

/** The demo firm for the enclosing suite, and a way to ask as its partner Kavita Iyer. */
export function useDemoFirm() {
  const db = useDatabase({ fixture: false });
  const partner = { firmId: 0, userId: "u-1" };
  beforeAll(async () => {
    partner.firmId = (await loadDemoFirm(db(), TODAY)).firmId;
  });
  return (messages: string | string[], page?: string) => converse(db(), partner, messages, page);
}
