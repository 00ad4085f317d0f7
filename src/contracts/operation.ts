import { z } from "zod";

export const MAX_LINE_LENGTH = 500;
export const MAX_NOTE_LENGTH = 10_000;
export const MAX_BILL_LINES = 500;

const text = (most: number) =>
  z
    .string()
    .trim()
    .min(1, "is empty")
    .max(most, `is longer than ${most} characters`)
    .regex(/^[^\0\p{Cs}]*$/u, "holds a character that is not text");

const line = text(MAX_LINE_LENGTH);
const id = text(200);
const day = z.iso.date().refine((value) => value >= "1900" && value < "2200", "is not between 1900 and 2199");
const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "is not a time such as 14:30");

/** Each value that an operation can hold, under the name that it always has. */
export const OPERATION_FIELDS = {
  title: line,
  body: text(MAX_NOTE_LENGTH),
  due_on: day,
  priority: z.enum(["low", "normal", "high"]),
  status: z.enum(["open", "on_hold", "closed"]),
  date: day,
  next_date: day,
  time,
  purpose: line,
  outcome: line,
};
const { title, body, priority, status, purpose, outcome } = OPERATION_FIELDS;

/** How a due date is counted. */
export const DEADLINE_FIELDS = {
  counted_from: z.enum(["order", "service", "next_hearing"]),
  span: z.strictObject({ count: z.number().int().min(0).max(9999), unit: z.enum(["days", "weeks", "months"]) }),
  back: z.boolean().describe("It is counted backwards"),
  type: z.enum(["limitation", "filing"]),
};

export const MAX_LISTINGS = 200;

const listing = { time: time.nullish(), purpose: purpose.nullish(), counsel_id: id.nullish() };
const client = {
  kind: z.enum(["company", "individual"]).nullish(),
  city: line.nullish(),
  email: line.regex(/^\S+@\S+$/, "is not an email address").nullish(),
  phone: line.nullish(),
};
const matter = {
  practice_area: line.nullish(),
  court: line.nullish(),
  case_number: line.nullish(),
  opposing_party: line.nullish(),
  responsible_id: id.nullish(),
  opened_on: day.nullish(),
};

const operation = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ operation: z.literal(name), ...shape });

/** What can be asked for in words. A field that is left out takes its default, and null leaves it empty. */
export const DiaryOperation = z.discriminatedUnion("operation", [
  operation("add_task", {
    matter_id: id.nullish().describe("Without one, only its author and its assignee see it"),
    title,
    assignee_id: id.nullish(),
    due_on: day.nullish(),
    priority: priority.optional(),
  }),
  operation("complete_task", { task_id: id }),
  operation("reassign_task", { task_id: id, assignee_id: id }),
  operation("reschedule_task", { task_id: id, due_on: day }),
  operation("add_hearing", { matter_id: id, date: day, ...listing }),
  operation("record_outcome", {
    matter_id: id,
    outcome,
    date: day.optional().describe("The day of the hearing that took place. Today, if left out"),
    hearing_id: id.optional().describe("That hearing, in place of its day"),
    proceedings: body.nullish().describe("What happened at it"),
    next_date: day.nullish(),
    ...listing,
    court_hall: line.nullish().describe("Of the next hearing, as the time, purpose and counsel are"),
  }),
  operation("add_note", { matter_id: id, body }),
  operation("set_matter_status", { matter_id: id, status }),
]);

export const GivenValues = z
  .record(z.string().max(100), z.union([z.string(), z.number(), z.boolean(), z.null()]))
  .describe(
    'By field name. A reference is an id, a date is "2026-07-17", and money may be "15,00,000". Null empties it',
  );
export type GivenValues = z.infer<typeof GivenValues>;

const record = text(100).describe("The record type, as in /v1/records/{record}");

const rupees = z.union([text(60), z.number()]).describe('In rupees, such as "15,00,000"');
const ids = z.array(id).max(MAX_BILL_LINES);

const BILLING_OPERATIONS = [
  operation("raise_bill", {
    matter_id: id,
    time_entry_ids: ids.optional(),
    expense_ids: ids.optional(),
    rates: z.record(id, rupees).optional().describe("By time entry, the hourly rate to give it"),
    fee: rupees.nullish().describe("Beside the time and expenses, or alone. Below zero, it is taken off them"),
    fee_description: line.nullish(),
    number: line.nullish().describe("Without one, the bill gets the next in the firm's series when it is confirmed"),
    issued_on: day.nullish(),
    due_on: day.nullish(),
  }),
  operation("cancel_bill", { invoice_id: id, reason: line.nullish() }),
  operation("record_payment", {
    client_id: id.optional().describe("Alone, it stands for all the client's unpaid bills"),
    invoice_ids: ids.optional().describe("They are paid oldest first, and the newest takes what is left over"),
    amount: rupees.describe("What reached the bank"),
    tds: rupees.nullish().describe("What the client withheld as tax"),
    received_on: day.nullish(),
    mode: line.nullish(),
  }),
] as const;

/** These serve every record type. Each of the others is a shorthand for one or two of them. */
const RECORD_OPERATIONS = [
  operation("add_record", { record, values: GivenValues }),
  operation("correct_record", { record, id, values: GivenValues }),
  operation("remove_record", { record, id }),
] as const;
export type RecordOperation = z.infer<(typeof RECORD_OPERATIONS)[number]>;

/** One change, with ids for every record. A correction changes only the fields that it holds. */
export const Operation = z.discriminatedUnion("operation", [
  ...DiaryOperation.options,
  operation("add_client", { name: line, ...client }),
  operation("correct_client", { client_id: id, name: line.optional(), ...client }),
  operation("add_matter", { client_id: id, number: line, title, ...matter }),
  operation("correct_matter", { matter_id: id, number: line.optional(), title: title.optional(), ...matter }),
  operation("correct_hearing", { hearing_id: id, date: day.optional(), ...listing, outcome: outcome.nullish() }),
  operation("fill_cause_list", {
    hearings: z
      .array(
        z.strictObject({
          hearing_id: id,
          court_hall: line.nullish(),
          item_no: line.nullish(),
          counsel_id: id.nullish(),
        }),
      )
      .min(1)
      .max(MAX_LISTINGS),
  }),
  operation("count_deadline", {
    task_id: id.optional().describe("The task whose date is counted again. Without it, a task is added"),
    matter_id: id.nullish(),
    title: title.optional(),
    assignee_id: id.nullish(),
    type: DEADLINE_FIELDS.type.nullish(),
    counted_from: DEADLINE_FIELDS.counted_from,
    from_date: day.optional().describe("The day of the order, or of service"),
    span: DEADLINE_FIELDS.span,
    back: DEADLINE_FIELDS.back.optional(),
    copy: z.strictObject({ applied_on: day, ready_on: day }).optional().describe("Days between these are not counted"),
    rule_id: id.optional().describe("The firm's rule that gave these values, to be named in the working"),
  }),
  ...BILLING_OPERATIONS,
  ...RECORD_OPERATIONS,
]);
export type Operation = z.infer<typeof Operation>;

/** What a card does. The last two are asked for only in words. */
export const OperationName = z.enum([
  ...Operation.options.map(({ shape }) => shape.operation.value),
  "several_changes",
  "undo",
]);
export type OperationName = z.infer<typeof OperationName>;
export type OperationOf<Name extends OperationName> = Extract<Operation, { operation: Name }>;
export type ShorthandName = Exclude<Operation["operation"], RecordOperation["operation"]>;
