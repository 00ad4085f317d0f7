import type { Item, Reading } from "../reading.ts";
import { canBe, comesRightAfter, dropSenses, isValueOf, namesRecord, startsWith } from "./spans.ts";
import { HINDI_OF } from "./words.ts";

const PREPOSITIONS = ["for", "of", "in", "among", "on", "across", "from"];
const HINDI_QUESTIONS = ["kitne", "kis", "kin"];
const HINDI_CLAUSES = [...HINDI_QUESTIONS, "kaun", "jinka", "jinki", "jinke", "jin", "nahi"];

/** The records that others hang on, and whose noun can therefore describe another: "client invoices". */
export const isParentNoun = ({ noun }: Item): boolean => noun === "matters" || noun === "clients";

/** Decides which words are nouns. */
export function settleNouns(reading: Reading): void {
  supplyClients(reading);
  readDoneAsMatters(reading);
  settleNounOrField(reading);
  settleNounOrVerb(reading);
}

/** "Companies with no unpaid bill": the kind of client stands for the noun. */
function supplyClients(reading: Reading): void {
  const [first] = reading.open;
  if (!first?.isPlural || !isValueOf(first, "kind") || namesRecord(reading, "clients")) return;
  if (!first.next?.isAttached && !first.follows("for", "of", "from")) reading.addNoun(first, "clients");
}

/** "All we have done for Acme" is its matters, and no finished task. */
function readDoneAsMatters(reading: Reading): void {
  const done = reading.open.find((item) => item.words === "done" && item.follows("we"));
  if (done && !namesRecord(reading, "tasks")) done.senses = [{ kind: "record", record: "matters", implied: true }];
}

/** A clerk's "parties" are clients, but a matter's are its title. */
function settleNounOrField({ open }: Reading): void {
  const isOfAMatter = open.some((item) =>
    item.all("name").some(({ entity, match }) => entity === "matter" && match === "number"),
  );
  for (const item of open.filter((one) => one.noun && one.as("field")))
    dropSenses(item, isOfAMatter && item.isPlural ? "record" : "field");
}

/** "What did we bill" has no noun, and "the files we work on" has one. */
function settleNounOrVerb({ open }: Reading): void {
  for (const item of open.filter((one) => one.noun && canBe(one, "measure", "verb"))) {
    if (isUsedAsAVerb(item)) dropSenses(item, "record");
    else item.senses = item.all("record");
  }
}

function isUsedAsAVerb(item: Item): boolean {
  if (item.as("verb")) return item.words !== "work" || item.prev?.is("me") || item.follows("we");
  if (item.isPlural) return false;
  // "We bill", "did the firm bill", "did Sana bill".
  return (
    comesRightAfter(item, "we", "to") ||
    (item.follows("did") && item.follows("firm")) ||
    Boolean(item.isAttached && item.prev?.follows("did"))
  );
}

/** The noun that the question is about. */
export function headNoun(reading: Reading): Item | undefined {
  const all = reading.open.filter(({ noun }) => noun);
  const nouns = isFronted(reading, all) ? all.slice(1) : all;
  const asked = askedNoun(reading, nouns);
  const head = asked ?? nouns[0];
  if (!head) return undefined;
  const isFixed = asked && reading.hasWord(...HINDI_QUESTIONS);
  return ownedNoun(reading, nouns, head) ?? (isFixed ? head : endOfCompound(head));
}

/** "For our Pune clients, what hearings…" opens with a phrase that only narrows. */
function isFronted(reading: Reading, [first, second]: Item[]): boolean {
  if (!first || !second || !startsWith(reading, ...PREPOSITIONS)) return false;
  const startOf = ({ tokens }: Item): number => tokens[0]?.start ?? 0;
  return reading.tokens.some(
    ({ gap, start }) => gap.includes(",") && start > startOf(first) && start <= startOf(second),
  );
}

/** The noun after "how many" or "which". In "matters which…", the word asks nothing. */
function askedNoun(reading: Reading, nouns: Item[]): Item | undefined {
  const [first] = nouns;
  const isRelative = ({ index }: Item) => first && first.index < index && first.after.includes("which");
  const asker =
    reading.said("count") ??
    reading.loose.find((item) => item.is("which") && item.words !== "what" && !isRelative(item));
  return asker && nouns.find(({ index }) => index > asker.index);
}

/** "Matters ki hearings" is about hearings. */
function ownedNoun(reading: Reading, nouns: Item[], owner: Item): Item | undefined {
  const owned = nouns.findLast((item) => item.index > owner.index && comesRightAfter(item, ...HINDI_OF));
  return reading.hasWord(...HINDI_CLAUSES) || owned?.precedes("wala") ? undefined : owned;
}

/** In "tax matter hearings" and "clients' open matters", the last noun is the head. */
function endOfCompound(first: Item): Item {
  const isHindi = first.next?.before.length === 1 && first.next.follows(...HINDI_OF);
  const canModify = (noun: Item): boolean =>
    isParentNoun(noun) && (!noun.isPlural || isHindi || /['’]$/.test(noun.text));
  let head = first;
  for (
    let next = first.next;
    next && (next.isAttached || isHindi) && !next.is("no", "not", "except");
    next = next.next
  ) {
    if (next.noun && !next.used && canModify(head)) head = next;
    else if (!next.as("value")) break;
  }
  return head;
}
