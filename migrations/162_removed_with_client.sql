-- As in 120_changing_records.sql. A removed matter now stays behind its client's wall once that client is removed too.
create or replace function hidden_when_removed(of_records text) returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
declare
  me jsonb := jsonb_build_object('user_id', current_member());
  removed_clients text[];
begin
  if of_records = 'matters' then removed_clients := array(select hidden_when_removed('clients')); end if;
  return query select r.id::text from removed_records r
    where r.firm_id = current_firm() and r.records = of_records
      and (companions @> jsonb_build_array(jsonb_build_object('holder', 'walls', 'held', me))
        or stored ->> 'client_id' in (select hidden_clients())
        or stored ->> 'client_id' = any (removed_clients)
        or stored @> '{"restricted": true}'
          and not companions @> jsonb_build_array(jsonb_build_object('holder', 'matter_team', 'held', me)))
      -- An import may have brought it back, and then its present barriers decide.
      and not exists (select from matters m where of_records = 'matters' and (m.firm_id, m.id) = (r.firm_id, r.id))
      and not exists (select from clients c where of_records = 'clients' and (c.firm_id, c.id) = (r.firm_id, r.id));
end $$;
