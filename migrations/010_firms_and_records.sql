-- Every key starts with the firm: ids are the firm's own, and a foreign key, which ignores policies, cannot cross firms.

create table firms (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  time_zone text not null default 'Asia/Kolkata',
  is_demo boolean not null default false
);

create table roles (
  name text primary key,
  permissions text[] not null
);

insert into roles values
  ('admin', '{matters:read,views:set,matters:write,billing:read,firm:admin}'),
  ('partner', '{matters:read,views:set,matters:write,billing:read}'),
  ('associate', '{matters:read,views:set,matters:write}'),
  ('accounts', '{matters:read,views:set,billing:read}'),
  ('viewer', '{matters:read,views:set}'),
  ('guest', '{}');

create domain record_id as text collate "C" check (length(value) between 1 and 200);

create table users (
  firm_id integer not null references firms,
  id record_id not null,
  name text not null,
  -- A lawyer known only by name from a case register has no address, and cannot sign in.
  email text check (email = lower(email)),
  role text not null references roles,
  active boolean not null default true,
  primary key (firm_id, id),
  unique (email, firm_id)
);

create table clients (
  firm_id integer not null references firms,
  id record_id not null,
  name text not null,
  kind text check (kind in ('company', 'individual')),
  city text,
  email text,
  phone text,
  primary key (firm_id, id)
);
create index on clients (firm_id, city) include (id);

create table matters (
  firm_id integer not null,
  id record_id not null,
  number text not null,
  title text not null,
  client_id record_id not null,
  status text not null default 'open' check (status in ('open', 'on_hold', 'closed')),
  practice_area text,
  court text,
  case_number text,
  opposing_party text,
  responsible_id record_id,
  opened_on date,
  closed_on date,
  restricted boolean not null default false,
  primary key (firm_id, id),
  unique (firm_id, id, restricted),
  foreign key (firm_id, client_id) references clients,
  foreign key (firm_id, responsible_id) references users
);
-- Indexes include what the policy tests, so that a count need not visit the table.
create index on matters (firm_id, client_id) include (id, restricted);
create index on matters (firm_id, status) include (id, restricted);
create index on matters (firm_id, court) include (id, restricted);
create index on matters (firm_id, practice_area) include (id, restricted);
create index on matters (firm_id, responsible_id) include (id, restricted);
create index on matters (firm_id, id) where restricted;
create index on matters (firm_id, number);

create table matter_team (
  firm_id integer not null,
  matter_id record_id not null,
  user_id record_id not null,
  -- A copy, which the foreign key holds true, so that a policy reads only the places that open something.
  matter_is_restricted boolean not null,
  primary key (firm_id, matter_id, user_id),
  foreign key (firm_id, matter_id, matter_is_restricted) references matters (firm_id, id, restricted)
    on update cascade on delete cascade,
  foreign key (firm_id, user_id) references users
);
create index on matter_team (firm_id, user_id, matter_is_restricted, matter_id);

create function copy_restriction() returns trigger language plpgsql as $$
begin
  new.matter_is_restricted := coalesce(
    (select restricted from matters where firm_id = new.firm_id and id = new.matter_id), false);
  return new;
end $$;
create trigger copy_restriction before insert on matter_team for each row execute function copy_restriction();

create table walls (
  firm_id integer not null,
  user_id record_id not null,
  client_id record_id,
  matter_id record_id,
  reason text,
  check (num_nonnulls(client_id, matter_id) = 1),
  unique (firm_id, user_id, client_id),
  unique (firm_id, user_id, matter_id),
  foreign key (firm_id, user_id) references users,
  foreign key (firm_id, client_id) references clients on delete cascade,
  foreign key (firm_id, matter_id) references matters on delete cascade
);

create table hearings (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  date date not null,
  time text check (time ~ '^([01]\d|2[0-3]):[0-5]\d$'),
  purpose text,
  counsel_id record_id,
  -- 'adjourned', 'heard', or the firm's own words.
  outcome text,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, counsel_id) references users
);
create index on hearings (firm_id, date) include (matter_id);
create index on hearings (firm_id, matter_id, date);
create index on hearings (firm_id, counsel_id, date) include (matter_id);
create index on hearings (firm_id, purpose) include (matter_id);

create table tasks (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  title text not null,
  assignee_id record_id,
  due_on date,
  status text not null default 'open' check (status in ('open', 'done')),
  priority text not null default 'normal' check (priority in ('low', 'normal', 'high')),
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, assignee_id) references users
);
create index on tasks (firm_id, matter_id);
create index on tasks (firm_id, assignee_id, status, due_on);

create table invoices (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  number text not null,
  issued_on date,
  due_on date,
  amount numeric(16, 2) not null,
  paid_amount numeric(16, 2) not null default 0,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters
);
create index on invoices (firm_id, matter_id);
create index on invoices (firm_id, issued_on desc nulls last);

create table notes (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  author_id record_id,
  written_on date,
  body text not null,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, author_id) references users
);
create index on notes (firm_id, matter_id);

-- `version` tells whether a record changed since it was read. The two `_in_atlas` columns tell an import what a
-- person wrote here, so that a file that has not caught up does not overwrite it.
create function track_change() returns trigger language plpgsql as $$
declare
  changed text[] := array(
    select key from jsonb_each(to_jsonb(new))
    where value is distinct from to_jsonb(old) -> key and key not in ('version', 'edited_in_atlas', 'words'));
begin
  new.version := old.version + (cardinality(changed) > 0)::integer;
  if current_user = 'atlas_app' then
    new.edited_in_atlas := array(select distinct unnest(old.edited_in_atlas || changed) order by 1);
  end if;
  return new;
end $$;

create procedure track_changes(records regclass) language plpgsql as $$
begin
  execute format($sql$
    alter table %1$s
      add version integer not null default 1,
      add created_in_atlas boolean not null default (current_user = 'atlas_app'),
      add edited_in_atlas text[] not null default '{}';
    create trigger track_change before update on %1$s for each row execute function track_change()
  $sql$, records);
end $$;

call track_changes('users');
call track_changes('clients');
call track_changes('matters');
call track_changes('hearings');
call track_changes('tasks');
call track_changes('invoices');
call track_changes('notes');
