-- Servers that share a database share this key, so each accepts what another signed.
create table signing_key (
  only_row boolean primary key default true check (only_row),
  secret text not null
);
insert into signing_key (secret) values (gen_random_uuid()::text || gen_random_uuid()::text);

alter table signing_key enable row level security;
grant select on signing_key to atlas_gate;
create policy gate on signing_key for select to atlas_gate using (true);

-- A credential works only while its row is here. The row holds a digest of it, so a copy of the database, key and
-- all, signs nobody in.
create table credentials (
  digest text collate "C" primary key,
  id uuid not null unique default gen_random_uuid(),
  firm_id integer not null references firms on delete cascade,
  user_id record_id,
  kind text not null check (kind in ('token', 'service', 'session', 'invite')),
  label text,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  check ((kind = 'service') = (user_id is null)),
  foreign key (firm_id, user_id) references users on delete cascade
);
create index on credentials (firm_id, user_id);

alter table credentials enable row level security;
grant select, insert, delete on credentials to atlas_gate;
create policy gate on credentials to atlas_gate using (true);
