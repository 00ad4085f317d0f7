-- An import merges three ways. A value that only files have set is what the file last said, so nothing more is kept
-- until someone else changes it. `file_said` then holds the file's value as text, in the same row and so under the same
-- policy. A field that is in `edited_in_atlas` and not here was edited before this column was, and has no base yet.
-- `listed_in` names the tables in whose sheets a record that was made in Atlas has since been found without its id.

create procedure remember_files(records regclass) language plpgsql as $$
begin
  execute format($sql$
    alter table %s add file_said jsonb not null default '{}', add listed_in text[] not null default '{}' $sql$, records);
end $$;

do $$
declare records regclass;
begin
  for records in select tgrelid from pg_trigger where tgname = 'track_change' loop
    call remember_files(records);
  end loop;
end $$;

alter procedure track_changes rename to track_versions;
create procedure track_changes(records regclass) language plpgsql as $$
begin
  call track_versions(records);
  call remember_files(records);
end $$;

create or replace function flat_values(stored jsonb) returns jsonb language sql immutable parallel safe
  return stored - '{own,own_words,words,version,created_in_atlas,edited_in_atlas,file_said,listed_in}'::text[]
    || coalesce(stored -> 'own', '{}');

create or replace function track_change() returns trigger language plpgsql as $$
declare
  was jsonb := jsonb_strip_nulls(flat_values(to_jsonb(old)));
  now jsonb := jsonb_strip_nulls(flat_values(to_jsonb(new)));
  changed text[] := array(
    select key from jsonb_object_keys(was || now) key
    where was -> key is distinct from now -> key and key <> all (coalesce(tg_argv, '{}')));
  is_edit boolean := current_user = 'atlas_app';
  field text;
begin
  new.version := old.version + (cardinality(changed) > 0)::integer;
  if not is_edit and current_setting('atlas.syncing', true) is distinct from 'on' then return new; end if;
  foreach field in array changed loop
    if not old.file_said ? field and field <> all (old.edited_in_atlas) then
      new.file_said := new.file_said || jsonb_build_object(field, was ->> field);
    end if;
    continue when not is_edit;
    if field <> all (old.edited_in_atlas) then
      new.edited_in_atlas := array(select unnest(new.edited_in_atlas || field) order by 1);
    elsif old.file_said ? field and old.file_said ->> field is not distinct from now ->> field then
      -- An edit that is taken back is no edit.
      new.edited_in_atlas := array_remove(new.edited_in_atlas, field);
      new.file_said := new.file_said - field;
    end if;
  end loop;
  return new;
end $$;

-- A row without an id is known for a removed record by what it held.
grant select (stored) on removed_records to atlas_loader;
