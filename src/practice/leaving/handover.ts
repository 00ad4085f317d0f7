import { randomUUID } from "node:crypto";
import sql, { join, raw } from "sql-template-tag";
import { type Actor, administer, inspect, keptFromImports } from "../../access/admin/session.ts";
import { IS_READER, SEES_MATTER } from "../../access/admin/teams.ts";
import { changeUserWithin, readUser } from "../../access/admin/users.ts";
import { MATTER_NAMING } from "../../access/naming.ts";
import { joinWith } from "../../answers/format.ts";
import { nameIn } from "../../broker/names/entities.ts";
import { openSession } from "../../broker/session.ts";
import { type Values, withoutGuarded } from "../../broker/writes/change.ts";
import { appendHistory } from "../../broker/writes/history.ts";
import type { FirmUser } from "../../contracts/admin.ts";
import type { HandedOver, Handover, WorkInMatter } from "../../contracts/endpoints/leaving.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { type Day, todayIn } from "../../language/calendar.ts";
import { type Database, jsonb, type Transaction } from "../../store/database.ts";
import { aboutPlaces, type Place, placeFrom } from "../../store/places.ts";
import { LAW } from "../practice.ts";
import { OPEN_WORK, type OpenWork } from "./open-work.ts";

// An admin does this under their own policies, so what is hidden from them is neither listed, counted nor moved.

async function todayOf(tx: Transaction, now: Date): Promise<Day> {
  const [firm] = await tx.rows<{ time_zone: string }>(sql`select time_zone from firms`);
  return todayIn(firm?.time_zone ?? "UTC", now);
}

function workOf(tx: Transaction, userId: string, today: Day): Promise<WorkInMatter[]> {
  const held = OPEN_WORK.map(
    ({ record, holder, matter, label, order, isOpen }, rank) => sql`
      select ${record}::text as record, r.id, ${label} as label, ${matter} as matter_id, ${rank}::integer as rank, ${order} as day
      from ${raw(record)} r where r.${raw(holder)} = ${userId}::text and ${isOpen(today)}`,
  );
  const name = nameIn({ ...MATTER_NAMING, table: "matters" }, "m");
  return tx.rows<WorkInMatter>(sql`
    select case when m.id is not null then json_build_object('id', m.id, 'label', ${name}) end as matter, items,
      array(select u.id::text from users u where m.id is not null and ${IS_READER} and not ${SEES_MATTER} order by u.id) as shut_out
    from (select matter_id, json_agg(json_build_object('record', record, 'id', id, 'label', label) order by rank, day, id) as items
          from (${join(held, " union all ")}) held group by matter_id) work
      left join matters m on m.id = work.matter_id
    order by ${name}, m.id`);
}

export const listWork = (
  db: Database,
  actor: Actor,
  id: string,
  now: Date,
): Promise<{ work: WorkInMatter[]; colleagues: FirmUser[] }> =>
  inspect(db, actor, async (tx) => ({
    work: await workOf(tx, (await readUser(tx, id)).id, await todayOf(tx, now)),
    colleagues: await tx.rows(sql`
      select id, name, email, role, active from users u where ${IS_READER} and id <> ${id} order by lower(name), id`),
  }));

interface Given extends Pick<Place, "matter_id" | "client_id"> {
  kind: OpenWork;
  id: string;
  version: number;
  before: Values;
  taker_id: string;
  taker: string;
}

