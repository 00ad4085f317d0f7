-- Text indexes go unused under policies, so definer functions find the ids of visible records, and the rows are
-- then read under the policy. Each table's `words` holds lexemes of the form `<firm><tag><text>`, with these tags:
--   w a word    k a whole name    p a word of the opposing party    n a matter, case or invoice number

-- A name as it is compared. `nameWords` in src/language/words.ts is its twin, and a test holds the two together.
create function name_text(name text) returns text language sql immutable parallel safe as $$
  select btrim(regexp_replace(
    replace(replace(replace(replace(replace(replace(replace(replace(
      regexp_replace(
        regexp_replace(
          ' ' || lower(translate(normalize(coalesce(name, ''), nfkd), 'ØøŁłĐđ', 'oolldd') collate "C") || ' ',
          '[\u0300-\u036f\u200c\u200d]|[''\u2018\u2019`](s(?![a-z0-9]))?|(?<![a-z0-9])m/s(?![a-z0-9])', '', 'g'),
        '[\u0001-/:-`{-\u00bf\u0964\u0965\u2000-\u2bff\u3000-\u303f]+', '  ', 'g'),
      ' and ', ' '), ' limited ', ' ltd '), ' private ', ' pvt '), ' company ', ' co '), ' corporation ', ' corp '),
      ' incorporated ', ' inc '), ' vs ', ' v '), ' versus ', ' v '),
    ' +', ' ', 'g'))
$$;

-- Punctuation in a number counts only between digits: W.P. 1078 of 2024 is WP/1078/2024.
create function number_key(number text) returns text language sql immutable parallel safe as $$
  select replace(regexp_replace(public.name_text(number), '(?<=[0-9]) (of )?(?=[0-9])', '-', 'g'), ' ', '')
$$;

create function lexemes(firm integer, tag text, words text) returns tsvector language plpgsql immutable parallel safe as $$
declare prefix text := firm || tag;
begin
  if words = '' then return ''; end if;
  if length(words) > 200 then words := regexp_replace(words, '([^ ]{200})[^ ]+', '\1', 'g'); end if;
  return array_to_tsvector(string_to_array(prefix || replace(words, ' ', ' ' || prefix), ' '));
end $$;

-- "R. K. Traders" is also found as "RK Traders".
create function name_lexemes(firm integer, name text) returns tsvector language plpgsql immutable parallel safe as $$
declare words text := public.name_text(name);
begin
  return public.lexemes(firm, 'w', btrim(words || ' ' || regexp_replace(words, '\m([a-z]) (?=[a-z]\M)', '\1', 'g')))
    || public.lexemes(firm, 'k', replace(words, ' ', ''));
end $$;

alter table users add words tsvector generated always as (name_lexemes(firm_id, name)) stored;
alter table clients add words tsvector generated always as (name_lexemes(firm_id, name)) stored;
alter table matters add words tsvector generated always as (
  name_lexemes(firm_id, title)
  || lexemes(firm_id, 'w', name_text(opposing_party)) || lexemes(firm_id, 'p', name_text(opposing_party))
  || lexemes(firm_id, 'n', number_key(number)) || lexemes(firm_id, 'n', number_key(case_number))) stored;
alter table tasks add words tsvector generated always as (lexemes(firm_id, 'w', name_text(title))) stored;
alter table invoices add words tsvector generated always as (lexemes(firm_id, 'n', number_key(number))) stored;
alter table notes add words tsvector generated always as (lexemes(firm_id, 'w', name_text(body))) stored;

-- Every lookup would have to read a list of pending entries, so keep none.
create index on users using gin (words) with (fastupdate = off);
create index on clients using gin (words) with (fastupdate = off);
create index on matters using gin (words) with (fastupdate = off);
create index on tasks using gin (words) with (fastupdate = off);
create index on invoices using gin (words) with (fastupdate = off);
create index on notes using gin (words) with (fastupdate = off);

