import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";
import { headNoun } from "./nouns.ts";
import { namesRecord, openSenses } from "./spans.ts";
import { HAVING, HINDI_OF } from "./words.ts";

/** Words that tie one noun to another. */
const LINKS = [
  ...HAVING,
  ...HINDI_OF,
  ...["carry", "had", "where", "whose", "which", "that", "who", "on", "in", "are", "is"],
  ...["mein", "jinka", "jinki", "jinke", "jinme", "jinmein", "jin", "wala", "pe", "par"],
];

/** Every noun but the subject's is a parent, which adds nothing, or a related record, of which there must be one. */
export function addRelations(draft: Draft): void {
  const { reading, subject } = draft;
  const head = headNoun(reading);
  // Hearings reach tasks only through their matter, and the question must say so.
  const lacksItsMatter = subject.fields.matter_id?.from !== undefined && !namesRecord(reading, "matters");
  for (const [item, { record }] of openSenses(reading, "record")) {
    reading.use(item);
    if (isSecondSubject(draft, item, record)) reading.fail(item);
    if (!draft.isRelated(record)) continue;
    if (!isLinked(draft, item, head) || item.follows("before") || lacksItsMatter) reading.fail(item);
    draft.relation(record).noun ??= item;
  }
  for (const item of reading.open.filter((one) => one.is("unbilled", "debtor"))) {
    if (item.is("debtor")) draft.add("invoices", { field: "unpaid" }, item);
    else draft.relation("invoices").not = true;
    reading.use(item);
  }
}

/** "Matters and clients" are two questions; "matters with tasks and hearings" is one. */
function isSecondSubject(draft: Draft, item: Item, record: string): boolean {
  const previous = item.prev?.noun;
  if (!item.noun || !previous || previous === record || draft.isRelated(previous)) return false;
  return item.startsAClause || ["and", "and the"].includes(item.before.join(" "));
}

/** "Clients with hearings", "matters without tasks". */
function isLinked({ reading, base }: Draft, item: Item, head?: Item): boolean {
  if (!item.noun || !head || base || item.precedes("wala")) return true;
  const [from, to] = [Math.min(head.index, item.index), Math.max(head.index, item.index)];
  return reading.items
    .filter(({ index }) => index > from && index <= to)
    .some((one) => one.follows(...LINKS) || one.is("no", "not") || one.as("quantity"));
}
