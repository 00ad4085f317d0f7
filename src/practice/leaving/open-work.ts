import sql, { raw, type Sql } from "sql-template-tag";
import type { Day } from "../../language/calendar.ts";

/** A kind of record that someone holds until it is done with. Its SQL is of the row `r`. */
export interface OpenWork {
  record: string;
  singular: string;
  /** The field that says who holds it. */
  holder: string;
  matter: Sql;
  label: Sql;
  order: Sql;
  isOpen(today: Day): Sql;
  /** Whether the caller may give it away, if seeing it is not enough. */
  mayBeGiven?: Sql;
}

const dayOf = (column: string): Sql => raw(`to_char(r.${column}, 'FMDD Mon YYYY')`);

export const COMING_HEARINGS: OpenWork = {
  record: "hearings",
  singular: "hearing",
  holder: "counsel_id",
  matter: sql`r.matter_id`,
  label: sql`'Hearing on ' || ${dayOf("date")} || coalesce(' · ' || r.purpose, '')`,
  order: sql`r.date`,
  isOpen: (today) => sql`r.date >= ${today}::date and r.outcome is null`,
};

export const OPEN_WORK: OpenWork[] = [
  {
    record: "matters",
    singular: "matter",
    holder: "responsible_id",
    matter: sql`r.id`,
    label: sql`'Responsible lawyer'`,
    order: sql`r.opened_on`,
    isOpen: () => sql`r.status <> 'closed'`,
  },
  COMING_HEARINGS,
  {
    record: "tasks",
    singular: "task",
    holder: "assignee_id",
    matter: sql`r.matter_id`,
    label: sql`'Task: ' || r.title || coalesce(' · due ' || ${dayOf("due_on")}, '')`,
    order: sql`r.due_on`,
    // One that a person set themselves, in no matter, is their own affair.
    isOpen: () => sql`r.status = 'open' and (r.matter_id is not null or r.author_id is distinct from r.assignee_id)`,
    // The policies let nobody put a record out of their own sight, as an admin would with one that they were set.
    mayBeGiven: sql`(r.matter_id is not null or current_member() is null or r.author_id = current_member())`,
  },
];
