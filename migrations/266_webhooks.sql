-- Where a firm's changes are sent, and how far that has got. It is all here, so retries outlive a restart.
create table webhooks (
  firm_id integer primary key references firms on delete cascade,
  url text not null,
  secret text not null,
  -- Positions in `change_feed`. `sending` ends the message that is being tried, so that every try is the same message.
  delivered bigint not null default 0,
  sending bigint,
  failures integer not null default 0,
  last_failure text,
  -- Null once the receiver has said that it is gone.
  due_at timestamptz default now(),
  -- The try that is under way. One that has been overtaken records nothing.
  attempt uuid
);
alter table webhooks enable row level security;

-- An operator's commands set the address, and no route does. The gate, which sends, cannot change it.
grant select, insert, update, delete on webhooks to atlas_loader;
create policy operator on webhooks to atlas_loader using (firm_id = current_firm() and current_member() is null);
grant select, update (delivered, sending, failures, last_failure, due_at, attempt) on webhooks to atlas_gate;
create policy gate on webhooks to atlas_gate using (true);

grant select (firm_id, position) on change_feed to atlas_gate;
create policy gate on change_feed for select to atlas_gate using (true);
