-- People name a matter by any few words of it, and a matter or an invoice by the end of its number. Two more tags:
--   c a clue: a word of the court or practice area, or a piece of a number    e the digits that end the firm's own number

-- Of "O.M.P.(COMM) 0285/2023": o, m, p, comm, om, omp, ompcomm, 285, 2023, 285-2023 and 285-23.
-- `clueQueries` in src/broker/names/clues.ts cuts what was typed in the same way.
create function number_clues(number text) returns text language sql immutable parallel safe as $$
  select coalesce(string_agg(concat_ws(' ', piece,
    case when piece ~ '^[a-z]' then letters
         when before ~ '^\d' then concat(before, '-', piece, case when piece ~ '^(19|20)\d\d$' then concat(' ', before, '-', right(piece, 2)::integer) end)
    end), ' '), '')
  from (select piece, lag(piece) over so_far as before, string_agg(piece, '') filter (where piece ~ '^[a-z]') over so_far as letters
        from (select regexp_replace(found[1], '^0+(?=\d)', '') as piece, place
              from regexp_matches(left(public.name_text(number), 200), '[a-z]+|\d+', 'g') with ordinality pieces (found, place)
              where found[1] not in ('no', 'of')) cut
        window so_far as (order by place)) pieces
$$;

create function ending_lexeme(firm integer, number text) returns tsvector language sql immutable parallel safe
  return public.lexemes(firm, 'e', coalesce(substring(number from '(?:^|\D)0*(\d+)\D*$'), ''));

alter table matters drop words;
alter table matters add words tsvector generated always as (
  name_lexemes(firm_id, title)
  || lexemes(firm_id, 'w', name_text(opposing_party)) || lexemes(firm_id, 'p', name_text(opposing_party))
  || lexemes(firm_id, 'n', number_key(number)) || lexemes(firm_id, 'n', number_key(case_number))
  || lexemes(firm_id, 'c', name_text(court)) || lexemes(firm_id, 'c', name_text(practice_area))
  || lexemes(firm_id, 'c', number_clues(number)) || lexemes(firm_id, 'c', number_clues(case_number))
  || ending_lexeme(firm_id, number)) stored;
create index on matters using gin (words) with (fastupdate = off);

alter table invoices drop words;
alter table invoices add words tsvector generated always as (
  lexemes(firm_id, 'n', number_key(number)) || lexemes(firm_id, 'c', number_clues(number)) || ending_lexeme(firm_id, number)) stored;
create index on invoices using gin (words) with (fastupdate = off);

create index on matters (firm_id, opposing_counsel) include (id, restricted) where opposing_counsel is not null;
call list_values('matters', 'opposing_counsel');
