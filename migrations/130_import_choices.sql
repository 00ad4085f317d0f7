-- What an admin said that a column or a sheet holds, so that next month's file needs no corrections.
create table import_choices (
  firm_id integer not null references firms,
  subject text not null,
  heading text not null,
  choice text not null,
  primary key (firm_id, subject, heading)
);

alter table import_choices enable row level security;
grant select, insert, update on import_choices to atlas_loader;
create policy loader on import_choices to atlas_loader using (firm_id = current_firm());
