-- A due date that a file or a host changes is no longer the one that was counted. `TASK_RULES` does this for a person's edit.
-- What is cleared counts as Atlas's edit, or an export that still holds the old working would bring it back the next time.
create function forget_working() returns trigger language plpgsql as $$
declare stale jsonb := '{}';
begin
  if new.due_working = old.due_working then
    stale := jsonb_build_object('due_working', old.due_working);
    new.due_working := null;
  end if;
  if new.due_working is null and new.tied_hearing_on = old.tied_hearing_on then
    stale := stale || jsonb_build_object('tied_hearing_on', old.tied_hearing_on);
    new.tied_hearing_on := null;
  end if;
  new.file_said := stale || new.file_said;
  new.edited_in_atlas := array(select unnest(new.edited_in_atlas) union select jsonb_object_keys(stale) order by 1);
  return new;
end $$;

create trigger forget_working before update of due_on on tasks for each row
  when (current_user <> 'atlas_app' and old.due_on is distinct from new.due_on
    and (old.due_working is not null or old.tied_hearing_on is not null))
  execute function forget_working();
