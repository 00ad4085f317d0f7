import { findField } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";

/** These say nothing of a record that has no date to look back on: "already closed". */
const MERELY_PAST = ["already", "previously", "in the past", "earlier"];

/** "Upcoming", "past" and "of all time", which say when without a date. */
export function addTense(draft: Draft): void {
  const { reading, unassumed } = draft;
  if (reading.take("anytime")) unassumed.add("hearings").add("tasks");
  if (reading.said("ever")?.words.includes("ever")) unassumed.add("tasks");
  for (const item of reading.open.filter((one) => one.is("upcoming", "earlier"))) addSideOfToday(draft, item);
  addPastHearings(draft);
}

function tensedField(record: string, isUpcoming: boolean): string | undefined {
  if (record === "hearings") return "date";
  return isUpcoming && findField(recordNamed(record), "due_on") ? "due_on" : undefined;
}

/** "Upcoming tasks", "past hearings". */
function addSideOfToday(draft: Draft, item: Item): void {
  const { reading, subject } = draft;
  const { today } = reading.context;
  const isUpcoming = item.is("upcoming");
  const noun = nounAhead(item)?.noun;
  const record = noun ?? (draft.speaksOf("hearings") ? "hearings" : subject.name);
  const field = tensedField(record, isUpcoming);
  const range = isUpcoming ? { gte: today } : { lt: today };

  if (field) {
    // A date says it better, but "upcoming hearings this month" are still only those to come.
    if (draft.find(record, field) && !(isUpcoming && noun)) reading.use(item);
    else draft.add(record, { field, range }, item);
  } else if (MERELY_PAST.includes(item.words)) reading.use(item);
  else if (record === "matters" && isUpcoming) draft.add("hearings", { field: "date", range }, item);
}

/** "How many hearings did we have?" looks back; "never listed" and "ever listed" look both ways. */
function addPastHearings(draft: Draft): void {
  const { reading, subject, unassumed } = draft;
  const isOfHearings = subject.name === "hearings";
  const isSettled = draft.find("hearings", "date", "outcome") || unassumed.has("hearings") || draft.base;
  const past = reading.said("pastTense", "ever") ?? reading.items.find(({ words }) => words === "never");
  if (!past || isSettled || !(isOfHearings || draft.reaches("hearings"))) return;

  const isEverListed = past.words.includes("ever") && !isOfHearings && reading.hasWord("listed");
  if (past.words === "never" || isEverListed) unassumed.add("hearings");
  else draft.add("hearings", { field: "date", range: { lt: reading.context.today } }, past);
}
