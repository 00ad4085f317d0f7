import { BUILT_IN_ROLES } from "../contracts/admin.ts";
import type { Declaration, Field } from "../schema/declaration.ts";

// Who the firm's people are and what they may see, declared as files and sync deal in them. No query reaches these.

export type AccessTable = Pick<Declaration, "name" | "singular" | "plural" | "sheets" | "key" | "fields" | "entity"> & {
  /** It has no id: a row is the records that it links. */
  isLink?: true;
};

export const LAWYER = "lawyer, advocate, attorney, counsel, lawyer name, advocate name, counsel name, name of advocate";

const user_id: Field = {
  type: "ref",
  entity: "user",
  label: "User",
  required: true,
  headings: `user email, email, user name, team member, member, person, staff, employee, ${LAWYER}, name`,
};

export const USERS: AccessTable = {
  name: "users",
  singular: "user",
  plural: "users",
  entity: "user",
  sheets: "staff, lawyer, advocate, people, employee, fee earner",
  key: ["name"],
  fields: {
    name: {
      type: "text",
      label: "Name",
      required: true,
      headings: `full name, user name, staff name, employee name, ${LAWYER}`,
    },
    email: { type: "text", label: "Email", headings: "email address, email id, work email" },
    role: {
      type: "option",
      label: "Role",
      default: "viewer",
      headings: "user role, access level, designation, position",
      options: Object.fromEntries(BUILT_IN_ROLES.map((role) => [role, { label: role, words: "" }])),
      orOther: true,
    },
    active: { type: "flag", label: "active", default: "true", headings: "is active, enabled, status" },
  },
};

export const TEAMS: AccessTable = {
  name: "matter_team",
  singular: "team member",
  plural: "matter team",
  sheets: "case team, team member, matter team member",
  isLink: true,
  key: ["matter_id", "user_id"],
  fields: { matter_id: { type: "ref", entity: "matter", label: "Matter", required: true }, user_id },
};

const WALLS: AccessTable = {
  name: "walls",
  singular: "wall",
  plural: "walls",
  sheets: "screen, barrier, conflict",
  isLink: true,
  key: ["user_id", "client_id", "matter_id"],
  fields: {
    user_id,
    client_id: { type: "ref", entity: "client", label: "Client" },
    matter_id: { type: "ref", entity: "matter", label: "Matter" },
    reason: { type: "text", long: true, label: "Reason", headings: "reason for wall, remarks, note, notes" },
  },
};

export const ACCESS_TABLES = [USERS, TEAMS, WALLS];

/** What a wall can be put around, each with the SQL function that gives those hidden from the caller. */
export const WALLED: Record<string, string> = { clients: "hidden_clients", matters: "hidden_matters" };

/** SQL for whether moving a row, along its column `link`, from where `from` is to where `to` is shows it to anyone new. */
export function moveReveals(link: string, from: string, to: string): string {
  const place = (row: string): string => (link === "client_id" ? `null, ${row}.client_id` : `${row}.matter_id, null`);
  return `move_reveals(${place(from)}, ${place(to)})`;
}

/** A change to who may see what. */
export interface AccessChange {
  change: string;
  user_id?: string | null;
  matter_id?: string | null;
  client_id?: string | null;
}

export const auditEntryOf = ({ change, user_id, matter_id, client_id }: AccessChange) => ({
  detail: { summary: change, user_id: user_id ?? undefined },
  matter_ids: matter_id ? [matter_id] : [],
  client_ids: client_id ? [client_id] : [],
});
