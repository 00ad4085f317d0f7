-- The columns that a user has chosen for a list, if any. A name that no longer fits a field is passed over when it is read.
create table list_columns (
  firm_id integer not null,
  user_id record_id not null,
  record text not null,
  columns text[] not null,
  primary key (firm_id, user_id, record),
  foreign key (firm_id, user_id) references users on delete cascade
);

alter table list_columns enable row level security;
grant select, insert, update (columns) on list_columns to atlas_app;
create policy own on list_columns to atlas_app using (firm_id = current_firm() and user_id = current_member());
