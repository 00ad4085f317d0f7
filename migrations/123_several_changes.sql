-- A card may touch several matters, and is seen only while all of them are. It may also take back an earlier card.

alter table proposals
  add matter_ids text[] not null default '{}',
  add client_ids text[] not null default '{}',
  add personal_ids text[] not null default '{}',
  add undoes uuid;

create policy all_in_view on proposals as restrictive to atlas_app using (
  not matter_ids && (select unseen_matters()) and not client_ids && (select unseen_clients())
  and not exists (select from unnest(personal_ids) task where not sees_personal(task, user_id)));
