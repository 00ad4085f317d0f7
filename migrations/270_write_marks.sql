-- Tells a server whether what it listed for a user is still true, so that it need not list it for every message.

-- A transaction that writes to a table leaves a new mark for it, and clears the old ones. So the marks that can be seen
-- change with every commit that wrote, and never come back. A counter would make writers wait for each other.
create table write_marks (
  -- 0 for the owner's writes, which may be to any firm.
  firm_id integer not null,
  -- A twin goes by its table's name.
  records text collate "C" not null,
  mark bigint not null default hashtextextended(gen_random_uuid()::text, 0),
  primary key (firm_id, records, mark)
);
-- They say when hidden records were written, so no role reads them but through `list_versions`.
alter table write_marks enable row level security;
create policy nobody on write_marks using (false);

create function leave_mark() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  written text := regexp_replace(tg_table_name, '_billing$', '');
  marked text := coalesce(current_setting('atlas.marked', true), '');
  firm integer := case when current_setting('role') in ('atlas_app', 'atlas_loader') then coalesce(current_firm(), 0) else 0 end;
  entry text := format('(%s %s)', firm, written);
begin
  if strpos(marked, entry) > 0 then return null; end if;
  perform set_config('atlas.marked', marked || entry, true);
  delete from write_marks where ctid = any (array(
    select ctid from write_marks where firm_id = firm and records = written for update skip locked));
  insert into write_marks values (firm, written);
  return null;
end $$;

-- Call it for a table only if its policies read nothing but itself and the barriers. It marks the table's twin too.
create procedure mark_writes(records regclass) language plpgsql as $$
declare marked regclass;
begin
  foreach marked in array array_remove(array[records, to_regclass(records::text || '_billing')], null) loop
    execute format('create or replace trigger leave_mark after insert or update or delete or truncate on %s
                    for each statement execute function leave_mark()', marked);
  end loop;
  insert into write_marks values (0, records::text);
end $$;

-- What decides who sees a record, apart from the record itself.
create function barrier_tables() returns text[] language sql immutable parallel safe
  return '{built_in_roles,firm_roles,users,walls,matters,matter_team,own_schemas}'::text[];

do $$
declare records regclass;
begin
  foreach records in array barrier_tables()
    || '{clients,hearings,tasks,notes,documents,invoices,payments,time_entries,expenses,own_records}'::text[]
  loop
    call mark_writes(records);
  end loop;
end $$;

-- For each marked table, a text that changes whenever what anyone in this firm sees of it may have. It is null in a
-- transaction that has written, whose later writes would leave no new mark, and if any barrier is not marked.
create function list_versions() returns json
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  if current_setting('atlas.marked', true) <> '' then return null; end if;
  return (
    select json_object_agg(records, own || ' ' || barriers) from (
      select records, bit_xor(mark) as own, bit_xor(bit_xor(mark)) filter (where records = any (barrier_tables())) over () as barriers
      from write_marks where firm_id in (0, current_firm()) group by records) marks
    having array_agg(records::text collate "default") @> barrier_tables());
end $$;
