-- A user with the write permission may add to what they can see, and change only these columns of it. So no write
-- can move a record to another matter or client, or lift a restriction.
create procedure allow_writes(records regclass, editable text, writable text) language plpgsql as $$
declare allowed text := format('firm_id = current_firm() and (%s)', writable);
begin
  execute format($sql$
    grant insert, delete on %1$s to atlas_app;
    create policy member_adds on %1$s for insert to atlas_app with check (%2$s);
    create policy member_undoes on %1$s for delete to atlas_app
      using (%2$s and created_in_atlas and version = 1 and was_added_by_member(%1$L, id))
  $sql$, records, allowed);
  if editable is null then return; end if;
  execute format($sql$
    grant update (%3$s) on %1$s to atlas_app;
    create policy member_edits on %1$s for update to atlas_app using (%2$s)
  $sql$, records, allowed, editable);
end $$;

create table proposals (
  firm_id integer not null,
  id uuid not null,
  user_id record_id not null,
  operation text not null,
  -- Neither is a foreign key: the proposal may be what adds the record.
  matter_id record_id,
  client_id record_id not null,
  subject_version integer,
  changes jsonb not null,
  status text not null default 'pending' check (status in ('pending', 'confirmed', 'cancelled', 'undone')),
  expires_at timestamptz not null default now() + interval '30 minutes',
  primary key (firm_id, id),
  foreign key (firm_id, user_id) references users
);
create index on proposals (firm_id, user_id);

alter table proposals enable row level security;
grant select, insert, update (status) on proposals to atlas_app;
create policy own on proposals to atlas_app
  using (firm_id = current_firm() and user_id = current_member()
         and client_id not in (select hidden_clients())
         and (matter_id is null or matter_id not in (select hidden_matters())));

-- All that a user can ever delete is a row that their own proposal added, in order to undo it.
create function was_added_by_member(records text, record text) returns boolean language sql stable as $$
  select exists (
    select from proposals where status = 'confirmed'
      and changes @> jsonb_build_array(jsonb_build_object('record', records, 'id', record, 'action', 'add')))
$$;

call allow_writes('clients', 'name, kind, city, email, phone', $$ id not in (select hidden_clients('matters:write')) $$);
call allow_writes('matters',
  'number, title, status, practice_area, court, case_number, opposing_party, responsible_id, opened_on, closed_on',
  $$ id not in (select hidden_matters('matters:write')) and client_id not in (select hidden_clients()) $$);
call allow_writes('hearings', 'date, time, purpose, counsel_id, outcome',
  $$ matter_id not in (select hidden_matters('matters:write')) $$);
call allow_writes('tasks', 'assignee_id, due_on, status', $$ matter_id not in (select hidden_matters('matters:write')) $$);
call allow_writes('notes', null,
  $$ matter_id not in (select hidden_matters('matters:write')) and author_id = current_member() $$);

-- Whether a colleague can see a matter, which may be about to be added. It answers only one who may write to it.
create function can_be_given_work(colleague text, matter text, client text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  return coalesce(
    matter not in (select hidden_matters('matters:write')) and client not in (select hidden_clients())
    and exists (select from users u join roles r on r.name = u.role
                where u.firm_id = current_firm() and u.id = colleague and u.active and 'matters:read' = any (r.permissions))
    and matter not in (select matters_hidden_from(current_firm(), colleague))
    and not exists (select from walls where firm_id = current_firm() and user_id = colleague and client_id = client),
    false);
end $$;
revoke execute on function can_be_given_work from public;
grant execute on function can_be_given_work to atlas_app;
