-- The firm's wording of an update to a client. `UpdateTemplate` in src/contracts/client-update.ts gives the shape.
-- A firm with no row uses the standard wording.
create table update_templates (
  firm_id integer primary key references firms,
  template jsonb not null
);
call protect('update_templates', $$ (select member_may('matters:read')) $$);
grant insert, update, delete on update_templates to atlas_app;
create policy admin_writes on update_templates to atlas_app
  using (firm_id = current_firm() and (select member_may('firm:admin')));
