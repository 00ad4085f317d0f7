-- Two clients, matters or users become one. Whoever was kept from either is kept from the one.

-- What was logged or proposed of a merged record is seen only by those who see the record that it became.
create function hidden_when_merged(of_records text) returns setof text
language plpgsql stable security definer rows 1 cost 1 set search_path = public, pg_temp as $$
begin
  return query select former_id::text from former_identities
    where firm_id = current_firm() and records = of_records and former_id is not null
      and id in (select hidden_matters() where of_records = 'matters'
                 union all select hidden_clients() where of_records = 'clients'
                 union all select hidden_when_removed(of_records));
end $$;

create or replace function unseen_matters() returns text[] language sql stable return array(
  select hidden_matters() union all select hidden_when_removed('matters') union all select hidden_when_merged('matters'));
create or replace function unseen_clients() returns text[] language sql stable return array(
  select hidden_clients() union all select hidden_when_removed('clients') union all select hidden_when_merged('clients'));

create function add_up_barriers(of_records text, kept text, gone text) returns void language plpgsql as $$
declare firm integer := current_firm();
begin
  if of_records = 'users' then
    insert into walls (firm_id, user_id, client_id, matter_id, reason)
      select firm, kept, client_id, matter_id, reason from walls where firm_id = firm and user_id = gone on conflict do nothing;
    -- It is one person, so they keep every place that they had.
    insert into matter_team (firm_id, matter_id, user_id)
      select firm, matter_id, kept from matter_team where firm_id = firm and user_id = gone on conflict do nothing;
    delete from matter_team where firm_id = firm and user_id = gone;
    delete from walls where firm_id = firm and user_id = gone;
    update withdrawn set user_id = kept where firm_id = firm and user_id = gone and link = 'matter_team';
    update removed_records r set companions = (
      select jsonb_agg(distinct case when c #>> '{held,user_id}' = gone
                                     then jsonb_set(c #- '{held,reason}', '{held,user_id}', to_jsonb(kept))
                                     when c #>> '{held,user_id}' = kept then c #- '{held,reason}' else c end)
      from jsonb_array_elements(r.companions) c)
    where firm_id = firm and companions @> jsonb_build_array(jsonb_build_object('held', jsonb_build_object('user_id', gone)));
    update walls set borrowed_by = null where firm_id = firm and user_id = kept and borrowed_by = 'users';
  elsif of_records = 'clients' then
    insert into walls (firm_id, user_id, client_id, reason)
      select firm, user_id, kept, reason from walls where firm_id = firm and client_id = gone on conflict do nothing;
    update walls set borrowed_by = null where firm_id = firm and client_id = kept;
  else
    insert into walls (firm_id, user_id, matter_id, reason)
      select firm, w.user_id, kept, w.reason from walls w, matters g, matters k
      where (w.firm_id, g.firm_id, g.id, k.firm_id, k.id) = (firm, firm, gone, firm, kept)
        and (w.matter_id = gone or w.client_id = g.client_id and g.client_id <> k.client_id) on conflict do nothing;
    insert into matter_team (firm_id, matter_id, user_id, borrowed_by)
      select firm, kept, user_id, 'merge' from matter_team where firm_id = firm and matter_id = gone on conflict do nothing;
    -- Whoever was not on a restricted one's team comes off, and a file that still lists them does not put them back.
    with shut_out as (
      delete from matter_team t using matters g, matters k
      where (t.firm_id, t.matter_id, g.firm_id, g.id, k.firm_id, k.id) = (firm, kept, firm, gone, firm, kept)
        and (k.restricted and t.borrowed_by = 'merge'
          or g.restricted and not exists (select from matter_team o where (o.firm_id, o.matter_id, o.user_id) = (firm, gone, t.user_id)))
      returning t.user_id)
    insert into withdrawn (firm_id, link, user_id, matter_id) select firm, 'matter_team', user_id, kept from shut_out;
    update withdrawn w set matter_id = kept where firm_id = firm and matter_id = gone and link = 'matter_team';
    update matters set restricted = true, edited_in_atlas = array(select distinct unnest(edited_in_atlas || '{restricted}'))
      where firm_id = firm and id = kept and not restricted
        and exists (select from matters where firm_id = firm and id = gone and restricted);
    update walls set borrowed_by = null where firm_id = firm and matter_id = kept;
    update matter_team set borrowed_by = null where firm_id = firm and matter_id = kept;
  end if;
end $$;

-- Follows the foreign keys, so that a new record type needs nothing here.
create function move_references(of_records text, kept text, gone text) returns void language plpgsql as $$
declare
  firm integer := current_firm();
  link record;
begin
  for link in
    select conrelid::regclass as holder, c.attname as name
    from pg_constraint, unnest(conkey, confkey) pair (child, parent), pg_attribute c, pg_attribute p
    where contype = 'f' and confrelid = of_records::regclass and confdeltype <> 'c' and p.attname = 'id'
      and (c.attrelid, c.attnum) = (conrelid, pair.child) and (p.attrelid, p.attnum) = (confrelid, pair.parent)
      -- A user's conversations and cards stay under the account that had them.
      and (of_records <> 'users' or exists (select from pg_attribute where attrelid = conrelid and attname = 'own'))
  loop
    execute format('update %s set %2$I = $2 where firm_id = $1 and %2$I = $3', link.holder, link.name) using firm, kept, gone;
    update removed_records set stored = jsonb_set(stored, array[link.name::text], to_jsonb(kept))
      where firm_id = firm and records = link.holder::text and stored ->> link.name = gone;
    update former_identities set facts = jsonb_set(facts, array[link.name::text], to_jsonb(kept))
      where firm_id = firm and records = link.holder::text and facts ->> link.name = gone;
  end loop;

  for link in
    select f ->> 'name' as name, f ->> 'record' as type, starts_with(f ->> 'record', 'own_') as is_own,
      case when f @> '{"guarded": true}' then '_billing' else '' end as twin
    from own_schemas, jsonb_array_elements(declared -> 'fields') f
    where of_records = 'users' and firm_id = firm and f ->> 'type' = 'colleague'
  loop
    execute format('update %I set own = own || jsonb_build_object($4, $2) where firm_id = $1 and own ->> $4 = $3 and %s',
      case when link.is_own then 'own_records' else link.type end || link.twin,
      case when link.is_own then 'type = $5' else 'true' end) using firm, kept, gone, link.name, link.type;
  end loop;

  if of_records <> 'users' then
    update history set record_id = kept where firm_id = firm and record = of_records and record_id = gone;
    update history set parent_id = kept where firm_id = firm and parent_id = gone
      and gone = any (case of_records when 'matters' then matter_ids else client_ids end);
  end if;
end $$;

-- The kept record takes the values that it lacks. An open matter takes no day of closing.
create function fill_blanks(of_records text, kept text, was jsonb) returns void language plpgsql as $$
declare filled jsonb;
begin
  execute format('select to_jsonb(k) from %I k where firm_id = current_firm() and id = $1', of_records) into filled using kept;
  filled := (select jsonb_object_agg(key, value) from jsonb_each(jsonb_strip_nulls(flat_values(was)))
             where coalesce(flat_values(filled) -> key, 'null') = 'null' and (key <> 'closed_on' or filled ->> 'status' = 'closed'));
  if filled is null then return; end if;
  execute format('update %I k set %s, edited_in_atlas = array(select distinct unnest(k.edited_in_atlas || $3))
                  from jsonb_populate_record(null::%1$I, $2) g where k.firm_id = current_firm() and k.id = $1', of_records,
    (select string_agg(case attname when 'own' then 'own = g.own || k.own' else format('%1$I = g.%1$I', attname) end, ', ')
     from pg_attribute where attrelid = of_records::regclass and (filled ? attname or attname = 'own')))
  using kept, was, array(select jsonb_object_keys(filled));
end $$;

-- The caller has checked that both exist, and that whoever asked may see them.
create function merge_records(of_records text, kept text, gone text) returns void
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  firm integer := current_firm();
  was jsonb;
begin
  if identifying_columns(of_records) is null or kept = gone then raise 'these cannot be merged'; end if;
  -- No barrier is lifted by a person here.
  perform set_config('atlas.importing', 'on', true);
  execute format('select to_jsonb(g) from %I g where firm_id = $1 and id = $2', of_records) into strict was using firm, gone;
  perform add_up_barriers(of_records, kept, gone);
  perform move_references(of_records, kept, gone);

  if of_records = 'users' then
    delete from credentials where firm_id = firm and user_id = gone;
    -- The audit log goes on naming an account that has been used.
    if exists (select from audit_log where firm_id = firm and user_id = gone)
      or exists (select from rows_referring('users', was, false, 1)) then
      update users set active = false, email = null where firm_id = firm and id = gone;
    else
      delete from users where firm_id = firm and id = gone;
    end if;
  else
    execute format('insert into %1$I as k (firm_id, id, own) select firm_id, $2, own from %1$I where firm_id = $1 and id = $3
                    on conflict (firm_id, id) do update set own = excluded.own || k.own', of_records || '_billing')
      using firm, kept, gone;
    execute format('delete from %I where firm_id = $1 and id = $2', of_records) using firm, gone;
  end if;
  perform fill_blanks(of_records, kept, was);

  update former_identities set id = kept, former_id = coalesce(former_id, gone)
    where (firm_id, records, id) = (firm, of_records, gone);
  insert into former_identities values (firm, of_records, kept, gone, identity_of(of_records, was));

  with moved as (
    delete from resemblances where firm_id = firm and records = of_records and gone in (id, like_id)
    returning case id when gone then kept else id end as id, case like_id when gone then kept else like_id end as like_id,
      reason, is_open, borrowed_restriction)
  insert into resemblances select firm, of_records, * from moved where id <> like_id on conflict do nothing;
  update resemblances set borrowed_restriction = false where (firm_id, records, id) = (firm, of_records, kept);
end $$;

revoke execute on function hidden_when_merged, add_up_barriers, move_references, fill_blanks, merge_records from public;
grant execute on function hidden_when_merged to atlas_app;
grant execute on function merge_records to atlas_loader;
