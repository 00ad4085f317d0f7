-- The days on which a firm's courts do not sit, its rules for counting deadlines, and how a task's date was counted.
-- `Holiday` and `DeadlineRule` in src/contracts/court.ts say what the columns mean.

create table holidays (
  firm_id integer not null references firms,
  id uuid not null,
  name text not null,
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  court text,
  primary key (firm_id, id)
);
create unique index on holidays (firm_id, starts_on, ends_on, lower(coalesce(court, '')));

create table deadline_rules (
  firm_id integer not null references firms,
  id uuid not null,
  name text not null,
  counted_from text not null check (counted_from in ('order', 'service', 'next_hearing')),
  span jsonb not null,
  back boolean not null,
  less_copy_time boolean not null,
  type text check (type in ('limitation', 'filing')),
  primary key (firm_id, id)
);
create unique index on deadline_rules (firm_id, lower(name));

-- They are about no matter, so whoever reads the diary reads them, and whoever keeps it keeps them.
call protect('holidays', $$ (select member_may('matters:read')) $$);
call protect('deadline_rules', $$ (select member_may('matters:read')) $$);
grant insert, delete on holidays, deadline_rules to atlas_app;
create policy member_keeps on holidays to atlas_app
  using (firm_id = current_firm() and (select member_may('matters:write')));
create policy member_keeps on deadline_rules to atlas_app
  using (firm_id = current_firm() and (select member_may('matters:write')));

alter table tasks add due_working text, add tied_hearing_on date;
call allow_changes('tasks', 'matters:write');
