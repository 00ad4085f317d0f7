import { describePlace } from "../../files/import/findings.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import { dateAndTime } from "../../files/import/values/dates.ts";
import { yesOrNo } from "../../files/import/values/keywords.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import type { TableRules } from "../../files/rules.ts";
import { hearingOutcome, priority, taskStatus } from "./keywords.ts";

// The sheets of what happens in a matter.

export const hearings: TableRules = {
  readers: { date: dateAndTime, outcome: orNothing(hearingOutcome) },
  keys: { occasion: ({ matter_id, date }) => `${date} ${matter_id}`, matter_id: ({ matter_id }) => matter_id },
  stager: (resolver) => async (row) => {
    const values = await resolver.withIds("hearings", row);
    const [date, time] = values.date?.split(" ") ?? [values.date];
    await recognise(
      resolver,
      "hearings",
      row,
      { ...values, date, time: values.time ?? time ?? values.time },
      { by: "occasion" },
    );
  },
};

export const tasks: TableRules = {
  readers: { status: taskStatus, priority },
  inputs: { is_done: { read: yesOrNo, headings: "done, completed, complete" } },
  assumes: [["status", "is_done", "done_on"], "a new task is open"],
  keys: {
    // One without a matter is its assignee's own: two people may each have to "Renew the bar card".
    occasion: ({ matter_id, title, assignee_id }) =>
      `${title?.toLowerCase()}\n${matter_id ?? `for ${assignee_id ?? ""}`}`,
    limitation: ({ matter_id, type }) => (type === "limitation" ? matter_id : undefined),
  },
  hides: (it) =>
    `(${it}.matter_id is null and not coalesce(current_member() in (${it}.author_id, ${it}.assignee_id), false))`,
  stager: (resolver) => async (row) => {
    const values = await resolver.withIds("tasks", row);
    const status =
      values.status ?? (values.is_done === "true" ? "done" : values.is_done === "false" ? "open" : undefined);
    const isPersonal = !values.matter_id && !values.matter && !values.matter_number;
    if (isPersonal && values.title)
      resolver.findings.notice(
        "A new task without a matter is seen by its assignee and its author alone",
        describePlace(row),
      );
    await recognise(
      resolver,
      "tasks",
      row,
      { ...values, status },
      {
        by: "occasion",
        mayBe: (stored) => !stored.createdInAtlas || stored.values.due_on === values.due_on,
        defaults: {
          status: values.done_on ? "done" : undefined,
          author_id: isPersonal ? resolver.run.sight.uploader : undefined,
        },
      },
    );
  },
};

export const notes: TableRules = {
  // Those of one day are in the order in which they were added.
  order: "(select serial from notes where id = t.id)",
  keys: { occasion: ({ matter_id, body }) => `${body}\n${matter_id}` },
  stager: (resolver) => async (row) =>
    recognise(resolver, "notes", row, await resolver.withIds("notes", row), { by: "occasion" }),
};
