-- A document is a record in a matter. Its file, and the text that was read from that, are seen only through it.

create table paper_files (
  firm_id integer not null references firms on delete cascade,
  id uuid not null default gen_random_uuid(),
  name text not null,
  size integer not null,
  -- SHA-256. Two matters never share a file, since that would tell one of them that the other has it.
  digest text not null,
  added_at timestamptz not null default clock_timestamp(),
  -- "waiting", "read", or why it cannot be: see `READINGS` in src/contracts/papers.ts.
  reading text not null default 'waiting',
  pages integer,
  -- Reading goes on from here after a crash.
  pages_done integer not null default 0,
  ocr_pages integer not null default 0,
  illegible_pages integer[] not null default '{}',
  passages integer not null default 0,
  -- Who is reading it, until when, and how many have started on it since it last got further.
  reader uuid,
  held_until timestamptz,
  attempts integer not null default 0,
  primary key (firm_id, id)
);
create index on paper_files (size) where reading = 'waiting';

-- The original, in pieces that neither the database nor the server has to hold at once.
create table paper_pieces (
  firm_id integer not null,
  file_id uuid not null,
  place integer not null,
  bytes bytea not null,
  primary key (firm_id, file_id, place),
  foreign key (firm_id, file_id) references paper_files on delete cascade
);
alter table paper_pieces alter bytes set storage external;

-- A page's text is its passages, end to end.
create table paper_passages (
  firm_id integer not null,
  file_id uuid not null,
  page integer not null,
  place integer not null,
  is_ocr boolean not null,
  text text not null,
  words tsvector generated always as (lexemes(firm_id, 'w', name_text(text))) stored,
  primary key (firm_id, file_id, page, place),
  foreign key (firm_id, file_id) references paper_files on delete cascade
);
create index on paper_passages using gin (words);

create table documents (
  firm_id integer not null,
  id record_id not null,
  matter_id record_id not null,
  title text not null,
  date date,
  file_id uuid,
  primary key (firm_id, id),
  foreign key (firm_id, matter_id) references matters,
  foreign key (firm_id, file_id) references paper_files
);
create index on documents (firm_id, matter_id);
create index on documents (firm_id, file_id);
create index on documents (firm_id, date desc nulls last);
call track_changes('documents');
create or replace trigger track_change before update on documents for each row execute function track_change('file_id');
call protect_with_matter('documents', 'matters:read');
call hold_own_values('documents');
-- Whoever could set `file_id` could read any file.
call allow_changes('documents', 'matters:write', '{file_id}');

call protect('paper_files',
  'exists (select from documents d where (d.firm_id, d.file_id) = (paper_files.firm_id, paper_files.id))');
call protect('paper_pieces',
  'exists (select from documents d where (d.firm_id, d.file_id) = (paper_pieces.firm_id, paper_pieces.file_id))');
call protect('paper_passages',
  'exists (select from documents d where (d.firm_id, d.file_id) = (paper_passages.firm_id, paper_passages.file_id))');

-- A file goes with its last document, unless a removal that can be undone still holds that.
create function drop_unused_files() returns trigger
language plpgsql security definer set search_path = public, pg_temp as $$
begin
  delete from paper_files f using gone g
  where (f.firm_id, f.id) = (g.firm_id, g.file_id)
    and not exists (select from documents d where (d.firm_id, d.file_id) = (f.firm_id, f.id))
    and not exists (select from removed_records r
                    where r.firm_id = f.firm_id and r.records = 'documents' and r.stored ->> 'file_id' = f.id::text);
  return null;
end $$;
create trigger drop_unused_files after delete on documents referencing old table as gone
  for each statement execute function drop_unused_files();

-- Gives a reader the smallest file that waits and that nobody holds, of one firm or of any.
create function claim_paper(claimant uuid, seconds integer, of_firm integer)
returns table (firm integer, file uuid) language plpgsql security definer set search_path = public, pg_temp as $$
begin
  return query
    update paper_files set reader = claimant, held_until = now() + seconds * interval '1 second', attempts = attempts + 1
    where (firm_id, id) = (
      select firm_id, id from paper_files
      where reading = 'waiting' and coalesce(held_until < now(), true) and firm_id = coalesce(of_firm, firm_id)
      order by size limit 1 for no key update skip locked)
    returning firm_id, id;
end $$;

-- The visible files in which one passage fits the search. As with `search_ids`, only a definer can use the index.
create function search_papers(query tsquery) returns setof uuid
language plpgsql stable security definer rows 20
set search_path = public, pg_temp set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off as $$
declare firm integer := current_firm();
begin
  return query
    select file_id from (select distinct file_id from paper_passages where words @@ query and firm_id is not distinct from firm) found
    where exists (select from documents d
                  where (d.firm_id, d.file_id) = (firm, found.file_id) and matter_id not in (select hidden_matters()));
end $$;

revoke execute on function drop_unused_files, claim_paper, search_papers from public;
grant execute on function claim_paper to atlas_gate;
grant execute on function search_papers to atlas_app;
