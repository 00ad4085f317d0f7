-- Roles that a firm defines, and a permission for expenses apart from bills.

-- A role says what kinds of record someone has, and never lifts a barrier. None of the firm's own administers, so every
-- admin holds every permission, and has nothing to gain by defining one.
create table firm_roles (
  firm_id integer not null references firms on delete cascade,
  name text not null,
  permissions text[] not null check ('firm:admin' <> all (permissions)),
  primary key (firm_id, name)
);
call protect('firm_roles', 'true');
grant insert, update (permissions), delete on firm_roles to atlas_app;
create policy admin_defines on firm_roles to atlas_app using (firm_id = current_firm() and (select member_may('firm:admin')));
grant select on firm_roles to atlas_gate;
create policy gate on firm_roles for select to atlas_gate using (true);

alter table users drop constraint users_role_fkey;
alter table roles rename to built_in_roles;
update built_in_roles set permissions = permissions || '{expenses:read,expenses:write}' where 'billing:write' = any (permissions);

-- It names the firm itself, since the functions that run as the owner pass no policy.
create view roles with (security_invoker = true) as
  select name, permissions, true as built_in from built_in_roles
  union all select name, permissions, false from firm_roles where firm_id = current_firm();
grant select on roles to atlas_app, atlas_loader, atlas_gate;

-- These two do what a foreign key would, if it could refer to either of two tables.
create function role_exists() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if exists (select from built_in_roles where name = new.role) then return null; end if;
  perform from firm_roles where firm_id = new.firm_id and name = new.role for key share;
  if not found then raise foreign_key_violation using message = 'there is no such role'; end if;
  return null;
end $$;
create trigger role_exists after insert or update of role on users for each row execute function role_exists();

create function role_is_free() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if tg_op = 'DELETE' and exists (select from users where firm_id = old.firm_id and role = old.name) then
    raise foreign_key_violation using message = 'a role that someone has is not removed';
  elsif tg_op <> 'DELETE' and exists (select from built_in_roles where name = new.name) then
    raise unique_violation using message = 'a built-in role has this name';
  end if;
  return null;
end $$;
create trigger role_is_free after insert or update of name or delete on firm_roles
  for each row execute function role_is_free();

-- EXPENSES

-- Which bill an expense is on says that there is one, so that goes to the twin, as a time entry's does.
alter table expenses_billing
  add invoice_id record_id,
  add foreign key (firm_id, invoice_id) references invoices on delete set null (invoice_id);
create index on expenses_billing (firm_id, invoice_id);
insert into expenses_billing (firm_id, id, invoice_id) select firm_id, id, invoice_id from expenses where invoice_id is not null
  on conflict (firm_id, id) do update set invoice_id = excluded.invoice_id;
alter table expenses drop invoice_id;

alter policy member_reads on expenses
  using (firm_id = current_firm() and matter_id not in (select hidden_matters('expenses:read')));
call allow_changes('expenses', 'expenses:write');

alter policy member_reads on history using (
  firm_id = current_firm() and permission in (select unnest(r.permissions) from roles r join users u on u.role = r.name
                                              where u.id = current_member() and u.active)
  and not matter_ids && (select unseen_matters()) and not client_ids && (select unseen_clients())
  and (personal_id is null or sees_personal(personal_id, user_id)));

-- As in 120_changing_records.sql, for one who may write only expenses too.
create or replace function can_be_given_work(colleague text, matter text, client text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return (member_may('matters:write') or member_may('expenses:write'))
    and exists (select from users u join roles r on r.name = u.role
                where u.firm_id = current_firm() and u.id = colleague and u.active and 'matters:read' = any (r.permissions))
    and not exists (select from unnest(array[current_member(), colleague]) member
                    where matter in (select matters_hidden_from(current_firm(), member))
                       or client in (select client_id from walls where firm_id = current_firm() and user_id = member));
end $$;
