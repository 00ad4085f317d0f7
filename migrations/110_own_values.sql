-- The firm's own fields and record types. Adding one runs no DDL: its declaration is data, and so are its values.

update roles set permissions = permissions || '{billing:write}' where name in ('admin', 'partner', 'accounts');
insert into roles values ('clerk', '{matters:read,views:set,matters:write}');

-- `OwnSchema` in src/contracts/own.ts gives the shape. The loader writes it, since a change may move every value.
create table own_schemas (
  firm_id integer primary key references firms,
  declared jsonb not null
);
call protect('own_schemas', $$ (select member_may('matters:read')) $$);

drop function member_authority;
create function member_authority()
returns table (name text, email text, role text, permissions text[], "firmName" text, "timeZone" text, own jsonb)
language plpgsql stable as $$
begin
  return query select u.name, u.email, u.role, r.permissions, f.name, f.time_zone, (select declared from own_schemas)
    from users u join roles r on r.name = u.role join firms f on f.id = u.firm_id
    where u.id = current_member() and u.active;
end $$;

-- A row as one object of field and value, with the firm's own fields beside the built-in ones.
create function flat_values(stored jsonb) returns jsonb language sql immutable parallel safe
  return stored - '{own,own_words,words,version,created_in_atlas,edited_in_atlas}'::text[] || coalesce(stored -> 'own', '{}');

-- The trigger's arguments name columns that the database keeps up itself, which are nobody's change.
create or replace function track_change() returns trigger language plpgsql as $$
declare
  was jsonb := jsonb_strip_nulls(flat_values(to_jsonb(old)));
  now jsonb := jsonb_strip_nulls(flat_values(to_jsonb(new)));
  changed text[] := array(
    select key from jsonb_object_keys(was || now) key
    where was -> key is distinct from now -> key and key <> all (coalesce(tg_argv, '{}')));
begin
  new.version := old.version + (cardinality(changed) > 0)::integer;
  if current_user = 'atlas_app' then
    new.edited_in_atlas := array(select distinct unnest(old.edited_in_atlas || changed) order by 1);
  end if;
  return new;
end $$;

create function own_lexemes(firm integer, own jsonb) returns tsvector language plpgsql immutable parallel safe as $$
begin
  return public.lexemes(firm, 'w', public.name_text((select string_agg(value, ' ') from jsonb_each_text(own))));
end $$;

-- Gives a table of records room for the firm's own values: `own` holds each as text, under its field's name.
-- A row policy cannot hide one column, so values that need billing:read live in a twin, `<table>_billing`, which has
-- at most one row for each record and is seen only where the record is.
create procedure hold_own_values(records regclass, key text default 'id') language plpgsql as $$
declare twin text := records || '_billing';
begin
  execute format($sql$
    alter table %1$s
      add own jsonb not null default '{}',
      add own_words tsvector generated always as (case when own <> '{}' then own_lexemes(firm_id, own) end) stored;
    create table %2$I as select firm_id, %3$s from %1$s with no data;
    alter table %2$I
      add own jsonb not null default '{}',
      add primary key (firm_id, %3$s),
      add foreign key (firm_id, %3$s) references %1$s on delete cascade
  $sql$, records, twin, key);
  call track_changes(twin::regclass);
  call protect(twin::regclass, format(
    $sql$ (select member_may('billing:read')) and exists (select from %1$s r where (r.firm_id, %2$s) = (%3$s)) $sql$,
    records, regexp_replace(key, '\w+', 'r.\&', 'g'), regexp_replace('firm_id, ' || key, '\w+', twin || '.\&', 'g')));
end $$;

call hold_own_values('clients');
call hold_own_values('matters');
call hold_own_values('hearings');
call hold_own_values('tasks');
call hold_own_values('invoices');
call hold_own_values('notes');

-- The records of every type of the firm's own. Each belongs to a matter or to a client, and is hidden with it.
create table own_records (
  firm_id integer not null,
  type text collate "C" not null,
  id record_id not null,
  matter_id record_id,
  client_id record_id,
  check (num_nonnulls(matter_id, client_id) = 1),
  primary key (firm_id, type, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, client_id) references clients
);
create index on own_records (firm_id, matter_id);
create index on own_records (firm_id, client_id);
call track_changes('own_records');
call protect('own_records', $$
  case when client_id is null then matter_id not in (select hidden_matters())
       else client_id not in (select hidden_clients()) end $$);
call hold_own_values('own_records', 'type, id');
