import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import { type Database, ROLES } from "./database.ts";
import { STRAY_GRANTS } from "./function-grants.ts";

/** Each way in which a request's role, or a stranger, could read past the policies. A sound database has none. */
export async function policyGaps(db: Database): Promise<string[]> {
  const gaps = await db.asOwner((tx) =>
    tx.rows<{ gap: string }>(sql`
      with role as (select * from pg_roles where rolname = any (${[...ROLES]}::text[])),
        relation as (
          select * from pg_class c where relnamespace = 'public'::regnamespace and exists (
            select from role where has_any_column_privilege(role.oid, c.oid, 'select, insert, update')
              and c.relkind in ('r', 'p', 'v', 'm'))
          and not exists (select from pg_depend where objid = c.oid and deptype = 'e'))
      select format('the role %s bypasses row-level security', rolname) as gap from role where rolsuper or rolbypassrls
      union all select format('this login is not a member of %s', rolname) from role where not pg_has_role(oid, 'member')
      union all select format('the role %s owns %s', rolname, min(relname::text)) from role, relation
        where not rolsuper and pg_has_role(role.oid, relowner, 'usage') group by rolname
      union all select format('the table %s has no row-level security', relname) from relation
        where relkind <> 'v' and not relrowsecurity
      union all select format('the view %s reads as its owner', relname) from relation
        where relkind = 'v' and not coalesce(reloptions && '{security_invoker=true,security_invoker=on}', false)
      union all select format('%s can call %s%s, which \`atlas migrate\` as the owner takes back',
          case when is_public then 'anyone' else 'the role ' || grantee end, min(name),
          case when count(*) > 1 then format(' and %s more', count(*) - 1) end)
        from (${STRAY_GRANTS}) stray group by grantee, is_public`),
  );
  return gaps.map(({ gap }) => gap);
}

export async function assertPoliciesHold(db: Database): Promise<void> {
  const gaps = await policyGaps(db);
  if (gaps.length) throw new AtlasError("forbidden", `Atlas will not serve this database: ${gaps.join("; ")}.`);
}

/** Whether the login itself, outside the roles that requests take, could read everything. */
export async function loginIsPrivileged(db: Database): Promise<boolean> {
  const found = await db.asOwner((tx) =>
    tx.rows(sql`
      select from pg_roles r, pg_class c where rolname = current_user and c.oid = 'users'::regclass
        and (rolbypassrls or pg_has_role(relowner, 'member'))`),
  );
  return found.length > 0;
}
