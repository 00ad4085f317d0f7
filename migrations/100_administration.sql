-- An admin changes only what they can see. Their own walls, and a restricted matter whose team they are not on, are
-- hidden from them, so the same policies keep them from lifting the one or joining the other.

create function administers(client text, matter text) returns boolean language sql stable as $$
  select case when client is null then matter not in (select public.hidden_matters('firm:admin'))
              else client not in (select public.hidden_clients('firm:admin')) end
$$;

grant insert (firm_id, user_id, client_id, matter_id, reason), delete on walls to atlas_app;
create policy admin_puts_up on walls for insert to atlas_app
  with check (firm_id = current_firm() and administers(client_id, matter_id));
create policy admin_lifts on walls for delete to atlas_app
  using (firm_id = current_firm() and administers(client_id, matter_id));

grant insert (firm_id, matter_id, user_id), delete on matter_team to atlas_app;
create policy admin_adds on matter_team for insert to atlas_app
  with check (firm_id = current_firm() and matter_id not in (select hidden_matters('firm:admin')));
create policy admin_removes on matter_team for delete to atlas_app
  using (firm_id = current_firm() and matter_id not in (select hidden_matters('firm:admin')));

grant update (restricted) on matters to atlas_app;
create policy admin_restricts on matters for update to atlas_app
  using (firm_id = current_firm() and id not in (select hidden_matters('firm:admin')));

grant insert (firm_id, id, name, email, role, created_in_atlas), update (name, email, role, active) on users to atlas_app;
create policy admin_adds on users for insert to atlas_app
  with check (firm_id = current_firm() and (select member_may('firm:admin')));
create policy admin_changes on users for update to atlas_app
  using (firm_id = current_firm() and (select member_may('firm:admin')));

-- A policy cannot tell which column changed, so triggers guard the two columns that need it.
create function refuse_change() returns trigger language plpgsql as $$
begin
  raise insufficient_privilege using message = tg_argv[0];
end $$;

create trigger only_admin_restricts before update of restricted on matters for each row
  when (current_user = 'atlas_app' and old.restricted <> new.restricted and not member_may('firm:admin'))
  execute function refuse_change('only an admin restricts a matter or opens it again');

-- Whether the caller would see more by signing in as `colleague`. It counts only barriers that the caller cannot
-- remove. A role, a deactivation or a wall around a client in view could be put in place to pass this test, and undone.
create function sees_more_than_member(colleague text) returns boolean
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  if current_member() is null then return false; end if;
  if not member_may('firm:admin') then return true; end if;
  return exists (
    select hidden_clients()
    except select client_id from walls where firm_id = current_firm() and user_id = colleague
  ) or exists (
    select from matters m
    where m.firm_id = current_firm() and m.id in (select hidden_matters()) and m.client_id not in (select hidden_clients())
      and not exists (select from walls w where w.firm_id = m.firm_id and w.user_id = colleague and w.matter_id = m.id)
      and (not m.restricted
        or exists (select from matter_team t where t.firm_id = m.firm_id and t.user_id = colleague and t.matter_id = m.id)));
end $$;

-- An identity provider signs in whoever holds the address.
create trigger no_takeover_by_email before update of email on users for each row
  when (old.email is distinct from new.email and sees_more_than_member(old.id))
  execute function refuse_change('this user may see records that are hidden from the caller');

grant select (firm_id, user_id), insert, delete on credentials to atlas_app, atlas_loader;
create policy admin_reads on credentials for select to atlas_app
  using (firm_id = current_firm() and (select member_may('firm:admin')));
create policy admin_revokes on credentials for delete to atlas_app
  using (firm_id = current_firm() and user_id is not null and (select member_may('firm:admin')));
create policy admin_invites on credentials for insert to atlas_app with check (
  firm_id = current_firm() and kind = 'invite' and member_may('firm:admin') and not sees_more_than_member(user_id));
create policy operator on credentials to atlas_loader
  using (firm_id = current_firm()) with check (firm_id = current_firm() and kind = 'invite');

-- Otherwise an admin would step round a wall by adding a user and signing in as them.
create function inherit_walls() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  with inherited as (
    insert into walls (firm_id, user_id, client_id, matter_id, reason)
    select w.firm_id, new.id, w.client_id, w.matter_id, format('Inherited from %s, who added this user', adder.name)
    from walls w join users adder on adder.firm_id = w.firm_id and adder.id = w.user_id
    where w.firm_id = new.firm_id and w.user_id = current_member()
    returning *)
  insert into audit_log (firm_id, user_id, action, outcome, tool, detail, record_ids, record_types, matter_ids, client_ids)
  select firm_id, current_member(), 'admin', 'executed', 'put_up_wall',
    jsonb_build_object('summary', format('%s inherited a wall', new.name)),
    array[new.id], '{users}', array_remove(array[matter_id], null), array_remove(array[client_id], null)
  from inherited;
  return null;
end $$;

create trigger inherit_walls after insert on users for each row
  when (current_member() is not null) execute function inherit_walls();

-- Changes to who administers a firm take turns, so that two admins cannot each demote the other.
create function lock_administration(firm integer) returns void language sql
  as $$ select pg_advisory_xact_lock(hashtext('atlas administration'), firm) $$;

create function is_admin(member users) returns boolean language sql stable as $$
  select member.active and member.email is not null
    and exists (select from public.roles where name = member.role and 'firm:admin' = any (permissions))
$$;

create function firm_has_admin(firm integer) returns boolean language sql stable
  as $$ select exists (select from public.users u where firm_id = firm and public.is_admin(u)) $$;

create function keep_an_admin() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform lock_administration(old.firm_id);
  if not firm_has_admin(old.firm_id) then raise check_violation using message = 'a firm keeps its last admin'; end if;
  return null;
end $$;

-- Deferred, so that one import may replace an admin with another.
create constraint trigger keep_an_admin after update of role, active, email or delete on users
  deferrable initially deferred for each row
  when (current_user in ('atlas_app', 'atlas_loader') and is_admin(old)) execute function keep_an_admin();
