import { describePlace } from "../../files/import/findings.ts";
import { recognise } from "../../files/import/resolve/recognise.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";
import type { Row } from "../../files/import/source.ts";
import { dateAndTime } from "../../files/import/values/dates.ts";
import { yesOrNo } from "../../files/import/values/keywords.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import type { TableRules } from "../../files/rules.ts";
import type { Values } from "../../files/tables.ts";
import { hearingOutcome, priority, taskStatus } from "./keywords.ts";
import { toCourtHours } from "./shorthand.ts";

// The sheets of what happens in a matter.

export const hearings: TableRules = {
  readers: { date: dateAndTime, outcome: orNothing(hearingOutcome) },
  remarks: { date: "purpose" },
  spellOut: (resolver, row) => toCourtHours(resolver, row, "time", "date"),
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
    if (isPersonal && values.title) checkPersonal(resolver, row, values);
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

function checkPersonal({ findings, run }: Resolver, row: Row, values: Values): void {
  if (!values.id && (values.client || values.client_id))
    findings.problem(row, "client", "A task belongs to a matter, or to nothing. Give its matter, or leave this empty.");
  const hasOwner = values.assignee_id || values.author_id || run.sight.uploader;
  const seenBy = hasOwner ? "its assignee and its author alone" : "nobody, unless it has an assignee";
  findings.notice(`A new task without a matter is seen by ${seenBy}`, describePlace(row));
}

export const notes: TableRules = {
  // Those of one day are in the order in which they were added.
  order: "(select serial from notes where id = t.id)",
  keys: { occasion: ({ matter_id, body }) => `${body}\n${matter_id}`, matter_id: ({ matter_id }) => matter_id },
  stager: (resolver) => async (row) =>
    recognise(resolver, "notes", row, await resolver.withIds("notes", row), { by: "occasion" }),
};
