import { z } from "zod";
import { DEADLINE_FIELDS, OPERATION_FIELDS } from "./operation.ts";

// What a firm keeps about its courts. Atlas ships neither holidays nor rules.

const { date: day, title: line } = OPERATION_FIELDS;
const name = line.max(100, "is longer than 100 characters");

export const HolidayInput = z
  .strictObject({
    name,
    starts_on: day,
    ends_on: day.describe("The last day on which the court is closed"),
    court: line.nullable().default(null).describe("Its name in the records. Null for every court"),
  })
  .refine(({ starts_on, ends_on }) => starts_on <= ends_on, { path: ["ends_on"], error: "is before the first day" });

export const Holiday = HolidayInput.safeExtend({ id: z.uuid() });
export type Holiday = z.infer<typeof Holiday>;

const { counted_from, span, back, type } = DEADLINE_FIELDS;

export const DeadlineRuleInput = z
  .strictObject({
    name,
    counted_from,
    span,
    back: back.default(false),
    less_copy_time: z.boolean().default(false).describe("The time taken for the certified copy is not counted"),
    type: type.nullable().default(null),
  })
  .refine(({ back, less_copy_time }) => !(back && less_copy_time), {
    path: ["less_copy_time"],
    error: "is not for a rule that counts backwards",
  });

export const DeadlineRule = DeadlineRuleInput.safeExtend({ id: z.uuid() });
export type DeadlineRule = z.infer<typeof DeadlineRule>;
