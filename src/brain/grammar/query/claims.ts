import { findField } from "../../../schema/schema.ts";
import type { Item, Reading } from "../reading.ts";
import { shownAs } from "./asking.ts";
import { nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { bareNumber, comesRightAfter, hasAny, hasNounBefore, startsWith } from "./spans.ts";
import { RANKS } from "./words.ts";

const OPENS_YES_OR_NO = ["is", "are", "do", "does", "did", "has", "have", "was", "were", "so"];
const STATING_VERBS = ["is", "be", "was", "has"];

function claim(reading: Reading, item: Item): void {
  reading.claimed.push(item.text);
  reading.remove(item);
}

/** The "no" of "Acme has 7 matters, no?". */
const isQuestionTag = (item: Item): boolean =>
  item.words === "no" && item.startsAClause && (!item.next || item.next.startsAClause || item.after.length > 0);

/** "The 7 open matters" recalls how many there are; "the 7 oldest" picks some. */
const isRecalledCount = ({ reading, subject }: Draft, item: Item): boolean =>
  Boolean(bareNumber(item)) &&
  comesRightAfter(item, "the", "all", "our") &&
  nounAhead(item)?.noun === subject.name &&
  !reading.items.some((one) => one.is(...RANKS));

const leadsToSubject = ({ reading, subject }: Draft, item: Item): boolean =>
  reading.items.find((one) => one.index > item.index && one.as("record"))?.as("record")?.record === subject.name;

/** "Does Acme have 7 matters?" */
function isClaimedCount(draft: Draft, item: Item): boolean {
  if (item.as("quantity")?.unit !== "plain" || item.prev?.is("next", "last", "top", "first")) return false;
  return leadsToSubject(draft, item) || Boolean(bareNumber(item) && !item.next?.noun);
}

/** "Does Acme owe 5 lakh?" */
function isClaimedSum({ reading, subject }: Draft, item: Item, isClaim: boolean): boolean {
  const quantity = item.as("quantity");
  if (quantity?.unit !== "money" || !subject.measures) return false;
  const hasOneSum = reading.items.some((one) => one.as("measure") || one.as("name")?.entity === "invoice");
  const listsBills = reading.items.some((one) => one.noun === "invoices" && one.isPlural);
  return (hasOneSum && !listsBills) || Boolean(isClaim && quantity.exact && !item.follows("of", "for"));
}

/** "Acme has no open matters, right?" */
const isClaimedNone = (draft: Draft, item: Item): boolean =>
  item.is("no", "not") &&
  (leadsToSubject(draft, item) || item.next?.as("measure")?.record === draft.subject.name) &&
  !hasNounBefore(draft.reading, item);

/** "Is Acme's next hearing on Monday?" */
const isOfOneHearing = ({ reading, subject }: Draft): boolean =>
  subject.name === "hearings" &&
  reading.open.some((item) => item.is("next", "last", "first")) &&
  (hasAny(reading, "name") || reading.items.some((item) => item.is("me")));

/** In "Acme has 7 matters, right?", the 7 is what the asker believes, and no condition. */
export function takeClaims(draft: Draft): void {
  const { reading } = draft;
  const tags = reading.open.filter(isQuestionTag);
  for (const tag of tags) claim(reading, tag);
  const isClaim = reading.take("claim") || tags.length > 0 || reading.loose.some((item) => item.is("claim"));
  for (const item of reading.open.filter((one) => isRecalledCount(draft, one))) claim(reading, item);
  if (!isClaim && !startsWith(reading, ...OPENS_YES_OR_NO)) return;

  const mayClaimADate = isOfOneHearing(draft);
  for (const item of reading.open) {
    const isCount = isClaimedCount(draft, item);
    const isSum = isClaimedSum(draft, item, isClaim);
    if (isCount) draft.shape.measure = "count";
    if (isSum) draft.isSummed = true;
    if (isCount || isSum || (isClaim && isClaimedNone(draft, item)) || (mayClaimADate && item.as("date")))
      claim(reading, item);
  }
  if (!isClaim) return;
  // "There must be two or three", "it is about 5 lakh".
  if (reading.claimed.length > 1) reading.take("or");
  reading.use(...reading.open.filter((item) => item.is("about") && !item.next?.as("text")));
}

function isOfOneRecord(draft: Draft): boolean {
  const named = draft.find(draft.subject.name, draft.idField)?.filter;
  return named?.values?.length === 1 && !named.not;
}

/** "Is the next hearing in MR-2024-0010 for arguments?" */
function checksNextHearing(draft: Draft): boolean {
  const { reading, subject, shape } = draft;
  const isCheck = reading.said("claim") || startsWith(reading, "is", "was");
  return subject.name === "hearings" && shape.limit === 1 && Boolean(isCheck && draft.find("matters", "matter_id"));
}

/** "It is finished and can be closed" asks nothing. */
const isAStatement = (reading: Reading): boolean =>
  !reading.context.message.includes("?") &&
  !reading.said("claim", "which", "when", "who", "where", "list", "show") &&
  !reading.hasWord("whether", "if", "kya") &&
  reading.tokens.slice(1).some(({ plain }) => STATING_VERBS.includes(plain));

/** In "Acme against Zuari", the parties help to name the record. */
const helpsToName = (reading: Reading, field: string): boolean =>
  ["client_id", "opposing_party"].includes(field) && !reading.said("claim") && !startsWith(reading, "is");

/** Asked of one record, a condition is a question about that field: "is MR-2024-0010 closed?". */
export function turnConditionsIntoFields(draft: Draft): void {
  const { subject, shape, reading } = draft;
  const isNext = checksNextHearing(draft);
  if (!isNext && !isOfOneRecord(draft)) return;
  if (shape.groupBy || (shape.measure === "count" && reading.said("count"))) return;

  const identifying = isNext ? [draft.idField, "matter_id", "date"] : [draft.idField];
  for (const { record, filter, item } of [...draft.conditions]) {
    const field = draft.ownName(record, filter.field);
    if (!field || identifying.includes(filter.field)) continue;
    if (isAStatement(reading)) reading.fail(item);
    if (helpsToName(reading, field)) continue;
    const canBeShown = field === "lawyer_id" || !findField(subject, field)?.filterOnly;
    draft.show(...(canBeShown ? shownAs(field) : []));
    draft.drop(...draft.conditions.filter((one) => one.item === item));
    reading.claimed.push(item.text);
  }
}
