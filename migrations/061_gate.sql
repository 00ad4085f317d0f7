-- A server whose login owns nothing must still see that the store is up to date.
alter table migrations enable row level security;
grant select on migrations to atlas_gate;
create policy gate on migrations for select to atlas_gate using (true);

-- Each user's turns in their current minute, shared by all servers. Unlogged, so that counting waits for no disk;
-- a crash forgives a minute.
create unlogged table turn_counts (
  firm_id integer not null,
  user_id record_id not null,
  minute_ends timestamptz not null default now() + interval '1 minute',
  turns integer not null default 1,
  primary key (firm_id, user_id)
) with (fillfactor = 50);

alter table turn_counts enable row level security;
grant select, insert, update on turn_counts to atlas_gate;
create policy gate on turn_counts to atlas_gate using (true);

-- Counts a turn. Past the limit it gives the seconds to wait, and otherwise null.
create function count_turn(firm integer, member text, most integer) returns integer language plpgsql as $$
declare wait integer;
begin
  insert into turn_counts as c (firm_id, user_id) values (firm, member)
  on conflict (firm_id, user_id) do update set
    turns = case when c.minute_ends > now() then c.turns + 1 else 1 end,
    minute_ends = case when c.minute_ends > now() then c.minute_ends else excluded.minute_ends end
  returning case when turns > most then least(60, ceil(extract(epoch from minute_ends - now()))) end into wait;
  return wait;
end $$;

-- So that a user who is later let back in does not bring old tokens back with them.
create function revoke_credentials() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from credentials where firm_id = new.firm_id and user_id = new.id;
  return null;
end $$;

create trigger revoke_credentials after update of active on users
  for each row when (old.active and not new.active) execute function revoke_credentials();

-- The gate cannot read a conversation, but may have the idle ones deleted.
create function forget_conversations(idle_days integer) returns integer
language sql security definer set search_path = public, pg_temp as $$
  with gone as (
    delete from conversations where idle_days >= 1 and updated_at < now() - make_interval(days => idle_days) returning 1)
  select count(*)::integer from gone
$$;
revoke execute on function forget_conversations from public;
grant execute on function forget_conversations to atlas_gate;

-- Where a server last said that it could be reached, so that a command run beside it makes links that work.
create table server_address (
  only_row boolean primary key default true check (only_row),
  url text not null
);

alter table server_address enable row level security;
grant select, insert, update on server_address to atlas_gate;
create policy gate on server_address to atlas_gate using (true);
