import type { Rulebook } from "../../broker/writes/rulebook.ts";
import { CLIENT_RULES, CLIENT_SHORTHANDS } from "../clients/drafts.ts";
import { HEARING_SHORTHANDS } from "../hearings/drafts.ts";
import { checkIntake } from "../intake/check.ts";
import { BILLING_SHORTHANDS, INVOICE_RULES } from "../invoices/drafts.ts";
import { MATTER_RULES, MATTER_SHORTHANDS } from "../matters/drafts.ts";
import { DEADLINE_SHORTHANDS } from "../tasks/deadlines.ts";
import { TASK_RULES, TASK_SHORTHANDS } from "../tasks/drafts.ts";
import { TIME_RULES } from "../time-entries/drafts.ts";
import { offersFor } from "./offers.ts";
import { SHORTHAND_TITLES } from "./titles.ts";
import { warningsFor } from "./warnings.ts";

export const RULEBOOK: Rulebook = {
  shorthands: {
    ...TASK_SHORTHANDS,
    ...DEADLINE_SHORTHANDS,
    ...HEARING_SHORTHANDS,
    ...MATTER_SHORTHANDS,
    ...CLIENT_SHORTHANDS,
    ...BILLING_SHORTHANDS,
  },
  titles: SHORTHAND_TITLES,
  rules: {
    clients: CLIENT_RULES,
    matters: MATTER_RULES,
    tasks: TASK_RULES,
    invoices: INVOICE_RULES,
    time_entries: TIME_RULES,
  },
  warnings: warningsFor,
  offers: offersFor,
  review: checkIntake,
};
