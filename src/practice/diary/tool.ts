import { z } from "zod";
import type { Tool } from "../../answers/catalog/tool.ts";
import { formatDay, quote } from "../../answers/format.ts";
import { presentProposal } from "../../answers/proposal.ts";
import { DiaryOperation, OPERATION_FIELDS } from "../../contracts/operation.ts";
import { Name } from "../../schema/params-schema.ts";
import { nameOfOne } from "../digests/digest.ts";
import { SHORTHAND_TITLES } from "./titles.ts";

export const PROPOSE_OPERATION = "propose_operation";

const { title, body, due_on, priority, date, time, purpose, next_date, status } = OPERATION_FIELDS;

/** The diary's operations as one flat object, with names allowed where an operation has ids. */
export const ProposeParams = z
  .strictObject({
    operation: z.enum(DiaryOperation.options.map(({ shape }) => shape.operation.value)),
    matter_id: Name.optional().describe("A matter's number, case number, parties or id"),
    task_id: Name.optional().describe("An existing task: words of its title, or its id"),
    current_assignee_id: Name.optional().describe('Whose task it is now, if that was said. A name, an id or "me"'),
    title: title.optional().describe("A new task, in the user's words"),
    body: body.optional().describe("A note, exactly as typed"),
    assignee_id: Name.optional().describe('A colleague\'s name or id, or "me"'),
    due_on: due_on.optional(),
    priority: priority.optional(),
    date: date.optional().describe("The day of the hearing that is added, or of the one that took place if not today"),
    outcome: z.enum(["adjourned", "heard"]).optional(),
    next_date: next_date.optional(),
    time: time.optional().describe("HH:MM"),
    purpose: purpose.optional(),
    counsel_id: Name.optional().describe('A colleague\'s name or id, or "me"'),
    status: status.optional(),
  })
  .superRefine((params, check) => {
    const { matter_id: _matter, current_assignee_id: _assignee, ...aboutTask } = params;
    const { error } = DiaryOperation.safeParse(params.task_id ? aboutTask : params);
    for (const { message, path } of error?.issues ?? []) check.addIssue({ code: "custom", message, path });
    if (params.outcome && !params.next_date && (params.time || params.purpose || params.counsel_id))
      check.addIssue("time, purpose and counsel_id are the next hearing's, so they need next_date");
  });
export type ProposeParams = z.infer<typeof ProposeParams>;

/** How each parameter reads where a call is described. */
const SAID: Record<Exclude<keyof ProposeParams, "operation" | "matter_id">, (value: string) => string> = {
  task_id: (task) => task,
  current_assignee_id: (name) => `now with ${name}`,
  title: quote,
  body: quote,
  status: (value) => value.replaceAll("_", " "),
  outcome: (value) => value,
  date: (day) => `on ${formatDay(day)}`,
  next_date: (day) => `next date ${formatDay(day)}`,
  time: (value) => `at ${value}`,
  purpose: (value) => `for ${quote(value)}`,
  counsel_id: (name) => `with ${name} as counsel`,
  assignee_id: (name) => `for ${name}`,
  due_on: (day) => `due ${formatDay(day)}`,
  priority: (value) => `${value} priority`,
};

export const proposeOperation: Tool = {
  name: PROPOSE_OPERATION,
  description: [
    "Propose one change, which the user then confirms on a card. It removes nothing, and changes nothing in bulk.",
    "add_task: title, and matter_id unless it is for no matter; optional assignee_id, due_on, priority.",
    "complete_task: task_id. reassign_task: task_id, assignee_id. reschedule_task: task_id, due_on.",
    "For those three, matter_id and current_assignee_id tell which task.",
    "add_hearing: matter_id, date; optional time, purpose, counsel_id.",
    "record_outcome: matter_id, outcome; optional date, and next_date with its time, purpose, counsel_id.",
    "add_note: matter_id, body. set_matter_status: matter_id, status.",
  ].join(" "),
  superseded: true,
  parameters: ProposeParams,
  required_permission: "matters:write",
  proposes: true,
  references: {
    matter_id: "matter",
    task_id: "task",
    current_assignee_id: "user",
    assignee_id: "user",
    counsel_id: "user",
  },
  verbatim: ["body"],
  describe(params, names) {
    const change = SHORTHAND_TITLES[params.operation as ProposeParams["operation"]].toLowerCase();
    const matter = params.matter_id ? ` in ${nameOfOne(params, names)}` : "";
    const values = Object.entries(SAID).flatMap(([param, say]) => {
      const value = params[param];
      if (typeof value !== "string") return [];
      if (!param.endsWith("_id")) return say(value);
      return say(value === "me" ? value : (names.find(({ id }) => id === value)?.name ?? quote(value)));
    });
    return `a proposal to ${change}${matter}${values.length ? `: ${values.join(", ")}` : ""}`;
  },
  present: (result) => presentProposal(result, { task: "open task" }),
};
