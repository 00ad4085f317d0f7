-- An import passes over a record that was removed in Atlas. Where it must add one again, the barriers come back too.

grant select (firm_id, records, type, id) on removed_records to atlas_loader;
create policy loader on removed_records for select to atlas_loader using (firm_id = current_firm());
grant execute on function hidden_when_removed to atlas_loader;

create function restore_barriers() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare removed removed_records;
begin
  for removed in
    delete from removed_records r using added a
    where (r.firm_id, r.records, r.id) = (a.firm_id, tg_table_name, a.id) returning r.*
  loop
    if removed.stored @> '{"restricted": true}' then
      update matters set restricted = true where firm_id = removed.firm_id and id = removed.id;
    end if;
    perform put_back(holder::regclass, held) from jsonb_to_recordset(removed.companions) as c (holder text, held jsonb)
      where holder in ('walls', 'matter_team', 'withdrawn')
        and exists (select from users where firm_id = removed.firm_id and id = held ->> 'user_id');
  end loop;
  return null;
end $$;

create trigger restore_barriers after insert on clients referencing new table as added for each statement
  when (current_user = 'atlas_loader') execute function restore_barriers();
create trigger restore_barriers after insert on matters referencing new table as added for each statement
  when (current_user = 'atlas_loader') execute function restore_barriers();
