-- Three roles, none of which can log in or bypass a policy. A transaction takes one with SET LOCAL ROLE.
--   atlas_app     one user of one firm
--   atlas_loader  all of one firm, for imports and exports
--   atlas_gate    credentials and limits, before anyone is known; no client's record
do $$
declare name text;
begin
  foreach name in array array['atlas_app', 'atlas_loader', 'atlas_gate'] loop
    begin
      if to_regrole(name) is null then execute format('create role %I nologin nobypassrls', name); end if;
    -- Roles belong to the cluster, so another database may be creating them at this moment.
    exception when duplicate_object or unique_violation then null;
    end;
    if not (select rolsuper from pg_roles where rolname = current_user) then
      begin
        execute format('grant %I to current_user', name);
      exception when insufficient_privilege then
        if not pg_has_role(name, 'member') then raise; end if;
      end;
    end if;
  end loop;
end $$;

-- PGlite is handed the rows of a COPY as a file of its own. A server takes them over the connection, and grants nothing.
do $$
begin
  if version() ~* 'emscripten|wasm' then grant pg_read_server_files to atlas_loader; end if;
end $$;

grant usage on schema public to atlas_app, atlas_loader, atlas_gate;

create function current_firm() returns integer language sql stable parallel safe
  return nullif(current_setting('atlas.firm', true), '')::integer;

create function current_member() returns text language sql stable parallel safe
  return nullif(current_setting('atlas.user', true), '');

create function member_may(permission text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return exists (
    select from users u join roles r on r.name = u.role
    where u.firm_id = current_firm() and u.id = current_member() and u.active and permission = any (r.permissions));
end $$;

-- Policies test `id NOT IN (hidden set)`, which is computed and hashed once a statement. For a caller who is unknown
-- or lacks the permission the set holds NULL, so that NOT IN passes no row. `rows 1 cost 1` keeps the planner from
-- preferring a scan of the whole table.
create function hidden_clients(permission text default 'matters:read') returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
begin
  if not member_may(permission) then return next null; return; end if;
  return query select client_id::text from walls
    where firm_id = current_firm() and user_id = current_member() and client_id is not null;
end $$;

-- These two are plain SQL, so that they become part of their caller's plan.
create function matters_walled_from(firm integer, member text) returns setof text language sql stable begin atomic
  select matter_id::text from walls where firm_id = firm and user_id = member and matter_id is not null
  union all
  select m.id from walls w join matters m on m.firm_id = w.firm_id and m.client_id = w.client_id
    where w.firm_id = firm and w.user_id = member;
end;

create function matters_hidden_from(firm integer, member text) returns setof text language sql stable begin atomic
  select * from matters_walled_from(firm, member)
  union all
  select m.id from matters m where m.firm_id = firm and m.restricted
    and not exists (select from matter_team t
                    where t.firm_id = firm and t.user_id = member and t.matter_is_restricted and t.matter_id = m.id);
end;
revoke execute on function matters_walled_from, matters_hidden_from from public;

create function hidden_matters(permission text default 'matters:read') returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
begin
  if not member_may(permission) then return next null; return; end if;
  return query select * from matters_hidden_from(current_firm(), current_member());
end $$;

-- The part of that set which does not grow with the firm. It is all that can hide a matter that is not restricted.
create function walled_matters() returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
begin
  if not member_may('matters:read') then return next null; return; end if;
  return query select * from matters_walled_from(current_firm(), current_member());
end $$;

-- PL/pgSQL keeps its plans, and planning this costs more than running it. It reads under the policies.
create function member_authority()
returns table (name text, email text, role text, permissions text[], "firmName" text, "timeZone" text)
language plpgsql stable as $$
begin
  return query select u.name, u.email, u.role, r.permissions, f.name, f.time_zone
    from users u join roles r on r.name = u.role join firms f on f.id = u.firm_id
    where u.id = current_member() and u.active;
end $$;

-- Turns policies on for a table of one firm's rows: `visible` says which of them a user reads.
create procedure protect(records regclass, visible text) language plpgsql as $$
begin
  execute format($sql$
    alter table %1$s enable row level security;
    grant select on %1$s to atlas_app;
    create policy member_reads on %1$s for select to atlas_app using (firm_id = current_firm() and (%2$s));
    grant select, insert, update, delete on %1$s to atlas_loader;
    create policy loader on %1$s to atlas_loader using (firm_id = current_firm())
  $sql$, records, visible);
end $$;

create procedure protect_with_matter(records regclass, permission text) language plpgsql as $$
begin
  call protect(records, format('matter_id not in (select hidden_matters(%L))', permission));
end $$;

call protect('users', $$ (id = current_member() and active) or (select member_may('matters:read')) $$);
call protect('clients', 'id not in (select hidden_clients())');
call protect('matters', 'id not in (select walled_matters()) and (not restricted or id not in (select hidden_matters()))');
call protect_with_matter('matter_team', 'matters:read');
call protect_with_matter('hearings', 'matters:read');
call protect_with_matter('tasks', 'matters:read');
call protect_with_matter('notes', 'matters:read');
call protect_with_matter('invoices', 'billing:read');
-- A wall names what it hides, so only an admin reads one, and never a wall around something hidden from them.
call protect('walls', $$
  case when client_id is null then matter_id not in (select hidden_matters('firm:admin'))
       else client_id not in (select hidden_clients('firm:admin')) end $$);

alter table firms enable row level security;
grant select on firms to atlas_app, atlas_loader, atlas_gate;
create policy own_firm on firms for select to atlas_app, atlas_loader using (id = current_firm());
create policy gate on firms for select to atlas_gate using (true);

alter table roles enable row level security;
grant select on roles to atlas_app, atlas_loader, atlas_gate;
create policy anyone on roles for select using (true);

grant select on users to atlas_gate;
create policy gate on users for select to atlas_gate using (true);
