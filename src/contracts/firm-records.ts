import { z } from "zod";

const id = z.string().min(1);
const text = z.string();
const date = z.iso.date();
const money = z.union([z.string().regex(/^-?\d+(\.\d{1,2})?$/), z.number()]);

/**
 * A firm's records as they enter and leave Atlas, each table after those it refers to. A field that may be left out of
 * a new record is nullable or has a default.
 */
export const FIRM_RECORDS = {
  users: z.strictObject({
    id,
    name: text,
    email: text.nullable(),
    role: z.enum(["admin", "partner", "associate", "clerk", "accounts", "viewer", "guest"]).default("viewer"),
    active: z.boolean().default(true),
  }),
  clients: z.strictObject({
    id,
    name: text,
    kind: z.enum(["company", "individual"]).nullable(),
    city: text.nullable(),
    email: text.nullable(),
    phone: text.nullable(),
  }),
  matters: z.strictObject({
    id,
    number: text,
    title: text,
    client_id: id,
    status: z.enum(["open", "on_hold", "closed"]).default("open"),
    practice_area: text.nullable(),
    court: text.nullable(),
    case_number: text.nullable(),
    opposing_party: text.nullable(),
    responsible_id: id.nullable(),
    opened_on: date.nullable(),
    closed_on: date.nullable(),
    restricted: z.boolean().default(false),
  }),
  matter_team: z.strictObject({ matter_id: id, user_id: id }),
  walls: z.strictObject({ user_id: id, client_id: id.nullable(), matter_id: id.nullable(), reason: text.nullable() }),
  hearings: z.strictObject({
    id,
    matter_id: id,
    date,
    time: text.nullable(),
    purpose: text.nullable(),
    counsel_id: id.nullable(),
    outcome: text.nullable(),
  }),
  tasks: z.strictObject({
    id,
    matter_id: id,
    title: text,
    assignee_id: id.nullable(),
    due_on: date.nullable(),
    status: z.enum(["open", "done"]).default("open"),
    priority: z.enum(["low", "normal", "high"]).default("normal"),
  }),
  invoices: z.strictObject({
    id,
    matter_id: id,
    number: text,
    issued_on: date.nullable(),
    due_on: date.nullable(),
    amount: money,
    paid_amount: money.default("0"),
  }),
  notes: z.strictObject({ id, matter_id: id, author_id: id.nullable(), written_on: date.nullable(), body: text }),
};

export type TableName = keyof typeof FIRM_RECORDS;
export const TABLE_NAMES = Object.keys(FIRM_RECORDS) as TableName[];
export const TableName = z.enum(TABLE_NAMES);
