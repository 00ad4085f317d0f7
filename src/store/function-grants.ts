import sql from "sql-template-tag";
import { ROLES, type Transaction } from "./database.ts";

// PostgreSQL lets anyone call a new function, and a host such as Supabase also grants each to roles of its own.
// Many of Atlas's run as the owner and believe whoever says who is asking, so only its three roles may call any.

/** Each grant to anyone else. Atlas's functions are those in its schema, of whoever owns its tables, and of no extension. */
export const STRAY_GRANTS = sql`
  select p.oid::regprocedure::text as routine, p.proname::text as name, p.proowner as owner, a.grantee = 0 as is_public,
    case a.grantee when 0 then 'public' else a.grantee::regrole::text end as grantee
  from pg_proc p, aclexplode(coalesce(p.proacl, acldefault('f', p.proowner))) a
  where p.pronamespace = 'public'::regnamespace
    and p.proowner in (select relowner from pg_class where relnamespace = p.pronamespace and relkind = 'r')
    and not exists (select from pg_depend where classid = 'pg_proc'::regclass and objid = p.oid and deptype = 'e')
    and a.grantee <> p.proowner and a.grantee not in (select oid from pg_roles where rolname = any (${[...ROLES]}::text[]))`;

/** What a migration left open to anyone goes to the three roles. A login that owns nothing changes nothing. */
export async function revokeStrayGrants(tx: Transaction): Promise<void> {
  const strays = await tx.rows<{ routine: string; grantee: string; is_public: boolean }>(sql`
    select routine, grantee, is_public from (${STRAY_GRANTS}) stray where pg_has_role(owner, 'usage')`);
  const statements = strays.flatMap(({ routine, grantee, is_public }) => [
    ...(is_public ? [`grant execute on routine ${routine} to ${ROLES.join(", ")}`] : []),
    `revoke all on routine ${routine} from ${grantee} cascade`,
  ]);
  if (statements.length) await tx.script(statements.join(";\n"));
}
