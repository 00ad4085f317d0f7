import { findField } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import type { Draft } from "./draft.ts";
import { isDateField, onePerson } from "./filters.ts";
import { type Grouping, periodOf } from "./find-grouping.ts";
import { bareNumber, canBe, isSeniority } from "./spans.ts";

type FieldType = "date" | "ref";

export function applyGrouping(draft: Draft, { by, rank }: Grouping): void {
  const { reading, subject, shape } = draft;
  const period = by && periodOf(by);
  const field = onePerson((period ? dateToBucket(draft) : fieldToGroupBy(draft, by)) ?? reading.fail(by));
  // In "matters handled by each lawyer", the verb says it again.
  if (field === "responsible_id" && by?.is("person")) takeVerb(draft, "ref");
  const isBySeniority = by && (rank || by.isPlural) && isSeniority(by);
  // A record is no group of itself.
  if (!findField(subject, field) || field === draft.idField || isBySeniority) reading.fail(by);

  shape.groupBy = field;
  if (period) shape.period = period;
  if (by?.is("debtor")) shape.measure = "outstanding";
  reading.take("breakdown");
  if (rank) rankGroups(draft, rank, by);
}

/** "Matters closed per month" goes by the day of closing. */
function dateToBucket(draft: Draft): string | undefined {
  const { subject, conditions } = draft;
  const dated = conditions.find(({ filter }) => filter.range && isDateField(subject, filter.field));
  return takeVerb(draft, "date") ?? dated?.filter.field ?? subject.dateField;
}

function fieldToGroupBy(draft: Draft, by?: Item): string | undefined {
  const { reading, subject } = draft;
  if (by?.noun) return `${recordNamed(by.noun).entity}_id`;
  // "Who owes the most?" is a client, unless a verb points at a lawyer.
  const asksWhoPays = !by && subject.measures && !reading.open.some((item) => verbField(draft, item, "ref"));
  if (asksWhoPays || by?.is("debtor")) return "client_id";
  if (!by || by.is("person")) return takeVerb(draft, "ref") ?? subject.personField;
  return draft.closest(draft.ownNames(by.all("field")));
}

/** "Top 5 clients", "the court with the fewest". */
function rankGroups({ reading, shape }: Draft, rank: Item, by?: Item): void {
  const ranks = [rank, ...reading.open.filter((item) => item.is("most", "least", "largest", "smallest", "top"))];
  const isLeast = ranks.some((item) => item.is("least", "smallest"));
  // A client with none at all has no group, and would be missed.
  if (isLeast && by?.noun) reading.fail(rank);
  const isOfTheRanking = (item?: Item) => item && (ranks.includes(item) || item.words === by?.words);
  const number = reading.open.find((item) => bareNumber(item) && [item.prev, item.next].some(isOfTheRanking));
  reading.use(number, ...ranks);
  shape.sort = { field: "figure", direction: isLeast ? "asc" : "desc" };
  if (number) shape.limit = Number(bareNumber(number));
  else if (!by?.isPlural && !rank.words.startsWith("rank")) shape.limit = 1;
}

/** Takes a verb that leads to no date or name of its own, and gives its field. */
function takeVerb(draft: Draft, type: FieldType): string | undefined {
  const verb = draft.reading.open.find((item) => verbField(draft, item, type) && !canBe(item.next, "date", "name"));
  if (!verb) return undefined;
  // "Billed" has still to say what is summed.
  if (type === "ref" || !verb.as("measure")) draft.reading.use(verb);
  return verbField(draft, verb, type);
}

function verbField(draft: Draft, item: Item, type: FieldType): string | undefined {
  const { subject } = draft;
  const verbs = item.all("verb").filter(({ record }) => record === subject.name || type === "ref");
  const name = draft.closest(draft.ownNames(verbs).filter((one) => findField(subject, one)?.type === type));
  // In "open matters per month", the word is a state.
  if (type === "date" && item.as("value") && item.next?.noun && name !== "closed_on") return undefined;
  return name === "lawyer_id" ? subject.personField : name;
}
