-- What the audit log needs in order to say who looked at a record, and how often Atlas missed.

-- The ids of the records that were merged into these, under which their earlier entries stand.
create function merged_into(of_records text, kept text[]) returns setof text
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return query select former_id::text from former_identities
    where firm_id = current_firm() and records = of_records and id = any (kept) and former_id is not null
      and (current_member() is null
        or member_may('firm:admin') and former_id not in (select hidden_when_merged(of_records)));
end $$;

-- The replies that were marked down, or refused for any reason but the asker's role or their own wish. It gives no word of them.
create function missed_turns(since timestamptz) returns table (turn_id uuid, marked boolean)
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  if not member_may('firm:admin') then return; end if;
  return query select t.id, f.turn_id is not null
    from turns t left join feedback f on (f.firm_id, f.turn_id) = (t.firm_id, t.id)
    where t.firm_id = current_firm() and t.asked_at >= since
      and (f.turn_id is not null or t.plan #>> '{refusal,reason}' not in ('not_permitted', 'dropped'));
end $$;

revoke execute on function merged_into, missed_turns from public;
grant execute on function merged_into, missed_turns to atlas_app;
grant execute on function merged_into to atlas_loader;
