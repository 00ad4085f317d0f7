create table conversations (
  firm_id integer not null,
  id uuid not null,
  user_id record_id not null,
  title text not null,
  updated_at timestamptz not null default now(),
  primary key (firm_id, id),
  unique (firm_id, id, user_id),
  foreign key (firm_id, user_id) references users
);
create index on conversations (firm_id, user_id, updated_at);

-- A turn keeps what was asked and planned, never what was read: reopening it reads again under today's authority.
create table turns (
  firm_id integer not null,
  id uuid not null,
  conversation_id uuid not null,
  user_id record_id not null,
  position bigint generated always as identity,
  asked_at timestamptz not null default now(),
  message text not null,
  page text,
  kind text not null,
  planner text not null,
  plan jsonb not null,
  intent jsonb,
  question jsonb,
  proposal_id uuid,
  primary key (firm_id, id),
  foreign key (firm_id, conversation_id, user_id) references conversations (firm_id, id, user_id) on delete cascade
);
create index on turns (firm_id, conversation_id, position);

alter table conversations enable row level security;
grant select, insert, update, delete on conversations to atlas_app;
create policy own on conversations to atlas_app using (firm_id = current_firm() and user_id = current_member());

alter table turns enable row level security;
grant select, insert on turns to atlas_app;
create policy own on turns to atlas_app using (firm_id = current_firm() and user_id = current_member());
