-- A firm is created inside its first import, so that a failed import leaves no firm behind.
create function enter_new_firm(new_slug text, demo boolean) returns integer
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

revoke execute on function enter_new_firm, refresh_statistics from public;
grant execute on function enter_new_firm, refresh_statistics to atlas_loader;
