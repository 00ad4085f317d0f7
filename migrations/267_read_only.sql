-- In a read-only firm no person changes anything that the firm shares. A sync and an operator still do.
alter table firms add read_only boolean not null default false;
grant update (read_only) on firms to atlas_loader;

-- src/store/read-only.ts knows the code.
create function refuse_if_read_only() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if (select read_only from firms where id = current_firm()) then
    raise 'the firm is read-only' using errcode = 'AT001';
  end if;
  return null;
end $$;

create procedure heed_read_only(records regclass) language plpgsql as $$
begin
  execute format($sql$
    create trigger heed_read_only before insert or update or delete on %s for each statement
      when (current_member() is not null) execute function refuse_if_read_only()
  $sql$, records);
end $$;

create or replace procedure track_changes(records regclass) language plpgsql as $$
begin
  call track_versions(records);
  call remember_files(records);
  call feed_changes(records);
  call heed_read_only(records);
end $$;

do $$
declare records regclass;
begin
  for records in
    select tgrelid::regclass from pg_trigger where tgname = 'note_write'
    union all select unnest('{own_schemas,firm_roles,resemblances,holidays,deadline_rules,letterheads}'::regclass[])
  loop
    call heed_read_only(records);
  end loop;
end $$;
