-- What people change in Atlas, for the system that the records came from. Triggers keep it, so no way of writing can
-- pass it by. A person is whoever `current_member()` names: a sync, and an operator at the command line, name nobody.

-- Tokens from before have none of these. `SERVICE_POWERS` in src/access/auth/credentials.ts says what each allows.
alter table credentials add powers text[] not null default '{}';

-- `Change` in src/contracts/endpoints/sync.ts says what the columns mean. It holds hidden and guarded values.
create table change_feed (
  firm_id integer not null references firms on delete cascade,
  -- From 1, with no gap, in the order of commits.
  position bigint not null,
  -- Tells this change from one at the same position in another firm, or in a store that was restored.
  stamp text not null default left(md5(gen_random_uuid()::text), 12),
  at timestamptz not null,
  author jsonb not null,
  record text not null,
  id text not null,
  action text not null check (action in ('add', 'update', 'remove')),
  written jsonb not null,
  merged_into text,
  primary key (firm_id, position)
);
alter table change_feed enable row level security;
grant select on change_feed to atlas_loader;
create policy loader on change_feed for select to atlas_loader using (firm_id = current_firm());

-- Each row that a transaction has written so far. Its commit empties this, so nobody else ever sees one.
create unlogged table noted_writes (
  work xid8 not null default pg_current_xact_id(),
  serial bigint generated always as identity,
  is_first boolean not null,
  firm_id integer not null,
  user_id text not null,
  record text not null,
  id text not null,
  -- INSERT, UPDATE or DELETE. Whatever happens to a twin only updates its record.
  operation text not null,
  -- { field: [before, after] }
  fields jsonb not null
);
create index on noted_writes (work);
alter table noted_writes enable row level security;
create policy nobody on noted_writes using (false);

-- The trigger's arguments name columns that the database keeps up itself.
create function note_write() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  stored jsonb := coalesce(to_jsonb(new), to_jsonb(old));
  holder text := regexp_replace(tg_table_name, '_billing$', '');
  unsaid text[] := coalesce(tg_argv, '{}') || '{firm_id,id}'::text[] || case holder when 'own_records' then '{type}'::text[] end;
  was jsonb := jsonb_strip_nulls(coalesce(flat_values(to_jsonb(old)), '{}') - unsaid);
  now jsonb := jsonb_strip_nulls(coalesce(flat_values(to_jsonb(new)), '{}') - unsaid);
  changed jsonb := (select jsonb_object_agg(key, jsonb_build_array(was -> key, now -> key))
                    from jsonb_object_keys(was || now) key where was -> key is distinct from now -> key);
begin
  if changed is null then return null; end if;
  insert into noted_writes (is_first, firm_id, user_id, record, id, operation, fields) values (
    current_setting('atlas.noted', true) is distinct from 'on', (stored ->> 'firm_id')::integer, current_member(),
    case holder when 'own_records' then stored ->> 'type' else holder end,
    coalesce(stored ->> 'id',
      concat(stored ->> 'user_id', '/matters/' || (stored ->> 'matter_id'), '/clients/' || (stored ->> 'client_id'))),
    case holder when tg_table_name then tg_op else 'UPDATE' end, changed);
  perform set_config('atlas.noted', 'on', true);
  return null;
end $$;

