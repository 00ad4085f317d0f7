-- A read under the policies could use only one core, where the same read without them could use several.

-- These only read, and a worker has its leader's role and settings.
alter function member_may parallel safe;
alter function hidden_clients parallel safe;
alter function hidden_matters parallel safe;
alter function walled_matters parallel safe;

-- PostgreSQL 15 hands a worker no subquery that lacks a FROM. The policies are otherwise as they were.
alter policy member_reads on clients using (firm_id = current_firm() and id not in (select * from hidden_clients()));
alter policy member_reads on matters using (firm_id = current_firm()
  and id not in (select * from walled_matters()) and (not restricted or id not in (select * from hidden_matters())));

do $$
declare records text; permission text;
begin
  for records, permission in values
    ('hearings', 'matters:read'), ('notes', 'matters:read'), ('time_entries', 'matters:read'),
    ('invoices', 'billing:read'), ('payments', 'billing:read'), ('expenses', 'expenses:read')
  loop
    execute format('alter policy member_reads on %I using (firm_id = current_firm()
      and matter_id not in (select * from hidden_matters(%L)))', records, permission);
  end loop;
end $$;
