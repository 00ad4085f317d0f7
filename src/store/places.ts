import sql from "sql-template-tag";
import type { Reference } from "../contracts/read.ts";
import type { AuditEntry } from "./audit-log.ts";
import type { Transaction } from "./database.ts";

/** Where a record stands among the barriers, which decides who sees it and all that is kept about it. */
export interface Place {
  matter_id: string | null;
  client_id: string | null;
  /** Its own id, when it belongs to neither. */
  personal_id: string | null;
}

export type About = Pick<AuditEntry, "matter_ids" | "client_ids" | "personal_id">;

/** Whether barriers stand around the records that this field names. */
export const isPlace = (link: string): boolean => link === "matter_id" || link === "client_id";

/** `links` holds the ids of the record and of all that it belongs to, by the fields that name them. */
export function placeFrom(id: string, { matter_id = null, client_id = null }: Partial<Place>): Place {
  return { matter_id, client_id, personal_id: (matter_id ?? client_id) ? null : id };
}

export const aboutAll = (all: About[]): About => ({
  matter_ids: [...new Set(all.flatMap(({ matter_ids = [] }) => matter_ids))],
  client_ids: [...new Set(all.flatMap(({ client_ids = [] }) => client_ids))],
  // Several together name no task, which leaves what is kept about them to whoever asked.
  personal_id: [...new Set(all.flatMap(({ personal_id }) => personal_id ?? []))].join(" ") || undefined,
});

export const aboutPlaces = (places: Partial<Place>[]): About =>
  aboutAll(
    places.map(({ matter_id, client_id, personal_id }) => ({
      matter_ids: matter_id ? [matter_id] : [],
      client_ids: client_id ? [client_id] : [],
      personal_id,
    })),
  );

/** Whether moving a record would show it to someone who is kept from it now. */
export async function moveReveals(tx: Transaction, from: Place, to: Place): Promise<boolean> {
  const found = await tx.rows(
    sql`select where move_reveals(${from.matter_id}, ${from.client_id}, ${to.matter_id}, ${to.client_id})`,
  );
  return found.length > 0;
}

/** A colleague, and whether they can see what is in this place. */
export async function colleagueAt(
  tx: Transaction,
  id: string,
  { matter_id, client_id }: Place,
): Promise<{ name: string; active: boolean; sees: boolean } | undefined> {
  const [found] = await tx.rows<{ name: string; active: boolean; sees: boolean }>(
    sql`select name, active, can_be_given_work(id, ${matter_id}, ${client_id}) as sees from users where id = ${id}::text`,
  );
  return found;
}

/** The matter or, without one, the client. */
export function nearestOf({ matter_id, client_id }: Partial<Place>): Reference | undefined {
  if (matter_id) return { entity_type: "matter", text: matter_id };
  return client_id ? { entity_type: "client", text: client_id } : undefined;
}
