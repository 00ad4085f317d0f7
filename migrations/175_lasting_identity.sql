-- A client, matter or user stays one record whatever it is called, so that a file with an old name finds it.

-- What a record has been known by. `former_id` is set where that was another record, since merged into this one.
-- There is no foreign key, for a record that is removed may be put back.
create table former_identities (
  firm_id integer not null references firms on delete cascade,
  records text not null,
  id record_id not null,
  former_id record_id,
  facts jsonb not null,
  serial bigint generated always as identity
);
create index on former_identities (firm_id, records, id);
create index on former_identities (firm_id, records, former_id) where former_id is not null;

alter table former_identities enable row level security;
grant select, insert on former_identities to atlas_loader;
create policy loader on former_identities to atlas_loader using (firm_id = current_firm());

create function identifying_columns(records text) returns text[] language sql immutable parallel safe
  return case records
    when 'users' then array['name', 'email']
    when 'clients' then array['name', 'city', 'email', 'phone']
    when 'matters' then array['number', 'title', 'client_id', 'court', 'case_number', 'cnr', 'opposing_party'] end;

create function identity_of(records text, stored jsonb) returns jsonb language sql immutable parallel safe
  return (select jsonb_object_agg(name, stored -> name) from unnest(identifying_columns(records)) name);

create function remember_identity() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
declare was jsonb := identity_of(tg_table_name, to_jsonb(old));
begin
  insert into former_identities (firm_id, records, id, facts) select old.firm_id, tg_table_name, old.id, was
  where not exists (select from former_identities
                    where (firm_id, records, id, facts) = (old.firm_id, tg_table_name, old.id, was) and former_id is null);
  return null;
end $$;

do $$
declare kind text;
begin
  foreach kind in array array['users', 'clients', 'matters'] loop
    execute format(
      'create trigger remember_identity after update on %I for each row when ((old.%s) is distinct from (new.%s))
         execute function remember_identity()',
      kind, array_to_string(identifying_columns(kind), ', old.'), array_to_string(identifying_columns(kind), ', new.'));
  end loop;
end $$;

-- Until now only the history and the audit log knew. Before a change, each value was what its next change found.
insert into former_identities (firm_id, records, id, facts)
select distinct h.firm_id, h.record, h.record_id, identity_of(h.record, present.stored || (
  select jsonb_object_agg(key, value order by later.serial desc)
  from history later, jsonb_each(later.change -> 'before')
  where (later.firm_id, later.record, later.record_id) = (h.firm_id, h.record, h.record_id) and later.serial >= h.serial))
from history h, lateral (
  select to_jsonb(c) as stored from clients c where h.record = 'clients' and (c.firm_id, c.id) = (h.firm_id, h.record_id)
  union all
  select to_jsonb(m) from matters m where h.record = 'matters' and (m.firm_id, m.id) = (h.firm_id, h.record_id)) present
where h.change -> 'before' ?| identifying_columns(h.record)
union
select firm_id, 'users', detail #>> '{before,id}', identity_of('users', detail -> 'before') from audit_log
where action = 'admin' and tool = 'change_user' and outcome = 'executed'
  and identity_of('users', detail -> 'before') <> identity_of('users', detail -> 'after');

-- A record that an import added, and that may be one the firm had. Until someone decides, it borrows the other's barriers.
create table resemblances (
  firm_id integer not null references firms on delete cascade,
  records text not null,
  id record_id not null,
  like_id record_id not null,
  reason text not null,
  is_open boolean not null default true,
  borrowed_restriction boolean not null default false,
  primary key (firm_id, records, id, like_id)
);
alter table resemblances enable row level security;
grant select, insert, update, delete on resemblances to atlas_loader;
create policy loader on resemblances to atlas_loader using (firm_id = current_firm());

-- The table of the record that borrowed it: its user's, or its client's or matter's.
alter table walls add borrowed_by text;
alter table matter_team add borrowed_by text;
