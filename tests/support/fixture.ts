import { readFileSync } from "node:fs";
import { GRANTABLES, type Permission } from "../../src/contracts/permissions.ts";
import type { Database } from "../../src/store/database.ts";

/** Wednesday 15 July 2026 in the firms' zone, and still the 14th in UTC. */
export const NOW = "2026-07-14T20:30:00Z";
export const TODAY = "2026-07-15";

export const PARTNER_PERMISSIONS: Permission[] = [...GRANTABLES, "views:set"];

const member = (firmId: number, userId: string, email: string) => ({ firmId, userId, email });

/** Each is an Identity with its address. fixture.sql says what is hidden from whom. */
export const USERS = {
  admin: member(1, "u-1", "meera@iyer.example"),
  partner: member(1, "u-2", "vikram@iyer.example"),
  /** An associate, behind both walls. */
  walled: member(1, "u-3", "sana.q@iyer.example"),
  associate: member(1, "u-4", "sana.p@iyer.example"),
  accounts: member(1, "u-5", "farhan@iyer.example"),
  viewer: member(1, "u-6", "leela@iyer.example"),
  guest: member(1, "u-7", "gopal@iyer.example"),
  departed: member(1, "u-8", "dev@iyer.example"),
  /** The one user who sees every record of the first firm. */
  senior: member(1, "u-9", "nandini@iyer.example"),
  otherFirm: member(2, "u-1", "tara@bose.example"),
};

/** As `truncate firms restart identity cascade` would, which is slow to make each table's files anew. */
const EMPTY_THE_FIRMS = `
  set local session_replication_role = replica;
  do $$
  declare step text;
  begin
    for step in
      with recursive kept (id) as (
        select 'firms'::regclass::oid
        union select conrelid from pg_constraint, kept where contype = 'f' and confrelid = id)
      select format('delete from %s', id::regclass) from kept
      union all select format('select setval(%s, seqstart, false) from pg_sequence where seqrelid = %1$s', objid)
        from kept, pg_depend, pg_sequence where refobjid = id and classid = 'pg_class'::regclass and objid = seqrelid
    loop execute step; end loop;
  end $$`;

export const emptyFirms = (db: Database) => db.asOwner((tx) => tx.script(EMPTY_THE_FIRMS));

export const loadFixture = (db: Database) =>
  db.asOwner((tx) => tx.script(readFileSync(new URL("fixture.sql", import.meta.url), "utf8")));
