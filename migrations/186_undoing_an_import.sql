-- What a firm's last import did, so that it can be taken back. It holds hidden and guarded values, so no user reads it.
create table last_imports (
  firm_id integer primary key references firms on delete cascade,
  id uuid not null,
  at timestamptz not null default now(),
  -- Null for the command line.
  user_id record_id,
  files text[] not null,
  changes jsonb not null,
  -- How the firm's own fields were declared, which says where and in what form their values are below.
  own_fields jsonb not null
);

create table import_steps (
  firm_id integer not null references firms on delete cascade,
  import_id uuid not null,
  -- The record type, and the table or twin that these rows are in.
  records text not null,
  holder text not null,
  action text not null check (action in ('added', 'changed', 'removed')),
  -- Many rows to a step. Of an added record only its id is kept, and of any other row all that it held before.
  ids text[],
  held jsonb
);
create index on import_steps (firm_id);

alter table last_imports enable row level security;
alter table import_steps enable row level security;
grant select, insert, delete on last_imports, import_steps to atlas_loader;
create policy loader on last_imports to atlas_loader using (firm_id = current_firm());
create policy loader on import_steps to atlas_loader using (firm_id = current_firm());

grant execute on function move_reveals to atlas_loader;
