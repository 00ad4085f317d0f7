import sql from "sql-template-tag";
import type { Me } from "../contracts/endpoints/auth.ts";
import { AtlasError } from "../contracts/errors.ts";
import { NOTHING_OWN, type OwnSchema } from "../contracts/own.ts";
import { WRITING } from "../contracts/permissions.ts";
import { schemaFor } from "../practice/schema.ts";
import { withoutHidden } from "../schema/own.ts";
import { findField } from "../schema/schema.ts";
import { mayRead } from "../schema/shown.ts";
import type { Database, Identity } from "../store/database.ts";
import { csrfTokenOf } from "./authenticate.ts";
import type { Services } from "./services.ts";

export async function describeCaller(
  identity: Identity,
  { db, now, demo, waysIn }: Services,
  session?: string,
): Promise<Me> {
  const [me] = await db.asUser(identity, (tx) =>
    tx.rows<Me>(sql`
      select json_build_object('id', u.id, 'name', u.name, 'email', u.email, 'role', u.role) as "user",
        json_build_object('slug', f.slug, 'name', f.name, 'time_zone', f.time_zone, 'is_demo', f.is_demo,
          'read_only', f.read_only) as firm,
        r.permissions, (select declared from own_schemas) as own,
        exists (select from passwords p where p.user_id = u.id) as has_password,
        (select coalesce(json_object_agg(record, columns), '{}') from list_columns) as columns,
        (${now().toISOString()}::timestamptz at time zone f.time_zone)::date as today
      from users u join firms f on f.id = u.firm_id join roles r on r.name = u.role where u.id = current_member()`),
  );
  if (!me) throw new AtlasError("unauthenticated", "This user is no longer active.");
  return {
    ...me,
    permissions: me.permissions.filter((held) => !me.firm.read_only || !WRITING.some((one) => one === held)),
    own: readable(withoutHidden(me.own ?? NOTHING_OWN), me.permissions),
    has_password: session && waysIn.password ? me.has_password : undefined,
    csrf_token: session && csrfTokenOf(session),
    demo_users: demo?.firmId === identity.firmId ? await demoUsers(db, demo.firmId) : undefined,
  };
}

/** Someone who may not read a field's values is not told its name either. */
function readable(own: OwnSchema, granted: string[]): OwnSchema {
  const records = schemaFor(own).records.filter((record) => mayRead(record, granted));
  const mayKnow = (name: string): boolean =>
    records.some((record) => {
      const field = findField(record, name);
      return field && mayRead(field, granted);
    });
  return {
    types: own.types.filter((type) => records.some(({ name }) => name === type.name)),
    fields: own.fields.filter(({ name }) => mayKnow(name)),
  };
}

/** None, for a firm that is not marked as the demo. */
export const demoUsers = (db: Database, firmId: number): Promise<Me["user"][]> =>
  db.asGate((tx) =>
    tx.rows<Me["user"]>(sql`
      select u.id, u.name, u.email, u.role from users u join firms f on f.id = u.firm_id
      where f.id = ${firmId} and f.is_demo and u.active and u.email is not null order by u.name`),
  );
