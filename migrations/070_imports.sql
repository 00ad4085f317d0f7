-- A firm is created inside its first import, so that a failed import leaves no firm behind.
create function create_firm(new_slug text, demo boolean) returns integer
language plpgsql security definer set search_path = public, pg_temp as $$
declare firm integer;
begin
  insert into firms (slug, name, is_demo) values (new_slug, initcap(replace(new_slug, '-', ' ')), demo)
    on conflict (slug) do nothing returning id into firm;
  return firm;
end $$;

grant update (name, time_zone) on firms to atlas_loader;
create policy loader_renames on firms for update to atlas_loader using (id = current_firm());

-- Only a table's owner may analyze it.
create function refresh_statistics(records regclass) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  execute format('analyze (skip_locked) %s', records);
end $$;

revoke execute on function create_firm, refresh_statistics from public;
grant execute on function create_firm, refresh_statistics to atlas_loader;

-- Walls and team places that a person removed, so that a file which still lists one does not put it back.
create table withdrawn (
  firm_id integer not null,
  link text not null check (link in ('walls', 'matter_team')),
  user_id record_id not null,
  client_id record_id,
  matter_id record_id,
  foreign key (firm_id, client_id) references clients on delete cascade,
  foreign key (firm_id, matter_id) references matters on delete cascade
);
create index on withdrawn (firm_id, matter_id);
create index on withdrawn (firm_id, client_id);

alter table withdrawn enable row level security;
grant select on withdrawn to atlas_loader;
create policy loader on withdrawn for select to atlas_loader using (firm_id = current_firm());

create function remember_withdrawal() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  firm integer := coalesce(new.firm_id, old.firm_id);
  member text := coalesce(new.user_id, old.user_id);
  matter text := coalesce(new.matter_id, old.matter_id);
  client text := coalesce(to_jsonb(new), to_jsonb(old)) ->> 'client_id';
begin
  delete from withdrawn where firm_id = firm and link = tg_table_name and user_id = member
    and (matter_id = matter or client_id = client);
  -- A wall that goes along with its client or matter has not been lifted.
  if tg_op = 'DELETE' and (exists (select from matters where firm_id = firm and id = matter)
                           or exists (select from clients where firm_id = firm and id = client)) then
    insert into withdrawn values (firm, tg_table_name, member, client, matter);
  end if;
  return null;
end $$;

create trigger remember_withdrawal after insert or delete on walls for each row
  when (current_setting('atlas.importing', true) is distinct from 'on') execute function remember_withdrawal();
create trigger remember_withdrawal after insert or delete on matter_team for each row
  when (current_setting('atlas.importing', true) is distinct from 'on') execute function remember_withdrawal();
