-- The hidden set grows with the firm's restricted matters, and most lookups find a handful of rows. So `search_ids` looks
-- up the matter of each of the first few, and builds the set only if it finds more.

create function matters_restricted_from(firm integer, member text) returns setof text language sql stable begin atomic
  select m.id from matters m where m.firm_id = firm and m.restricted
    and not exists (select from matter_team t
                    where t.firm_id = firm and t.user_id = member and t.matter_is_restricted and t.matter_id = m.id);
end;
revoke execute on function matters_restricted_from from public;

create or replace function matters_hidden_from(firm integer, member text) returns setof text language sql stable begin atomic
  select * from matters_walled_from(firm, member) union all select * from matters_restricted_from(firm, member);
end;

-- A matter is looked up by a scalar subquery, since the planner would hash the whole set for an EXISTS.
create or replace function search_ids(sources text[], queries tsquery[], most integer default null)
returns table (probe integer, id text)
language plpgsql stable security definer rows 20
set search_path = public, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare
  firm integer := current_firm();
  member text := current_member();
  few constant integer := 40;
begin
  if not member_may('matters:read') then return; end if;
  return query
    select p.number::integer, found.id::text
    from unnest(sources, queries) with ordinality p (source, query, number), lateral (
      select id from users where p.source = 'users' and words @@ p.query and firm_id is not distinct from firm
      union all select id from clients where p.source = 'clients' and words @@ p.query
        and firm_id is not distinct from firm and id not in (select hidden_clients())
      union all select id from matters where p.source = 'matters' and words @@ p.query
        and firm_id is not distinct from firm and id not in (select walled_matters())
        and (not restricted or (select true from matters_restricted_from(firm, member) closed where closed = matters.id) is null)
      union all select id from (
        select *, row_number() over () as place from (
          select id, matter_id from tasks where p.source = 'tasks' and words @@ p.query
            and firm_id is not distinct from firm and (matter_id is not null or member in (author_id, assignee_id))
          union all select id, matter_id from notes where p.source = 'notes' and words @@ p.query
            and firm_id is not distinct from firm
          union all select id, matter_id from hearings where p.source = 'hearings' and words @@ p.query
            and firm_id is not distinct from firm
          union all select id, matter_id from time_entries where p.source = 'time_entries' and words @@ p.query
            and firm_id is not distinct from firm
          union all select id, matter_id from invoices where p.source = 'invoices' and words @@ p.query
            and firm_id is not distinct from firm and (select member_may('billing:read'))
        ) matching) held
      where case
        when matter_id is null then true
        when place > few then matter_id not in (select hidden_matters())
        else matter_id not in (select walled_matters())
          and (select true from matters_restricted_from(firm, member) closed where closed = held.matter_id) is null end
      limit most
    ) found;
end $$;