/** Only what is still theirs and open, and only to a colleague who can see it. */
async function giveAway(
  tx: Transaction,
  actor: Actor,
  kind: OpenWork,
  { from, give, today }: { from: string; give: Handover["give"]; today: Day },
): Promise<Given[]> {
  const [table, holder] = [raw(kind.record), raw(kind.holder)];
  const takers = new Map(give.flatMap(({ record, id, to }) => (record === kind.record ? [[id, to]] : [])));
  const given = await tx.rows<Omit<Given, "kind">>(sql`
    select r.id, r.version, m.id as matter_id, m.client_id, u.id as taker_id, u.name as taker,
      (select jsonb_object_agg(key, value) from jsonb_each_text(flat_values(to_jsonb(r)))) as before
    from unnest(${[...takers.keys()]}::text[], ${[...takers.values()]}::text[]) asked (id, taker_id)
      join ${table} r on r.id = asked.id join users u on u.id = asked.taker_id left join matters m on m.id = ${kind.matter}
    where r.${holder} = ${from}::text and u.id <> ${from}::text and ${kind.isOpen(today)}
      and ${kind.mayBeGiven ?? sql`true`} and case when m.id is null then ${IS_READER} else ${SEES_MATTER} end
    order by m.id, r.id for no key update of r`);
  await tx.rows(sql`
    update ${table} set ${holder} = ${jsonb(Object.fromEntries(takers))} ->> id ${keptFromImports(actor, [kind.holder])}
    where id = any (${given.map(({ id }) => id)}::text[])`);
  return given.map((one) => ({ ...one, kind }));
}

const placeOf = (given: Given): Place => placeFrom(given.id, given);

/** "the matter, 2 hearings and 1 task" */
function wordGiven(given: Given[]): string {
  const counted = OPEN_WORK.flatMap((kind) => {
    const { length } = given.filter((one) => one.kind === kind);
    if (length === 0) return [];
    return kind.record === "matters" ? "the matter" : `${length} ${length === 1 ? kind.singular : kind.record}`;
  });
  return joinWith("and", counted);
}

/** So that each record's own page says who changed it. An operator is no user, and is named in no history. */
async function noteInHistory(tx: Transaction, { firmId, userId }: Actor, given: Given[], now: Date): Promise<void> {
  if (userId === undefined || !given[0]) return;
  const session = await openSession(tx, LAW, { firmId, userId }, now);
  const changes = given.map((one) =>
    withoutGuarded(session.schema, {
      action: "update",
      record: one.kind.record,
      id: one.id,
      version: one.version,
      before: one.before,
      values: { [one.kind.holder]: one.taker_id },
      elsewhere: { ...placeOf(one), subject_version: null },
    }),
  );
  await appendHistory(session, { id: randomUUID(), ...placeOf(given[0]), subject_version: null, changes }, false);
}

/** The work and the deactivation commit together. Work that cannot be given stays, and does not stop the deactivation. */
export const handOver = (
  db: Database,
  actor: Actor,
  from: string,
  { give, deactivate }: Handover,
  now: Date,
): Promise<HandedOver> =>
  administer(db, actor, "hand_over", async (change) => {
    const { tx, record } = change;
    const stray = give.find(({ record }) => !OPEN_WORK.some((kind) => kind.record === record));
    if (stray)
      throw new AtlasError(
        "invalid",
        `Only ${joinWith(
          "and",
          OPEN_WORK.map(({ record }) => record),
        )} are handed over.`,
      );
    const [leaver, today] = [await readUser(tx, from), await todayOf(tx, now)];
    const given: Given[] = [];
    for (const kind of OPEN_WORK) given.push(...(await giveAway(tx, actor, kind, { from, give, today })));
    await noteInHistory(tx, actor, given, now);

    // An entry for each matter, so that it is withheld or found with that matter.
    const lots = new Map<string, Given[]>();
    for (const one of given) {
      const key = JSON.stringify([placeOf(one), one.taker_id]);
      lots.set(key, [...(lots.get(key) ?? []), one]);
    }
    for (const lot of lots.values()) {
      await record(`Handed ${wordGiven(lot)} from ${leaver.name} to ${lot[0]?.taker}`, {
        ...aboutPlaces(lot.map(placeOf)),
        record_ids: lot.map(({ id }) => id),
        record_types: lot.map(({ kind }) => kind.record),
      });
    }
    // Before the deactivation, which may be the caller's own.
    const left = await workOf(tx, from, today);
    const user = deactivate ? await changeUserWithin(change, actor, from, { active: false }) : leaver;
    return { user, given: given.length, left };
  });
