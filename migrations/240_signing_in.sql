-- Passwords, accounts at an identity provider, and a limit on attempts. Only the gate reads a hash or a subject.

create table passwords (
  firm_id integer not null,
  user_id record_id not null,
  hash text not null,
  primary key (firm_id, user_id),
  foreign key (firm_id, user_id) references users on delete cascade
);

-- Some providers give each client its own subject for one person, so a new client id starts afresh.
create table provider_accounts (
  firm_id integer not null,
  user_id record_id not null,
  issuer text not null,
  audience text not null,
  subject text not null,
  primary key (firm_id, user_id, issuer, audience),
  unique (firm_id, issuer, audience, subject),
  foreign key (firm_id, user_id) references users on delete cascade
);

do $$
declare way text;
begin
  foreach way in array array['passwords', 'provider_accounts'] loop
    execute format($sql$
      alter table %1$I enable row level security;
      grant select, insert, update on %1$I to atlas_gate;
      create policy gate on %1$I to atlas_gate using (true);
      grant select (firm_id, user_id), delete on %1$I to atlas_app, atlas_loader;
      create policy admin_clears on %1$I to atlas_app using (firm_id = current_firm() and (select member_may('firm:admin')));
      create policy operator on %1$I to atlas_loader using (firm_id = current_firm())
    $sql$, way);
  end loop;
end $$;

create policy member_knows on passwords for select to atlas_app
  using (firm_id = current_firm() and user_id = current_member());
-- An account that is let go is replaced by whoever next brings the address.
create policy no_takeover on provider_accounts as restrictive for delete to atlas_app
  using (not sees_more_than_member(user_id));

create or replace function revoke_credentials() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from credentials where firm_id = new.firm_id and user_id = new.id;
  delete from passwords where firm_id = new.firm_id and user_id = new.id;
  return null;
end $$;

create function forget_provider_account() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from provider_accounts where firm_id = new.firm_id and user_id = new.id;
  return null;
end $$;

create trigger forget_provider_account after update of email on users
  for each row when (old.email is distinct from new.email) execute function forget_provider_account();

-- Counted for an address whether or not anyone has it, and under a digest, since people type passwords in the wrong box.
create table sign_in_attempts (
  digest text collate "C" primary key,
  window_ends timestamptz not null,
  attempts integer not null default 1
);

alter table sign_in_attempts enable row level security;
grant select, insert, update, delete on sign_in_attempts to atlas_gate;
create policy gate on sign_in_attempts to atlas_gate using (true);

grant insert on audit_log to atlas_gate;
create policy gate_appends on audit_log for insert to atlas_gate with check (action in ('sign_in', 'sign_out', 'credential'));
