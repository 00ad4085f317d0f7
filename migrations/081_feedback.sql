-- A thumbs-down. It goes with its conversation, so that deleting one leaves none of its words here.
create table feedback (
  firm_id integer not null,
  turn_id uuid not null,
  comment text,
  primary key (firm_id, turn_id),
  foreign key (firm_id, turn_id) references turns on delete cascade
);

alter table feedback enable row level security;
grant select, insert, update (comment), delete on feedback to atlas_app;
create policy own on feedback to atlas_app
  using (firm_id = current_firm() and exists (select from turns where turns.id = turn_id));

-- The operator lists what Atlas missed.
grant select on feedback, turns to atlas_loader;
create policy operator_reads on feedback for select to atlas_loader using (firm_id = current_firm());
create policy operator_reads on turns for select to atlas_loader using (firm_id = current_firm());
