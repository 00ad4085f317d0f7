-- The link to a private calendar is a credential, so it ends with the others when its user is deactivated or signed
-- out everywhere. A user makes and revokes their own, and nobody else can make them one.
alter table credentials drop constraint credentials_kind_check,
  add constraint credentials_kind_check check (kind in ('token', 'service', 'session', 'invite', 'calendar'));
grant select (kind, created_at, expires_at) on credentials to atlas_app;
create policy own_calendar on credentials to atlas_app
  using (firm_id = current_firm() and user_id = current_member() and kind = 'calendar');

-- The row outlives turning the email off, so that turning it on again does not send that evening's twice.
create table evening_emails (
  firm_id integer not null,
  user_id record_id not null,
  enabled boolean not null,
  hour integer not null check (hour between 0 and 23),
  whole_firm boolean not null,
  -- The last day, in the firm's zone, on which a server took it upon itself to send.
  taken_on date,
  -- Null while that is under way, and if the server stopped before it knew.
  outcome text check (outcome in ('sent', 'failed')),
  -- Set only when it is certain that nothing was sent.
  retry_at timestamptz,
  primary key (firm_id, user_id),
  foreign key (firm_id, user_id) references users on delete cascade
);

alter table evening_emails enable row level security;
grant select, insert (firm_id, user_id, enabled, hour, whole_firm), update (enabled, hour, whole_firm)
  on evening_emails to atlas_app;
create policy own on evening_emails to atlas_app using (firm_id = current_firm() and user_id = current_member());
grant select, update (taken_on, outcome, retry_at) on evening_emails to atlas_gate;
create policy gate on evening_emails to atlas_gate using (true);
