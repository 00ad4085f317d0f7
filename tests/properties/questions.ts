import fc from "fast-check";

// Questions that the fixture's first firm can answer, as a start and the conditions that fit it.

const MATTER = [
  "for Acme Corp",
  "for Lotus Hotels",
  "in Delhi High Court",
  "opened this year",
  "led by Vikram Nair",
  "against Bolt Freight",
];
const HEARING = ["this week", "tomorrow", "in Bombay High Court", "for Acme Corp", "in August"];
const TASK = ["due this week", "assigned to Vikram", "for Acme Corp"];
const INVOICE = ["for Acme Corp", "issued this year", "above 1 lakh"];

const STARTS = {
  "how many matters": MATTER,
  "list the open matters": MATTER,
  "which cases are pending": MATTER,
  hearings: HEARING,
  "how many hearings do we have": HEARING,
  "overdue tasks": TASK.slice(1),
  "how many tasks": TASK,
  "unpaid invoices": INVOICE,
  "how much is outstanding on invoices": INVOICE,
  "list the clients": ["in Mumbai", "with an open matter"],
  "how many notes": ["by Vikram", "written this month"],
};

export const answerable = fc.oneof(
  ...Object.entries(STARTS).map(([start, conditions]) =>
    fc.option(fc.constantFrom(...conditions), { nil: "" }).map((condition) => ({ start, condition })),
  ),
);