-- A value as a sync takes it: a yes or no as such, and all else as text, so that an amount stays exact.
create function as_synced(value jsonb, is_flag boolean) returns jsonb language sql immutable parallel safe
  return case when is_flag or jsonb_typeof(value) = 'boolean' then to_jsonb((value #>> '{}')::boolean)
              else to_jsonb(value #>> '{}') end;

create function own_flags(firm integer) returns text[] language sql stable return array(
  select f ->> 'name' from own_schemas, jsonb_array_elements(declared -> 'fields') f
  where firm_id = firm and f ->> 'type' = 'yes_no');

-- The one lock that is taken as a transaction commits. Its holder waits for nothing else, so it is in no deadlock.
create function lock_commits(firm integer) returns void language sql
  as $$ select pg_advisory_xact_lock(hashtext('atlas change feed'), firm) $$;

-- As in 100_administration.sql, without `lock_administration`, whose holder may be waiting for this transaction's rows.
create or replace function keep_an_admin() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform lock_commits(old.firm_id);
  if not firm_has_admin(old.firm_id) then
    raise check_violation using message = 'a firm keeps its last admin', constraint = 'keep_an_admin';
  end if;
  return null;
end $$;

-- An import sets columns to what they already hold.
drop trigger keep_an_admin on users;
create constraint trigger keep_an_admin after update of role, active, email on users
  deferrable initially deferred for each row
  when (current_user in ('atlas_app', 'atlas_loader') and is_admin(old)
    and (old.role, old.active, old.email) is distinct from (new.role, new.active, new.email))
  execute function keep_an_admin();
create constraint trigger keep_an_admin_on_delete after delete on users
  deferrable initially deferred for each row
  when (current_user in ('atlas_app', 'atlas_loader') and is_admin(old)) execute function keep_an_admin();

-- Runs once, as the transaction commits, and makes one change of all that it did to a record. The lock is held until
-- the commit can be seen, so whoever sees a position sees all before it. Nothing waits on it but other commits.
create function publish_writes() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  flags text[] := own_flags(new.firm_id);
  author jsonb := (select jsonb_build_object('id', new.user_id, 'name', max(name), 'email', max(email))
                   from users where (firm_id, id) = (new.firm_id, new.user_id));
  last bigint;
  committed timestamptz;
begin
  perform lock_commits(new.firm_id);
  select coalesce(max(position), 0), clock_timestamp() into last, committed from change_feed where firm_id = new.firm_id;

  with noted as (delete from noted_writes where work = new.work returning *),
    by_field as (
      select record, id, key, min(serial) as first, max(serial) as latest,
        min(serial) filter (where operation = 'INSERT') as added, max(serial) filter (where operation = 'INSERT') as readded,
        min(serial) filter (where operation = 'DELETE') as deleted, max(serial) filter (where operation = 'DELETE') as redeleted,
        (array_agg(value -> 0 order by serial))[1] as was, (array_agg(value -> 1 order by serial desc))[1] as now
      from noted, jsonb_each(fields) group by record, id, key),
    by_record as (
      select record, id, min(first) as first, max(latest) as latest,
        coalesce(min(added) < coalesce(min(deleted), min(added) + 1), false) as is_new,
        coalesce(max(redeleted) > coalesce(max(readded), 0), false) as is_gone,
        jsonb_object_agg(key, as_synced(now, key = any (flags))) filter (where was <> now) as written,
        -- A wall or a place on a team is known only by what it links.
        jsonb_object_agg(key, was) filter (where record in ('walls', 'matter_team') and key like '%\_id') as link
      from by_field group by record, id)
  insert into change_feed (firm_id, position, at, author, record, id, action, written, merged_into)
  select new.firm_id, last + row_number() over (order by case when is_new then first else latest end), committed, author,
    record, id, case when is_new then 'add' when is_gone then 'remove' else 'update' end,
    case when is_gone then coalesce(link, '{}') else written end,
    case when not is_new then
      (select min(f.id) from former_identities f where (f.firm_id, f.records, f.former_id) = (new.firm_id, r.record, r.id)) end
  from by_record r where written is not null;
  perform set_config('atlas.noted', '', true);
  return null;
end $$;
create constraint trigger publish_writes after insert on noted_writes deferrable initially deferred
  for each row when (new.is_first) execute function publish_writes();

-- `unsaid` names columns that are no field of the record.
create procedure feed_changes(records regclass, unsaid text[] default '{}') language plpgsql as $$
begin
  execute format($sql$
    create or replace trigger note_write after insert or update or delete on %s for each row
      when (current_member() is not null) execute function note_write(%s)
  $sql$, records, (select string_agg(quote_literal(name), ', ') from unnest(unsaid) name));
end $$;

create or replace procedure track_changes(records regclass) language plpgsql as $$
begin
  call track_versions(records);
  call remember_files(records);
  call feed_changes(records);
end $$;

do $$
declare records regclass;
begin
  for records in select tgrelid from pg_trigger where tgname = 'track_change' loop
    call feed_changes(records);
  end loop;
end $$;
call feed_changes('invoices', '{received,tds}');
call feed_changes('payments', '{matter_id}');
call feed_changes('documents', '{file_id}');
call feed_changes('notes', '{serial}');
call feed_changes('walls', '{borrowed_by}');
call feed_changes('matter_team', '{borrowed_by,matter_is_restricted}');

-- Until now only the history knew of cards and forms, and the audit log of merges. The history holds an undoing as the
-- change that it took back, and a change with guarded values a second time without them.
with cards as (
  select h.*, case when is_undo then -serial else serial end as turn,
    min(serial) over (partition by firm_id, proposal_id, is_undo) as card
  from (select *, first_value(permission) over (partition by firm_id, proposal_id, is_undo, record, change ->> 'id'
                                                order by serial) as whole from history) h
  where permission = whole),
past as (
  select firm_id, card, turn, h.at, user_id, record, change ->> 'id' as id, null as merged_into, made.*
  from cards h join firms f on f.id = h.firm_id, lateral (
    select change ->> 'action', change -> 'values' where not is_undo
    union all select 'add', jsonb_strip_nulls(change -> 'before') where is_undo and change ->> 'action' = 'remove'
    union all select 'remove', '{}' where is_undo and change ->> 'action' = 'add' and record <> 'invoices'
    union all select 'update', jsonb_build_object('cancelled_on', (h.at at time zone f.time_zone)::date)
      where is_undo and change ->> 'action' = 'add' and record = 'invoices'
    union all select 'update', (select jsonb_object_agg(key, change -> 'before' -> key) from jsonb_object_keys(change -> 'values') key)
      where is_undo and change ->> 'action' = 'update') made (action, written)
  union all
  select firm_id, (select coalesce(max(serial), 0) + 1 from history h where h.firm_id = a.firm_id and h.at <= a.at),
    id - 9223372036854775807, at, user_id, record_types[1], record_ids[2], record_ids[1], 'remove', '{}'
  from audit_log a where tool = 'merge_records' and outcome = 'executed' and user_id is not null)
insert into change_feed (firm_id, position, at, author, record, id, action, written, merged_into)
select p.firm_id, row_number() over (partition by p.firm_id order by card, turn), at,
  jsonb_build_object('id', user_id, 'name', coalesce(u.name, user_id), 'email', u.email), record, p.id, action,
  (select coalesce(jsonb_object_agg(key, as_synced(value, value in ('"true"', '"false"') and (key = any (own_flags(p.firm_id))
     or exists (select from pg_attribute where attrelid = to_regclass(record) and attname = key and atttypid = 'boolean'::regtype)))), '{}')
   from jsonb_each(written)),
  merged_into
from past p left join users u on (u.firm_id, u.id) = (p.firm_id, p.user_id);

-- A sync that overwrites puts back a wall or a place on a team that a person took away.
grant delete on withdrawn to atlas_loader;
create policy loader_forgets on withdrawn for delete to atlas_loader using (firm_id = current_firm());
