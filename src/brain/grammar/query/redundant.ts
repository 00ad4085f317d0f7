import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";
import type { FieldRef } from "./filters.ts";

const DETAILS = ["details", "info", "information", "summary", "position"];
const AGENDAS = ["on the cards", "lined up", "schedule", "calendar", "plate", "on my plate", "what on"];
/** Fields whose verb holds of every such record: bills are raised, notes are written. */
const ALWAYS_SO = ["issued_on", "written_on", "author_id", "counsel_id", "assignee_id"];

function verbOnlyRepeats(draft: Draft, { words }: Item, { record, field }: FieldRef): boolean {
  // Every matter is handled, but "assigned" needs someone.
  if (field === "lawyer_id")
    return !/^(assigned|allotted)/.test(words) || draft.hasFilter((one) => one.field.endsWith("_id"));
  if (!draft.speaksOf(record)) return false;
  // "Matters opened", "matters we took on".
  if (field === "opened_on")
    return /^opened/.test(words) || Boolean(/^(take|took|open)/.test(words) && draft.reading.said("we"));
  return ALWAYS_SO.includes(field) || (field === "due_on" && record === "tasks") || Boolean(draft.find(record, field));
}

const RULES: ((item: Item, draft: Draft) => unknown)[] = [
  // "Details of open matters".
  (item) => item.is("catchUp") && DETAILS.includes(item.words),
  // "What do the notes say?"
  (item, { subject }) =>
    subject.name === "notes" && item.is("mention", "about") && !item.next && item.after.length === 0,
  // "Hearings lined up".
  (item, { subject }) => subject.name === "hearings" && item.is("agenda") && AGENDAS.includes(item.words),
  // "Outstanding against Acme".
  ({ words, next }, { subject }) => words === "against" && subject.measures && (next?.as("name") || next?.noun),
  // "Clients on record".
  (item) => item.is("page") && item.words === "record",
  (item, draft) => item.all("verb").some((verb) => verbOnlyRepeats(draft, item, verb)),
];

/** Whether the words only repeat what the query already says. */
export const isRedundant = (draft: Draft, item: Item): boolean => RULES.some((rule) => rule(item, draft));
