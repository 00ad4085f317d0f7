-- The court's fields, payments, time and expenses, and tasks that belong to no matter.

alter table clients add contact_person text;

alter table matters add cnr text, add judge text, add stage text, add side text, add opposing_counsel text, add result text;
create index on matters (firm_id, judge) include (id, restricted) where judge is not null;
create index on matters (firm_id, stage) include (id, restricted) where stage is not null;
create index on matters (firm_id, side) include (id, restricted) where side is not null;
create index on matters (firm_id, result) include (id, restricted) where result is not null;
call list_values('matters', 'judge');
call list_values('matters', 'stage');
call list_values('matters', 'side');
call list_values('matters', 'result');

alter table hearings
  add court_hall text,
  add item_no text,
  add proceedings text,
  -- Only where it is not the matter's.
  add judge text,
  add words tsvector generated always as (
    case when proceedings is not null then lexemes(firm_id, 'w', name_text(proceedings)) end) stored;
create index on hearings (firm_id, judge) include (matter_id) where judge is not null;
create index on hearings using gin (words) with (fastupdate = off) where words is not null;
call list_values('hearings', 'judge');

alter table tasks
  alter matter_id drop not null,
  add type text check (type in ('limitation', 'filing')),
  add done_on date,
  add author_id record_id,
  add foreign key (firm_id, author_id) references users;

-- NULL NOT IN (an empty set) is true, so a task with no matter must never reach the test of the hidden set.
alter policy member_reads on tasks using (firm_id = current_firm() and
  case when matter_id is null then current_member() in (author_id, assignee_id) and (select member_may('matters:read'))
       else matter_id not in (select hidden_matters('matters:read')) end);

-- `paid_amount` is an undated opening sum. The other two add up the payments, so that a balance costs no join.
alter table invoices
  add received numeric(16, 2) not null default 0,
  add tds numeric(16, 2) not null default 0,
  add unique (firm_id, id, matter_id);
create or replace trigger track_change before update on invoices for each row
  execute function track_change('received', 'tds');

create table payments (
  firm_id integer not null,
  id record_id not null,
  invoice_id record_id not null,
  -- A copy, which the foreign key holds true, for the policy to test.
  matter_id record_id not null,
  received_on date not null,
  amount numeric(16, 2) not null,
  tds numeric(16, 2) not null default 0,
  mode text,
  primary key (firm_id, id),
  foreign key (firm_id, invoice_id, matter_id) references invoices (firm_id, id, matter_id) on update cascade
);
create index on payments (firm_id, invoice_id);
create index on payments (firm_id, matter_id);
create index on payments (firm_id, received_on desc nulls last);
create index on payments (firm_id, mode) include (matter_id) where mode is not null;
call list_values('payments', 'mode');
call track_changes('payments');
create or replace trigger track_change before update on payments for each row execute function track_change('matter_id');
call protect_with_matter('payments', 'billing:read');
call hold_own_values('payments');

create function copy_matter_of_invoice() returns trigger language plpgsql as $$
begin
  new.matter_id := (select matter_id from invoices where firm_id = new.firm_id and id = new.invoice_id);
  return new;
end $$;
create trigger copy_matter_of_invoice before insert or update of invoice_id on payments for each row
  execute function copy_matter_of_invoice();

-- It adds the difference and never recounts, so two payments at once both count. The argument is 1 or -1.
create function total_payments() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  update invoices i set received = i.received + p.amount * tg_argv[0]::integer, tds = i.tds + p.tds * tg_argv[0]::integer
  from (select firm_id, invoice_id, sum(amount) as amount, sum(tds) as tds from moved group by 1, 2) p
  where i.firm_id = p.firm_id and i.id = p.invoice_id;
  return null;
end $$;
create trigger total_added after insert on payments referencing new table as moved
  for each statement execute function total_payments(1);
create trigger total_changed_from after update on payments referencing old table as moved
  for each statement execute function total_payments('-1');
create trigger total_changed_to after update on payments referencing new table as moved
  for each statement execute function total_payments(1);
create trigger total_removed after delete on payments referencing old table as moved
  for each statement execute function total_payments('-1');

create table time_entries (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  user_id record_id,
  date date not null,
  hours numeric not null,
  narrative text,
  billable boolean not null default true,
  words tsvector generated always as (lexemes(firm_id, 'w', name_text(narrative))) stored,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, user_id) references users
);
create index on time_entries (firm_id, matter_id);
create index on time_entries (firm_id, date desc nulls last) include (matter_id);
create index on time_entries (firm_id, user_id, date) include (matter_id);
create index on time_entries using gin (words) with (fastupdate = off);
call track_changes('time_entries');
call protect_with_matter('time_entries', 'matters:read');
call hold_own_values('time_entries');
alter table time_entries_billing
  add rate numeric(16, 2),
  add invoice_id record_id,
  add foreign key (firm_id, invoice_id) references invoices on delete set null (invoice_id);
create index on time_entries_billing (firm_id, invoice_id);

create table expenses (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  date date not null,
  head text,
  amount numeric(16, 2) not null,
  invoice_id record_id,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, invoice_id) references invoices on delete set null (invoice_id)
);
create index on expenses (firm_id, matter_id);
create index on expenses (firm_id, invoice_id);
create index on expenses (firm_id, date desc nulls last);
create index on expenses (firm_id, head) include (matter_id) where head is not null;
call list_values('expenses', 'head');
call track_changes('expenses');
call protect_with_matter('expenses', 'billing:read');
call hold_own_values('expenses');

-- As in 030_search.sql, with proceedings and narratives, and the policy that tasks now have.
create or replace function search_ids(sources text[], queries tsquery[], most integer default null)
returns table (probe integer, id text)
language plpgsql stable security definer rows 20
set search_path = public, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare firm integer := current_firm();
begin
  return query
    select p.number::integer, found.id::text
    from unnest(sources, queries) with ordinality p (source, query, number), lateral (
      select id from users where p.source = 'users' and words @@ p.query
        and firm_id is not distinct from firm and (select member_may('matters:read'))
      union all select id from clients where p.source = 'clients' and words @@ p.query
        and firm_id is not distinct from firm and id not in (select hidden_clients())
      union all select id from matters where p.source = 'matters' and words @@ p.query
        and firm_id is not distinct from firm and id not in (select walled_matters())
        and (not restricted or id not in (select hidden_matters()))
      union all select id from tasks where p.source = 'tasks' and words @@ p.query
        and firm_id is not distinct from firm
        and case when matter_id is null then current_member() in (author_id, assignee_id) and (select member_may('matters:read'))
                 else matter_id not in (select hidden_matters()) end
      union all select id from notes where p.source = 'notes' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters())
      union all select id from hearings where p.source = 'hearings' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters())
      union all select id from time_entries where p.source = 'time_entries' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters())
      union all select id from invoices where p.source = 'invoices' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters('billing:read'))
      limit most
    ) found;
end $$;
