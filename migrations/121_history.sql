-- Who changed what on each record. Proposals and audit entries learn of personal tasks and of removed records.

-- Matters and clients that are hidden from the caller, or were when they were removed.
create function unseen_matters() returns text[] language sql stable
  return array(select hidden_matters() union all select hidden_when_removed('matters'));
create function unseen_clients() returns text[] language sql stable
  return array(select hidden_clients() union all select hidden_when_removed('clients'));

alter table proposals
  alter client_id drop not null,
  add personal_id record_id,
  -- To read all the values that it holds.
  add permission text not null default 'matters:read',
  -- An edited card is a new proposal, so that what is confirmed is always what was shown.
  add replaced_by uuid;
grant update (replaced_by) on proposals to atlas_app;
alter policy own on proposals using (
  firm_id = current_firm() and user_id = current_member() and member_may(permission)
  and not array[matter_id::text] && (select unseen_matters()) and not array[client_id::text] && (select unseen_clients())
  and (personal_id is null or sees_personal(personal_id, user_id)));

alter table audit_log add personal_id text;
alter policy admin_reads on audit_log using (
  firm_id = current_firm() and (select member_may('firm:admin'))
  and not matter_ids && (select unseen_matters()) and not client_ids && (select unseen_clients())
  and (personal_id is null or sees_personal(personal_id, user_id)));

-- A change that holds guarded values is here twice: whole under billing:read, and without them for everyone else.
create table history (
  firm_id integer not null references firms,
  serial bigint generated always as identity,
  at timestamptz not null default now(),
  user_id record_id not null,
  proposal_id uuid not null,
  is_undo boolean not null,
  record text not null,
  record_id record_id not null,
  -- What it belongs to, and what it has just left if it moved. Their pages show the change too.
  parent_id record_id,
  left_id record_id,
  change jsonb not null,
  permission text not null,
  matter_ids text[] not null,
  client_ids text[] not null,
  personal_id text,
  primary key (firm_id, serial)
);
create index on history (firm_id, record_id);
create index on history (firm_id, parent_id);
create index on history (firm_id, left_id) where left_id is not null;

-- No role is granted update or delete.
alter table history enable row level security;
grant select, insert on history to atlas_app;
create policy member_appends on history for insert to atlas_app
  with check (firm_id = current_firm() and user_id = current_member());
create policy member_reads on history for select to atlas_app using (
  firm_id = current_firm() and (select member_may('matters:read'))
  and (permission = 'matters:read' or (select member_may('billing:read')))
  and not matter_ids && (select unseen_matters()) and not client_ids && (select unseen_clients())
  and (personal_id is null or sees_personal(personal_id, user_id)));

-- Until now only the audit log knew.
insert into history (firm_id, at, user_id, proposal_id, is_undo, record, record_id, parent_id, change, permission,
  matter_ids, client_ids)
select firm_id, at, user_id, (detail ->> 'proposal_id')::uuid, action = 'undo', change ->> 'record', change ->> 'id',
  case change ->> 'record' when 'clients' then null when 'matters' then client_ids[1] else matter_ids[1] end,
  change, 'matters:read', matter_ids, client_ids
from audit_log, jsonb_array_elements(detail -> 'changes') change
where action in ('write', 'undo') and outcome in ('confirmed', 'undone') order by id;
