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
  detail jsonb not null default '{}',
  record_ids text[] not null default '{}',
  -- What the entry touches, so that it can be withheld from an admin who may not see that.
  matter_ids text[] not null default '{}',
  client_ids text[] not null default '{}',
  primary key (firm_id, id)
);

-- No role is granted update or delete.
alter table audit_log enable row level security;
grant insert on audit_log to atlas_app, atlas_loader;
create policy member_appends on audit_log for insert to atlas_app
  with check (firm_id = current_firm() and user_id = current_member());
create policy loader_appends on audit_log for insert to atlas_loader with check (firm_id = current_firm());
