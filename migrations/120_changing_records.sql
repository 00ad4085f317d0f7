-- Any record can be added, corrected and removed by someone who sees it and holds its write permission.

-- A task with no matter is personal: what is proposed, logged or remembered of it is seen only where it is. Until it
-- is added, and once it is removed, that leaves whoever asked.
create function sees_personal(task text, asker text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return member_may('matters:read') and coalesce(
    (select case when matter_id is null then coalesce(current_member() in (author_id, assignee_id), false)
                 else matter_id not in (select hidden_matters()) end
     from tasks where firm_id = current_firm() and id = task),
    current_member() = asker, false);
end $$;

-- Whether a colleague can see a matter or client, which may be about to be added. It answers only one who may write.
create or replace function can_be_given_work(colleague text, matter text, client text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return (member_may('matters:write') or member_may('billing:write'))
    and exists (select from users u join roles r on r.name = u.role
                where u.firm_id = current_firm() and u.id = colleague and u.active and 'matters:read' = any (r.permissions))
    and not exists (select from unnest(array[current_member(), colleague]) member
                    where matter in (select matters_hidden_from(current_firm(), member))
                       or client in (select client_id from walls where firm_id = current_firm() and user_id = member));
end $$;

-- MOVING

-- Whether a record that goes from one matter or client to another would be shown to someone who is kept from it now.
-- A record with neither is personal. It can be handed to anyone, so no barrier goes with it.
create function move_reveals(old_matter text, old_client text, new_matter text, new_client text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
declare firm integer := current_firm();
begin
  if old_matter = new_matter then return false; end if;
  if coalesce(old_matter, old_client) is null then return coalesce(new_matter, new_client) is not null; end if;
  if old_matter is null then
    return exists (select user_id from walls where firm_id = firm and client_id = old_client
                   except select user_id from walls where firm_id = firm and client_id = new_client);
  end if;
  -- A restriction also keeps out whoever joins the firm later.
  return (select restricted from matters where firm_id = firm and id = old_matter)
      and not exists (select from matters where firm_id = firm and id = new_matter and restricted)
    or exists (select from users u where u.firm_id = firm
      and exists (select from matters_hidden_from(firm, u.id) hidden where hidden = old_matter)
      and not exists (select from matters_hidden_from(firm, u.id) hidden where hidden = new_matter));
end $$;

-- REMOVING

-- The rows that refer to a row, by the foreign keys that would take them with it, or by all the others.
create function rows_referring(records regclass, stored jsonb, cascading boolean, most integer default null)
returns table (holder regclass, held jsonb) language plpgsql stable as $$
declare link record;
begin
  for link in
    select conrelid::regclass as holder, string_agg(format('c.%I = p.%I', c.attname, p.attname), ' and ') as joined
    from pg_constraint k, unnest(conkey, confkey) pair (child, parent), pg_attribute c, pg_attribute p
    where contype = 'f' and confrelid = records and (confdeltype = 'c') = cascading
      and (c.attrelid, c.attnum) = (conrelid, pair.child) and (p.attrelid, p.attnum) = (confrelid, pair.parent)
    group by k.oid, conrelid order by k.oid
  loop
    return query execute format(
      'select $2, to_jsonb(c) from jsonb_populate_record(null::%s, $1) p join %s c on %s limit $3',
      records, link.holder, link.joined) using stored, link.holder, most;
  end loop;
end $$;

-- Whether any record, seen or hidden, belongs to this one or refers to it. It says no more than that.
create function is_in_use(records regclass, id text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
declare stored jsonb;
begin
  if not (member_may('matters:write') or member_may('billing:write')) then return true; end if;
  if not exists (select from pg_trigger where tgrelid = records and tgname = 'set_aside') then return true; end if;
  execute format('select to_jsonb(r) from %s r where firm_id = current_firm() and id = $1', records) into stored using id;
  return exists (select from rows_referring(records, stored, false, 1));
end $$;

-- What a removal took, so that it can be put back whole: the record, and with it its guarded values, walls and team.
-- The remover may not be allowed to read those, so no role reads this.
create table removed_records (
  firm_id integer not null references firms on delete cascade,
  records text not null,
  -- Which of the firm's own types, or empty.
  type text not null,
  id record_id not null,
  removed_by record_id not null,
  permission text not null,
  stored jsonb not null,
  -- [{holder, held}]
  companions jsonb not null,
  -- How the firm's own fields that hold a value here were declared.
  own_fields jsonb not null,
  primary key (firm_id, records, type, id)
);
alter table removed_records enable row level security;

-- The trigger's argument is the permission to write the table.
create function set_aside() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  was jsonb := to_jsonb(old);
  kind text := case when tg_table_name = 'own_records' then was ->> 'type' else '' end;
  along jsonb := (select coalesce(jsonb_agg(r), '[]') from rows_referring(tg_relid, was, true) r);
begin
  -- A foreign key that sets null would let the record go, and change the others for good.
  if exists (select from rows_referring(tg_relid, was, false, 1)) then
    raise foreign_key_violation using message = 'a record that is in use is not removed';
  end if;
  delete from removed_records where (firm_id, records, type, id) = (old.firm_id, tg_table_name, kind, old.id);
  insert into removed_records
  select old.firm_id, tg_table_name, kind, old.id, current_member(), tg_argv[0], was, along,
    coalesce(jsonb_agg(jsonb_build_object('name', f -> 'name', 'type', f -> 'type', 'guarded', f -> 'guarded')), '[]')
  from own_schemas s, jsonb_array_elements(s.declared -> 'fields') f
  where s.firm_id = old.firm_id and (was -> 'own' ? (f ->> 'name')
    or exists (select from jsonb_array_elements(along) c where c #> '{held,own}' ? (f ->> 'name')));
  return old;
end $$;

-- The removed matters or clients that were hidden from the caller. What was logged of them stays hidden.
create function hidden_when_removed(of_records text) returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
declare me jsonb := jsonb_build_object('user_id', current_member());
begin
  return query select r.id::text from removed_records r
    where r.firm_id = current_firm() and r.records = of_records
      and (companions @> jsonb_build_array(jsonb_build_object('holder', 'walls', 'held', me))
        or stored ->> 'client_id' in (select hidden_clients())
        or stored @> '{"restricted": true}'
          and not companions @> jsonb_build_array(jsonb_build_object('holder', 'matter_team', 'held', me)))
      -- An import may have brought it back, and then its present barriers decide.
      and not exists (select from matters m where of_records = 'matters' and (m.firm_id, m.id) = (r.firm_id, r.id))
      and not exists (select from clients c where of_records = 'clients' and (c.firm_id, c.id) = (r.firm_id, r.id));
end $$;

create function put_back(records regclass, stored jsonb) returns void language plpgsql as $$
begin
  execute (
    select format('insert into %1$s (%2$s) overriding system value select %2$s from jsonb_populate_record(null::%1$s, $1)',
      records, string_agg(quote_ident(attname), ', '))
    from pg_attribute where attrelid = records and attnum > 0 and attgenerated = '' and stored ? attname
  ) using stored;
end $$;

-- Puts back what the caller removed. It does not if a field of the firm's own has been retyped or guarded since,
-- for the value would then be unreadable, or in the open.
create function restore_record(of_records text, of_type text, of_id text) returns boolean
language plpgsql security definer set search_path = public, pg_temp as $$
declare removed removed_records;
begin
  delete from removed_records r
  where (r.firm_id, r.records, r.type, r.id) = (current_firm(), of_records, of_type, of_id)
    and removed_by = current_member() and member_may(permission)
    and coalesce(stored ->> 'matter_id', '') not in (select hidden_matters())
    and coalesce(stored ->> 'client_id', '') not in (select hidden_clients())
    and coalesce((select declared -> 'fields' from own_schemas where firm_id = r.firm_id), '[]') @> own_fields
  returning * into removed;
  if not found then return false; end if;
  perform put_back(of_records::regclass, removed.stored);
  perform put_back(holder::regclass, held) from jsonb_to_recordset(removed.companions) as c (holder text, held jsonb);
  return true;
end $$;

revoke execute on function rows_referring, put_back, sees_personal, move_reveals, is_in_use, hidden_when_removed,
  restore_record from public;
grant execute on function sees_personal, move_reveals, is_in_use, hidden_when_removed, restore_record to atlas_app;

-- A move may be taken back while the record is just as it left, since everyone who then sees it has seen that.
create function keep_barriers() returns trigger language plpgsql as $$
declare
  was jsonb := to_jsonb(old);
  now jsonb := to_jsonb(new);
begin
  if move_reveals(was ->> 'matter_id', was ->> 'client_id', now ->> 'matter_id', now ->> 'client_id')
    and (is_in_use(tg_relid, old.id) or not exists (
      select from proposals, jsonb_array_elements(changes) change
      where status = 'confirmed' and change @> jsonb_build_object('id', old.id, 'version', old.version - 1)
        and change ->> 'record' in (tg_table_name, was ->> 'type')
        and change -> 'left' @> jsonb_build_object(tg_argv[0], now -> tg_argv[0])))
  then
    raise insufficient_privilege using message = 'only an admin shows a record to someone who is kept from it';
  end if;
  return new;
end $$;

-- Those who are walled off from a matter's old client stay walled off from the matter.
create function carry_walls() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  with carried as (
    insert into walls (firm_id, user_id, matter_id, reason)
    select firm_id, user_id, new.id, 'Kept from when the matter was with another client'
    from walls where firm_id = old.firm_id and client_id = old.client_id
    on conflict do nothing returning *)
  insert into audit_log (firm_id, user_id, action, outcome, tool, detail, record_ids, record_types, matter_ids, client_ids)
  select c.firm_id, current_member(), 'admin', 'executed', 'put_up_wall',
    jsonb_build_object('summary', format('%s stays walled off from a matter that moved to another client', u.name)),
    array[u.id], '{users}', array[new.id], array[old.client_id, new.client_id]
  from carried c join users u on (u.firm_id, u.id) = (c.firm_id, c.user_id);
  return null;
end $$;
create trigger carry_walls after update of client_id on matters for each row
  when (current_user = 'atlas_app' and old.client_id <> new.client_id) execute function carry_walls();

-- POLICIES

-- Lets whoever holds `permission` write the rows of a table that they can read, in all columns but `fixed`.
create procedure open_to_writes(records regclass, permission text, fixed text[]) language plpgsql as $$
declare
  allowed text := format('(select member_may(%L)) and %s', permission,
    (select pg_get_expr(polqual, polrelid) from pg_policy where polrelid = records and polname = 'member_reads'));
  given text[] := array(
    select quote_ident(attname) from pg_attribute
    where attrelid = records and attnum > 0 and not attisdropped and attgenerated = '' and attidentity = ''
      and attname <> all (fixed || '{version,created_in_atlas,edited_in_atlas}'));
  kept text[] := array(
    select quote_ident(attname) from pg_index, pg_attribute
    where indrelid = records and indisprimary and attrelid = records and attnum = any (indkey)) || '{author_id}';
begin
  execute format($sql$
    revoke insert, update, delete on %1$s from atlas_app;
    grant insert (%3$s), update (%4$s) on %1$s to atlas_app;
    drop policy if exists member_adds on %1$s;
    drop policy if exists member_edits on %1$s;
    create policy member_adds on %1$s for insert to atlas_app with check (%2$s %5$s);
    create policy member_edits on %1$s for update to atlas_app using (%2$s)
  $sql$, records, allowed, array_to_string(given, ', '),
    (select string_agg(name, ', ') from unnest(given) name where name <> all (kept)),
    case when 'author_id' = any (given) then 'and author_id = current_member()' end);
end $$;

-- All that a table of records needs in order to be written through Atlas. Call it after the table's read policy,
-- `track_changes` and `hold_own_values`, and again after adding a column or changing that policy.
-- `fixed` names columns that no user sets. A column `author_id` is always the adder's own id, and never changes.
create procedure allow_changes(records regclass, permission text, fixed text[] default '{}') language plpgsql as $$
declare link text;
begin
  call open_to_writes(records, permission, fixed);
  call open_to_writes((records || '_billing')::regclass, 'billing:write', '{}');
  execute format($sql$
    grant delete on %1$s to atlas_app;
    drop policy if exists member_undoes on %1$s;
    drop policy if exists member_removes on %1$s;
    create policy member_removes on %1$s for delete to atlas_app using (%2$s);
    create or replace trigger set_aside before delete on %1$s for each row
      when (current_user = 'atlas_app') execute function set_aside(%3$L)
  $sql$, records,
    (select pg_get_expr(polqual, polrelid) from pg_policy where polrelid = records and polname = 'member_edits'), permission);
  for link in select attname from pg_attribute
    where attrelid = records and attname in ('matter_id', 'client_id') and records <> 'matters'::regclass
  loop
    execute format($sql$
      create or replace trigger %3$I before update on %1$s for each row
        when (current_user = 'atlas_app' and old.%2$I is distinct from new.%2$I) execute function keep_barriers(%2$L)
    $sql$, records, link, 'keep_barriers_of_' || link);
  end loop;
end $$;

alter table tasks alter author_id set default current_member();
-- Orders the notes of one day.
alter table notes add serial bigint generated by default as identity;

call allow_changes('clients', 'matters:write');
call allow_changes('matters', 'matters:write', '{restricted}');
call allow_changes('hearings', 'matters:write');
call allow_changes('tasks', 'matters:write');
call allow_changes('notes', 'matters:write');
call allow_changes('time_entries', 'matters:write');
call allow_changes('own_records', 'matters:write');
call allow_changes('invoices', 'billing:write', '{received,tds}');
call allow_changes('payments', 'billing:write');
call allow_changes('expenses', 'billing:write');

grant update (restricted) on matters to atlas_app;
-- A matter's read policy knows the walls of the client that it has, and not of one that it is about to have.
create policy client_in_view on matters as restrictive to atlas_app
  using (true) with check (client_id not in (select hidden_clients()));
