-- The passages of papers, notes and proceedings that hold most of a question, and how common each of its words is.
-- All of it comes from what the caller sees, so a hidden paper changes no figure.
--   queries      one for each way of saying a term, with that term's number in `terms` and its worth in `weights`
--   any_query    fits whatever one of them does
--   of_matters   null for the whole firm. Otherwise only their passages are read, so the firm's size costs nothing
--   of_documents if not null, only these, and no note
--   common       across a firm, the index is not followed for a way that this many passages hold. Such a way is looked
--                for, and its count estimated, in about as many passages of the latest papers
create function find_passages(queries tsquery[], terms integer[], weights real[], any_query tsquery,
  of_matters text[], of_documents text[], most integer, common integer default 2000) returns jsonb
language plpgsql stable security definer
set search_path = public, pg_temp set plan_cache_mode = force_custom_plan set enable_seqscan = off set jit = off as $$
declare firm integer := current_firm();
begin
  return (
    with ways as (select * from unnest(queries, terms, weights) with ordinality w (query, term, weight, way)),
    -- Two documents may share a file.
    papers as materialized (
      select * from (
        select distinct on (d.file_id) d.id::text, d.date, d.file_id,
          (select passages from paper_files f where (f.firm_id, f.id) = (firm, d.file_id) and reading = 'read')
        from documents d
        where d.firm_id = firm and (of_matters is null or d.matter_id = any (of_matters))
          and (of_documents is null or d.id = any (of_documents)) and d.matter_id not in (select hidden_matters())
        order by d.file_id, d.id offset 0) filed
      where passages > 0),
    written as not materialized (
      select * from (
        select 'notes' as record, id::text, firm_id, matter_id, words from notes
        union all select 'hearings', id, firm_id, matter_id, words from hearings where proceedings is not null) w
      where firm_id = firm and of_documents is null and (of_matters is null or matter_id = any (of_matters))
        and matter_id not in (select hidden_matters())),

    indexed as materialized (
      select way, term, weight, p.*, count(*) over (partition by way) = common as is_common
      from ways, lateral (
        select file_id, page, place from paper_passages
        where words @@ query and firm_id is not distinct from firm and (file_id in (select file_id from papers)) is true
        limit common) p
      where of_matters is null),
    unindexed as materialized (
      select * from ways where of_matters is not null or way in (select way from indexed where is_common)),
    scanned as materialized (
      select * from (select *, sum(passages) over (order by date desc nulls last, id) - passages as before from papers) d
      where (of_matters is not null or before < common) and exists (select from unindexed)),
    near as materialized (
      -- Joining an empty vector unpacks a stored one once, and not once for each way.
      select 'documents' as record, d.id, p.page, p.place, p.words || '' as words
      from scanned d, lateral (
        select page, place, words from paper_passages where (firm_id, file_id) = (firm, d.file_id) offset 0) p
      where p.words @@ any_query
      union all select record, id, 0, 0, words || '' from (select * from written offset 0) w
      where of_matters is not null and words @@ any_query),

    -- `stands_for` is how many passages one that was scanned is a sample of.
    hits as materialized (
      select record, id, page, place, way, term, weight,
        coalesce((select sum(passages) from papers) / (select sum(passages)::numeric from scanned), 1) as stands_for
      from near join unindexed on words @@ query
      union all select 'documents', id, page, place, way, term, weight, 1 from indexed join papers using (file_id)
      where not is_common
      union all select source, id, 0, 0, way, term, weight, 1
      from unnest('{notes,hearings}'::text[]) source,
        search_ids(array_fill(source, array[cardinality(queries)]), queries) join ways on way = probe
      where of_matters is null),
    total as (select coalesce((select sum(passages) from papers), 0) + (select count(*) from written) as count),
    holding as materialized (
      select way, greatest(round(counted), case when of_matters is null and way in (select way from unindexed) then common end, 0) as count
      from ways left join (select way, sum(stands_for) as counted from hits group by way) h using (way)),
    -- In whole numbers, whose sum does not depend on the order of the rows.
    best as (
      select record, id, page, place from (
        select record, id, page, place, max(round(1000 * weight * ln(1 + total.count::real / holding.count::real))) as worth
        from hits join holding using (way), total group by record, id, page, place, term) by_term
      group by record, id, page, place order by sum(worth) desc, record, id, page, place limit most)
    select jsonb_build_object(
      'total', (select count from total),
      'holding', (select jsonb_agg(count order by way) from holding),
      'best', (select coalesce(jsonb_agg(best), '[]') from best)));
end $$;

revoke execute on function find_passages from public;
grant execute on function find_passages to atlas_app;
