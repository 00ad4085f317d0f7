-- Bills that are cancelled and never removed, their numbering, and what a firm prints on them.

alter table invoices
  add fee_description text,
  add cancelled_on date,
  add cancelled_because text,
  -- It counts nowhere, so money that was on it would be lost from sight.
  add constraint nothing_paid_if_cancelled check (cancelled_on is null or (paid_amount, received, tds) = (0, 0, 0));
call allow_changes('invoices', 'billing:write', '{received,tds}');
revoke delete on invoices from atlas_app;

-- The changes as they were written, where confirming gave out a value such as a bill's number. `changes` stays as shown.
alter table proposals add settled jsonb;
grant update (settled) on proposals to atlas_app;

-- The highest serial among the bills numbered `before`, digits, `after`. It reads under the caller's policies.
create function last_serial_seen(before text, after text) returns bigint language sql stable as $$
  select max(serial::bigint)
  from invoices, substr(number, length(before) + 1, greatest(length(number) - length(before || after), 0)) serial
  where firm_id = current_firm() and serial ~ '^[0-9]{1,12}$' and lower(number) = lower(before || serial || after)
$$;

-- The same among all the firm's bills, hidden ones too. Call it under the firm's write lock.
create function last_serial(before text, after text) returns bigint
language plpgsql stable security definer set search_path = public, pg_temp as $$
begin
  if not member_may('billing:write') then raise insufficient_privilege; end if;
  return last_serial_seen(before, after);
end $$;
revoke execute on function last_serial from public;
grant execute on function last_serial to atlas_app;

-- `Letterhead` in src/contracts/letterhead.ts gives the shape. It holds no amount, and heads a status report too.
create table letterheads (
  firm_id integer primary key references firms,
  details jsonb not null
);
call protect('letterheads', $$ (select member_may('matters:read')) $$);
call open_to_writes('letterheads', 'billing:write', '{}');
