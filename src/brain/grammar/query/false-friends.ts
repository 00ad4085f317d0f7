import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";

// Known words can combine to ask for what the records do not hold. Each rule returns the words that do.

type Rule = (draft: Draft) => Item | undefined;

const isVerbOf = (item: Item | undefined, ...fields: string[]): boolean =>
  Boolean(item?.all("verb").some(({ field }) => fields.includes(field)));
const isPerson = ({ conditions }: Draft, item?: Item): boolean =>
  conditions.some((one) => one.item === item && /^(lawyer|responsible|counsel|assignee)_id$/.test(one.filter.field));

/** "Paid late", "completed late": the day of neither is kept. */
const lateness: Rule = ({ conditions }) => {
  const isFinished = conditions.some(
    ({ filter }) => (filter.field === "unpaid" && filter.not) || (filter.values?.includes("done") && !filter.not),
  );
  return isFinished ? conditions.find(({ filter }) => filter.field === "overdue" && !filter.not)?.item : undefined;
};

/** Who opened, closed, adjourned, billed or assigned something. */
const agent: Rule = (draft) =>
  draft.reading.items.find((item) => {
    const isEvent = isVerbOf(item, "opened_on", "closed_on", "issued_on") || item.words === "adjourned";
    const isAssigning = isVerbOf(item, "assignee_id");
    if ((!isEvent && !isAssigning) || (draft.subject.name === "notes" && isVerbOf(item, "author_id"))) return false;
    const isAskedWho = item.before.at(-1) === "who" || (item.precedes("by") && item.after.includes("whom"));
    const isDoneBy = isPerson(draft, item.next) && item.next?.before[0] === "by";
    const isActive =
      isAssigning &&
      isPerson(draft, item.prev) &&
      !item.follows("am", "is", "been", "are", "was", "got", "ko") &&
      !item.prev?.follows("is", "am", "was", "to") &&
      !item.precedes("tasks") &&
      !item.next?.noun;
    return isAskedWho || isDoneBy || isActive;
  });

/** Only clients have a phone and an email here, and the other side has no counsel. */
const somebodyElses: Rule = (draft) => {
  const { reading, shape, conditions } = draft;
  const fields = reading.items.filter(
    (item) =>
      item.as("field") &&
      !item.noun &&
      !item.as("value") &&
      item.all("field").some(({ field }) => shape.show?.includes(field)),
  );
  const lawyer = shape.show?.includes("opposing_party")
    ? reading.items.find(
        (item) =>
          (item.is("person") && item.next?.follows("for", "of", "ka", "ke")) ||
          (item.is("person") &&
            item.prev?.all("field").some(({ field }) => field === "opposing_party") &&
            !item.follows("and")),
      )
    : undefined;
  const ofAnother = fields.find(
    (item) =>
      fields.includes(item.prev as Item) &&
      !item.startsAClause &&
      !item.follows("and", "with", "plus", "aur") &&
      !/[&/+]/.test(item.tokens[0]?.gap ?? "") &&
      (item.follows("of", "for", "ka", "ki", "ke") ||
        item.prev?.all("field").some(({ field }) => field === "opposing_party")),
  );
  const contact = shape.show?.some((name) => name === "phone" || name === "email");
  const isOfAClient = reading.items.some(({ noun }) => noun === "clients");
  const outsider =
    contact && !isOfAClient
      ? conditions.find(({ item, filter }) => isPerson(draft, item) || filter.field === "opposing_party")?.item
      : undefined;
  const opposing = reading.items.find((item) => /^oppos/.test(item.words) && item.next?.is("person"));
  return (
    lawyer ??
    ofAnother ??
    outsider ??
    opposing ??
    fields.find((item) => /^(by|over|via)$/.test(item.before.at(-1) ?? "") || (item.before.at(-1) === "on" && contact))
  );
};

/** In "hearings attended by the client", the client does something, and is no mere parent of the hearing. */
const clientAsDoer: Rule = ({ reading, subject, conditions, shape }) => {
  const doer = reading.items.find(
    (item) =>
      item.noun === "clients" &&
      item.before[0] === "by" &&
      isVerbOf(item.prev, "counsel_id", "author_id", "closed_on", "assignee_id"),
  );
  if (doer) return doer;
  const isUsed =
    subject.name === "clients" ||
    shape.groupBy === "client_id" ||
    conditions.some(({ record }) => record === "clients") ||
    shape.show?.some((name) => subject.fields[name]?.from === "clients");
  return isUsed
    ? undefined
    : reading.items.find(
        (item) =>
          item.noun === "clients" &&
          !item.isPlural &&
          !item.next?.noun &&
          !item.follows("any", "every", "each", "all") &&
          !conditions.some(
            ({ filter }) =>
              filter.field.endsWith("_id") &&
              reading.items.some((one) => one.as("name") && (one.prev === item || one.next === item)),
          ),
      );
};

/** "Is the High Court closed on Friday?" is about no record. */
const aboutTheWorld: Rule = ({ reading, base }) => {
  const isYesOrNo =
    /^(is|are|was|will|when)$/.test(reading.tokens[0]?.plain ?? "") ||
    reading.items.some(({ words }) => words === "date" || words === "day");
  const speaksOfRecords =
    reading.items.some((item) => item.as("record") || item.as("measure") || item.as("name") || item.is("me")) ||
    reading.hasWord("we") ||
    reading.hasWord("anything", "any");
  return isYesOrNo &&
    !speaksOfRecords &&
    !(base && (reading.said("pronoun", "those", "that") || !reading.items.some((item) => item.as("date"))))
    ? reading.items[0]
    : undefined;
};

export function refuseFalseFriends(draft: Draft): void {
  for (const rule of [lateness, agent, somebodyElses, clientAsDoer, aboutTheWorld]) {
    const item = rule(draft);
    if (item) draft.reading.fail(item, "not_recorded");
  }
}
