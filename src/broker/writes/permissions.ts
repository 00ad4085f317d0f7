import { AtlasError } from "../../contracts/errors.ts";
import { type RecordType, writePermission } from "../../schema/declaration.ts";
import { fieldOf, findRecord } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import { holdsGuarded, writableFields } from "../../schema/writable.ts";
import { readOnly } from "../../store/read-only.ts";
import type { Session } from "../session.ts";
import { type Change, rowAfter } from "./change.ts";
import { obstacle } from "./problems.ts";

// These give the reason. The database's policies are what stops the write.

const forbidden = (what: string, field?: string): AtlasError =>
  obstacle(`Your role does not allow you to ${what}.`, field, "forbidden");

export function assertMayWrite({ schema, authority }: Session): void {
  if (authority.readOnly) throw readOnly();
  if (!schema.records.some(({ permission }) => authority.permissions.includes(writePermission(permission))))
    throw forbidden("change records");
}

export function readableType({ schema, authority }: Session, name: string): RecordType {
  const record = findRecord(schema, name);
  if (!record) throw new AtlasError("not_found", "There is no such record type.");
  if (!mayRead(record, authority.permissions)) throw forbidden(`see ${record.plural}`);
  return record;
}

/** Correcting only guarded values takes only the permission for those, so accounts can set a time entry's rate. */
export function assertPermitted(
  { authority }: Session,
  record: RecordType,
  action: Change["action"],
  names: string[],
): void {
  const { permissions } = authority;
  const mayWriteIt = permissions.includes(writePermission(record.permission));
  const writable = writableFields(record, permissions);
  if (!mayWriteIt && (action !== "update" || writable.length === 0)) throw forbidden(`change ${record.plural}`);
  for (const name of names) {
    const { label, permission, fixed } = fieldOf(record, name);
    if (!(permission ? permissions.includes(writePermission(permission)) : mayWriteIt) && !fixed)
      throw forbidden(`set ${label}`, name);
  }
}

/** Whoever holds one of these holds those after it. */
const READING: RecordType["permission"][] = ["billing:read", "expenses:read", "matters:read"];

/** What it takes to read all that these changes hold. */
export function permissionToRead({ schema }: Session, changes: Change[]): RecordType["permission"] {
  const needed = changes.map((change) => {
    const record = findRecord(schema, change.record);
    return record && holdsGuarded(record, rowAfter(change)) ? "billing:read" : record?.permission;
  });
  return READING.find((permission) => needed.includes(permission)) ?? "matters:read";
}
