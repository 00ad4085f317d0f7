-- Saved questions and taught words. Each says that some wordings mean other words.
-- `needs` lists what those words name (`Need` in src/contracts/teaching.ts). The broker passes over a row for anyone who
-- cannot see all of it, since a policy cannot tell which category values a user sees.
create table teachings (
  firm_id integer not null references firms,
  id uuid not null,
  kind text not null check (kind in ('question', 'word')),
  title text not null,
  wordings text[] not null,
  meaning text not null,
  needs jsonb not null,
  -- The first word of the title and of each wording, so that a turn reads only the rows that may apply.
  openers text[] not null,
  primary key (firm_id, id)
);
call protect('teachings', $$ (select member_may('matters:read')) $$);
grant insert, update, delete on teachings to atlas_app;
create policy admin_writes on teachings to atlas_app using (firm_id = current_firm() and (select member_may('firm:admin')));

-- How the firm's teachings changed a message, where they did.
alter table turns add reworded jsonb;

-- The one kind of question that an admin reads. It goes with its conversation, as a thumbs-down does.
create table sent_questions (
  firm_id integer not null,
  turn_id uuid not null,
  user_id record_id not null,
  message text not null,
  needs jsonb not null,
  sent_at timestamptz not null default now(),
  primary key (firm_id, turn_id),
  foreign key (firm_id, turn_id) references turns on delete cascade
);

alter table sent_questions enable row level security;
grant select, insert, delete on sent_questions to atlas_app;
create policy sender_or_admin on sent_questions to atlas_app
  using (firm_id = current_firm() and (user_id = current_member() or (select member_may('firm:admin'))))
  with check (firm_id = current_firm() and user_id = current_member() and exists (select from turns where turns.id = turn_id));