-- Runs many lookups in one statement, so that each hidden set is computed once. The firm is tested with
-- IS NOT DISTINCT FROM to keep the planner off the primary key: the lexemes already hold the firm.
create function search_ids(sources text[], queries tsquery[], most integer default null)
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
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters())
      union all select id from notes where p.source = 'notes' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters())
      union all select id from invoices where p.source = 'invoices' and words @@ p.query
        and firm_id is not distinct from firm and matter_id not in (select hidden_matters('billing:read'))
      limit most
    ) found;
end $$;

-- Two words are near when they share a key: one letter apart, the same consonants, or the same first five letters.
create function spelling_keys(word text) returns setof text language sql immutable parallel safe rows 8 as $$
  select word
  union select overlay(word placing '' from position for 1) from generate_series(1, length(word)) position
    where length(word) >= 4 and word !~ '[0-9]'
  union select '~' || left(word, 1) || regexp_replace(translate(substr(word, 2), 'wzqaeiouyh', 'vjk'), '(.)\1+', '\1', 'g')
    where word ~ '^[a-z]{6,}$'
  union select '^' || left(word, 5) where word ~ '^[a-z]{5,}$'
$$;

create table spellings (
  firm_id integer not null,
  key text collate "C" not null,
  word text collate "C" not null,
  primary key (firm_id, key, word)
);
-- It holds words of hidden records too, so only `known_words` reads it.
alter table spellings enable row level security;
create policy nobody on spellings using (false);

create function learn_spellings() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  insert into spellings
    select firm_id, spelling_keys(word), word
    from (select firm_id, substr(lexeme, length(firm_id::text) + 2) collate "C" as word
          from (select distinct firm_id, unnest(tsvector_to_array(words)) collate "C" as lexeme from written) lexemes
          where starts_with(lexeme, firm_id || 'w')) seen
    where not exists (select from spellings s where s.firm_id = seen.firm_id and s.key = seen.word and s.word = seen.word)
    on conflict do nothing;
  return null;
end $$;

do $$
declare records text; event text;
begin
  foreach records in array array['users', 'clients', 'matters', 'tasks'] loop
    foreach event in array array['insert', 'update'] loop
      execute format('create trigger %I after %s on %I referencing new table as written
                      for each statement execute function learn_spellings()', 'spellings_' || event, event, records);
    end loop;
  end loop;
end $$;

-- For each typed word, the words of visible records that it is or (for those in `doubtful`) may be a misspelling of.
create function known_words(sure text[], doubtful text[]) returns table (typed text, word text, source text)
language plpgsql stable security definer
set search_path = public, pg_temp set plan_cache_mode = force_generic_plan set jit = off as $$
#variable_conflict use_column
declare firm integer := current_firm();
begin
  return query
    with probes as (
      select row_number() over () as probe, near.*, source
      from (select distinct t.typed, s.word::text
            from (select typed, typed as key, true as exact from unnest(sure) typed
                  union all select typed, spelling_keys(typed), false from unnest(doubtful) typed) t,
              lateral (select word from spellings where firm_id = firm and key = t.key offset 0) s
            where not t.exact or s.word = t.typed) near,
        unnest(array['users', 'clients', 'matters', 'tasks']) source)
    select p.typed, p.word collate "default", p.source
    from search_ids(array(select source from probes order by probe),
                    array(select quote_literal(firm || 'w' || word)::tsquery from probes order by probe), 1) found
    join probes p using (probe);
end $$;

-- Makes a function such as `matters_court_values()`, for a field of type "category". Under the caller's policies, it
-- skips from one value to the next along an index on (firm_id, field), so its cost follows the values, not the records.
create procedure list_values(records text, field text) language plpgsql as $$
begin
  execute format($sql$
    create function %1$I() returns text[] language plpgsql stable as $body$
    begin
      return array(
        with recursive seen (value) as (
          select '' union all
          select (select %3$I from %2$I where %3$I > value order by 1 limit 1) from seen where value is not null)
        select value from seen where value <> '' limit 2000);
    end $body$
  $sql$, format('%s_%s_values', records, field), records, field);
end $$;

call list_values('clients', 'city');
call list_values('matters', 'court');
call list_values('matters', 'practice_area');
call list_values('hearings', 'purpose');
