import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";
import { isDone, isPaid } from "./filters.ts";
import { comesRightAfter, gapBefore, hasAny, isVerbOf, namesField, namesRecord, startsWith } from "./spans.ts";
import { HINDI_OF } from "./words.ts";

// Known words can combine to ask for what the records do not hold. Each rule returns the words that do.

type Rule = (draft: Draft) => Item | undefined;

const ROLES = ["lawyer_id", "responsible_id", "counsel_id", "assignee_id"];

const isPerson = ({ conditions }: Draft, item?: Item): boolean =>
  conditions.some((one) => one.item === item && ROLES.includes(one.filter.field));

const showsContact = ({ shape }: Draft): boolean =>
  Boolean(shape.show?.some((name) => name === "phone" || name === "email"));

/** The words that name the fields to be shown. */
const shownFields = ({ reading, shape: { show = [] } }: Draft): Item[] =>
  reading.items.filter((item) => namesField(item, ...show) && !item.noun && !item.as("value"));

/** "Paid late", "completed late": the day of neither is kept. */
const lateness: Rule = (draft) => {
  const isFinished = draft.hasFilter((filter) => isPaid(filter) || (isDone(filter) && !filter.not));
  return isFinished
    ? draft.conditions.find(({ filter }) => filter.field === "overdue" && !filter.not)?.item
    : undefined;
};

/** "Sana assigned", but not "Sana is assigned" or "Sana's assigned tasks". */
const isActive = (draft: Draft, verb: Item): boolean =>
  isPerson(draft, verb.prev) &&
  !verb.follows("am", "is", "been", "are", "was", "got", "ko") &&
  !verb.prev?.follows("is", "am", "was", "to") &&
  !verb.precedes("tasks") &&
  !verb.next?.noun;

/** Who opened, closed, adjourned, billed or assigned something. */
const agent: Rule = (draft) =>
  draft.reading.items.find((item) => {
    const isEvent = isVerbOf(item, "opened_on", "closed_on", "issued_on") || item.words === "adjourned";
    const isAssigning = isVerbOf(item, "assignee_id");
    const isAuthoring = draft.subject.name === "notes" && isVerbOf(item, "author_id");
    if (!(isEvent || isAssigning) || isAuthoring) return false;
    const isAskedWho = comesRightAfter(item, "who") || (item.precedes("by") && item.after.includes("whom"));
    const isDoneBy = isPerson(draft, item.next) && item.next?.before[0] === "by";
    return isAskedWho || isDoneBy || (isAssigning && isActive(draft, item));
  });

/** "The lawyer for the other side", "the other side's lawyer". */
const otherSidesLawyer: Rule = ({ reading, shape }) => {
  const isTheirs = (item: Item) =>
    item.next?.follows("for", "of", "ka", "ke") || (namesField(item.prev, "opposing_party") && !item.follows("and"));
  return shape.show?.includes("opposing_party")
    ? reading.items.find((item) => item.is("person") && isTheirs(item))
    : undefined;
};

/** "The phone number of the court" is one thing, and "phone number and court" is two. */
const fieldOfAField: Rule = (draft) => {
  const fields = shownFields(draft);
  const isListed = (item: Item): boolean =>
    item.startsAClause || item.follows("and", "with", "plus", "aur") || /[&/+]/.test(gapBefore(item));
  const isOwned = (item: Item): boolean =>
    item.follows("of", "for", ...HINDI_OF) || namesField(item.prev, "opposing_party");
  return fields.find((item) => item.prev && fields.includes(item.prev) && !isListed(item) && isOwned(item));
};

/** "Sana's phone number": only clients have a phone and an email here. */
const outsidersContact: Rule = (draft) =>
  showsContact(draft) && !namesRecord(draft.reading, "clients")
    ? draft.conditions.find(({ item, filter }) => isPerson(draft, item) || filter.field === "opposing_party")?.item
    : undefined;

/** "Opposing counsel". */
const opposingCounsel: Rule = ({ reading }) =>
  reading.items.find(({ words, next }) => words.startsWith("oppos") && next?.is("person"));

