-- An index of the firm's own categories, so that listing their values costs a step for each value and not a scan of
-- the records. Adding a field runs no DDL, so it is a table, which triggers keep.
create table own_choices (
  firm_id integer not null,
  record text collate "C" not null,
  field text collate "C" not null,
  value text not null,
  -- The record's table, or its twin.
  kept_in text collate "C" not null,
  id text collate "C" not null,
  primary key (firm_id, record, field, value, kept_in, id)
);
-- A row is seen only where its record is, by the policy that `index_own_choices` adds for each table.
alter table own_choices enable row level security;
grant select on own_choices to atlas_app;

create function own_categories(declared jsonb) returns table (record text, field text)
language sql immutable parallel safe rows 5 begin atomic
  select one ->> 'record', one ->> 'name' from jsonb_array_elements(declared -> 'fields') one
  where one ->> 'type' = 'category';
end;

-- The SQL for the record type of the row `r` of a table or its twin.
create function record_type_in(kept_in text) returns text language sql immutable parallel safe
  return case when starts_with(kept_in, 'own_records') then 'r.type' else quote_literal(regexp_replace(kept_in, '_billing$', '')) end;

-- The SQL for what `rows` of a table put in the index, given `fields` as (firm_id, record, field).
-- A value too long for an index is a paragraph, and no category.
create function select_own_choices(kept_in text, "rows" text, fields text) returns text language sql stable parallel safe
  return format($sql$
    select r.firm_id, f.record collate "C", f.field collate "C", r.own ->> f.field, %L::text collate "C", r.id::text collate "C"
    from %I r join %s f on f.firm_id = r.firm_id and f.record = %s
    where octet_length(r.own ->> f.field) <= 1500
  $sql$, kept_in, "rows", fields, record_type_in(kept_in));

create function keep_own_choices() returns trigger
language plpgsql security definer set search_path = public, pg_temp set jit = off as $$
declare
  firms integer[];
  fields constant text := '(select firm_id, c.* from own_schemas, own_categories(declared) c where firm_id = any ($1))';
  was text;
  now text;
begin
  if tg_op <> 'INSERT' then firms := array(select distinct firm_id from old_rows where own <> '{}'); end if;
  if tg_op <> 'DELETE' then firms := firms || array(select distinct firm_id from new_rows where own <> '{}'); end if;
  if firms = '{}' then return null; end if;

  was := select_own_choices(tg_table_name, 'old_rows', fields);
  now := select_own_choices(tg_table_name, 'new_rows', fields);
  if tg_op <> 'INSERT' then
    execute format('delete from own_choices where (firm_id, record, field, value, kept_in, id) in (%s)',
      case tg_op when 'UPDATE' then was || ' except ' || now else was end) using firms;
  end if;
  if tg_op <> 'DELETE' then
    execute format('insert into own_choices %s on conflict do nothing',
      case tg_op when 'UPDATE' then now || ' except ' || was else now end) using firms;
  end if;
  return null;
end $$;

create function tables_with_own_values() returns setof text language sql stable as $$
  select relname::text from pg_trigger join pg_class c on c.oid = tgrelid
  where tgname = 'own_choices_insert' and relnamespace = 'public'::regnamespace
$$;

-- A field may become a category, or stop being one, while its values stay where they are.
create function follow_own_categories() returns trigger
language plpgsql security definer set search_path = public, pg_temp set jit = off as $$
declare
  added constant text :=
    '(select $1 as firm_id, * from (select * from own_categories($2) except select * from own_categories($3)) added)';
  kept_in text;
begin
  delete from own_choices c
    using (select * from own_categories(old.declared) except select * from own_categories(new.declared)) gone
    where c.firm_id = old.firm_id and c.record = gone.record and c.field = gone.field;
  if exists (select * from own_categories(new.declared) except select * from own_categories(old.declared)) then
    for kept_in in select tables_with_own_values() loop
      execute format('insert into own_choices %s and r.firm_id = $1 on conflict do nothing',
        select_own_choices(kept_in, kept_in, added)) using new.firm_id, new.declared, old.declared;
    end loop;
  end if;
  return null;
end $$;
create trigger follow_own_categories after insert or update or delete on own_schemas
  for each row execute function follow_own_categories();

-- The record is looked up by a scalar subquery, since the planner might hash a whole table for an EXISTS.
create procedure index_own_choices(kept_in text) language plpgsql as $$
begin
  execute format($sql$
    create trigger own_choices_insert after insert on %1$I referencing new table as new_rows
      for each statement execute function keep_own_choices();
    create trigger own_choices_update after update on %1$I referencing old table as old_rows new table as new_rows
      for each statement execute function keep_own_choices();
    create trigger own_choices_delete after delete on %1$I referencing old table as old_rows
      for each statement execute function keep_own_choices();
    create policy %1$I on own_choices for select to atlas_app using (
      firm_id = current_firm() and kept_in = %1$L
      and (select true from %1$I r where r.id = own_choices.id and %2$s = own_choices.record));
    insert into own_choices %3$s
  $sql$, kept_in, record_type_in(kept_in),
    select_own_choices(kept_in, kept_in, '(select firm_id, c.* from own_schemas, own_categories(declared) c)'));
end $$;

alter procedure hold_own_values rename to make_room_for_own_values;
create procedure hold_own_values(records regclass, key text default 'id') language plpgsql as $$
begin
  call make_room_for_own_values(records, key);
  call index_own_choices(records::text);
  call index_own_choices(records || '_billing');
end $$;

do $$
declare records text;
begin
  for records in
    select left(relname, -length('_billing')) from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname like '%\_billing' and attname = 'own'
  loop
    call index_own_choices(records);
    call index_own_choices(records || '_billing');
  end loop;
end $$;

-- As `list_values` does for a built-in category, under the caller's policies, for many fields in one plan.
create function own_values(records text[], fields text[]) returns table (field text, "values" text[])
language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off set enable_bitmapscan = off as $$
begin
  return query
    select wanted.field, array(
      with recursive seen (value) as (
        select '' union all
        select (select c.value from own_choices c
                where c.firm_id = current_firm() and c.record = wanted.record and c.field = wanted.field and c.value > seen.value
                order by 1 limit 1)
        from seen where value is not null)
      select value from seen where value <> '' limit 2000)
    from unnest(records, fields) wanted (record, field);
end $$;
