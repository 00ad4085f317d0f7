create table audit_log (
  firm_id integer not null references firms,
  id bigint generated always as identity,
  at timestamptz not null default now(),
  -- Null for an operator at the command line, or a host system.
  user_id record_id,
  action text not null,
  outcome text not null,
  tool text,
  planner text,
  turn_id uuid,
  -- What was typed.
  message text,
  detail jsonb not null default '{}',
  record_ids text[] not null default '{}',
  record_types text[],
  -- What the entry is about, so that it can be withheld from an admin who may not see that.
  matter_ids text[] not null default '{}',
  client_ids text[] not null default '{}',
  primary key (firm_id, id)
);
create index on audit_log (firm_id, at);

-- No role is granted update or delete.
alter table audit_log enable row level security;
grant insert on audit_log to atlas_app, atlas_loader;
create policy member_appends on audit_log for insert to atlas_app
  with check (firm_id = current_firm() and user_id = current_member());
create policy loader_appends on audit_log for insert to atlas_loader with check (firm_id = current_firm());

-- Typed words may speak of any matter, in any spelling, so `message` is for the operator alone.
grant select (firm_id, id, at, user_id, action, outcome, tool, planner, turn_id, detail, record_ids, record_types,
  matter_ids, client_ids) on audit_log to atlas_app;
create policy admin_reads on audit_log for select to atlas_app using (
  firm_id = current_firm() and (select member_may('firm:admin'))
  and not matter_ids && array(select hidden_matters()) and not client_ids && array(select hidden_clients()));

grant select on audit_log to atlas_loader;
create policy operator_reads on audit_log for select to atlas_loader using (firm_id = current_firm());