/** "Sent by email", "on the phone": the field is a means, and not what is asked for. */
const means: Rule = (draft) =>
  shownFields(draft).find(
    (item) => comesRightAfter(item, "by", "over", "via") || (comesRightAfter(item, "on") && showsContact(draft)),
  );

/** In "hearings attended by the client", the client does something, and is no mere parent of the hearing. */
const clientAsDoer: Rule = ({ reading }) =>
  reading.items.find(
    ({ noun, before, prev }) =>
      noun === "clients" && before[0] === "by" && isVerbOf(prev, "counsel_id", "author_id", "closed_on", "assignee_id"),
  );

/** "Hearings where the client came": the query does nothing with the word. */
const idleClient: Rule = (draft) => {
  const { reading, subject, conditions, shape } = draft;
  const isUsed =
    subject.name === "clients" ||
    shape.groupBy === "client_id" ||
    conditions.some(({ record }) => record === "clients") ||
    shape.show?.some((name) => subject.fields[name]?.from === "clients");
  if (isUsed) return undefined;
  const isTheClient = (item: Item): boolean =>
    item.noun === "clients" && !item.isPlural && !item.next?.noun && !item.follows("any", "every", "each", "all");
  const labelsAName = (item: Item): boolean =>
    draft.hasFilter(({ field }) => field.endsWith("_id")) &&
    reading.items.some((one) => one.as("name") && (one.prev === item || one.next === item));
  return reading.items.find((item) => isTheClient(item) && !labelsAName(item));
};

/** "Is the High Court closed on Friday?" is about no record. */
const aboutTheWorld: Rule = ({ reading, base }) => {
  const { items } = reading;
  const asksIfOrWhen =
    startsWith(reading, "is", "are", "was", "will", "when") ||
    items.some(({ words }) => words === "date" || words === "day");
  const speaksOfRecords =
    hasAny(reading, "record", "measure", "name") ||
    items.some((item) => item.is("me")) ||
    reading.hasWord("we", "anything", "any");
  const followsOn = base && (reading.said("pronoun", "those", "that") || !hasAny(reading, "date"));
  return asksIfOrWhen && !speaksOfRecords && !followsOn ? items[0] : undefined;
};

/** "Clients with only closed matters", "where all tasks are done": a relation says "some" or "none", never "all". */
const everyRelated: Rule = ({ reading, subject, relations, conditions }) => {
  const head = reading.items.find(({ noun }) => noun === subject.name);
  const isOfARelation = (item: Item): boolean =>
    relations.some(
      ({ record, noun, having }) =>
        !having && (noun === item || conditions.some((one) => one.item === item && one.record === record)),
    );
  const isUniversal = (item: Item): boolean =>
    item.follows("only", "every", "sirf") || (item.follows("all") && !item.follows("in", "at"));
  return reading.items.find((item) => head && item.index > head.index && isOfARelation(item) && isUniversal(item));
};

/** "Which client has the next hearing?" and "whose task is the most overdue?" rank one record and ask for another. */
const ownerOfTheFirst: Rule = ({ reading, subject, shape }) =>
  reading.items.find(
    (item) =>
      (subject.name === "clients" && item.is("next", "last") && comesRightAfter(item, "the")) ||
      (shape.groupBy && item.is("most") && item.next?.words === "overdue" && !item.next.next && item.follows("is")),
  );

/** "Unbilled work" is time not yet billed. Only a matter or a client can be known to have no bill. */
const workInProgress: Rule = ({ reading }) =>
  reading.items.find((item) => item.is("unbilled") && (item.next?.words.startsWith("work") || reading.said("sum")));

const RULES = [
  workInProgress,
  everyRelated,
  ownerOfTheFirst,
  lateness,
  agent,
  otherSidesLawyer,
  fieldOfAField,
  outsidersContact,
  opposingCounsel,
  means,
  clientAsDoer,
  idleClient,
  aboutTheWorld,
];

export function refuseFalseFriends(draft: Draft): void {
  for (const rule of RULES) {
    const item = rule(draft);
    if (item) draft.reading.fail(item, "not_recorded");
  }
}
