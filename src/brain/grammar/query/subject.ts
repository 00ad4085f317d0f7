import type { Query } from "../../../contracts/query.ts";
import { findField, RECORDS, recordNamed } from "../../../records/registry.ts";
import type { Item, Reading } from "../reading.ts";
import { ledgerOf } from "./ledger.ts";

/** Where one word has a sense for several record types, and nothing else tells: "how many are open". */
const LIKELIEST = [
  ...new Set(["matters", "tasks", "hearings", "invoices", "clients", "notes", ...RECORDS.map(({ name }) => name)]),
];

const recordsOf = (item: Item): string[] => item.senses.flatMap((sense) => ("record" in sense ? [sense.record] : []));

/** "What did we bill" has no noun, and "the files we work on" has one. */
export function settleVerbs(reading: Reading): void {
  // "Companies with no unpaid bill": the kind of client stands for the noun.
  const [first] = reading.open;
  if (
    first?.isPlural &&
    first.all("value").some(({ field }) => field === "kind") &&
    !reading.items.some(({ noun }) => noun === "clients") &&
    !first.next?.isAttached &&
    !first.follows("for", "of", "from")
  )
    reading.addNoun(first, "clients");
  // "All we have done for Acme" is its matters, and no finished task.
  const done = reading.open.find(
    (item) => item.words === "done" && item.follows("we") && !reading.items.some(({ noun }) => noun === "tasks"),
  );
  if (done) done.senses = [{ kind: "record", record: "matters", implied: true }];
  // A clerk's "parties" are clients, but a matter's are its title.
  const isOfAMatter = reading.open.some((item) =>
    item.all("name").some(({ entity, match }) => entity === "matter" && match === "number"),
  );
  for (const item of reading.open.filter((one) => one.noun && one.as("field"))) {
    item.senses = item.senses.filter(({ kind }) => kind !== (isOfAMatter && item.isPlural ? "record" : "field"));
  }
  for (const item of reading.open.filter((one) => one.noun && (one.as("measure") || one.as("verb")))) {
    const isVerb = item.as("verb")
      ? item.words !== "work" || Boolean(item.prev?.is("me") || item.follows("we"))
      : !item.isPlural &&
        (["we", "to"].includes(item.before.at(-1) ?? "") ||
          (item.follows("did") && item.follows("firm")) ||
          Boolean(item.isAttached && item.prev?.follows("did")));
    item.senses = item.senses.filter(({ kind }) => (kind === "record") !== isVerb);
  }
}

export const asksForASum = (reading: Reading): boolean =>
  reading.items.some((item) => item.is("sum") && !/^(kitna|money|paisa|paise)$/.test(item.words)) ||
  (Boolean(reading.said("sum", "total")) &&
    reading.items.some((item) => item.as("measure") && !(item.next?.isAttached && item.next.noun && item.as("value"))));

/** The noun that the question is about. */
export function headNoun(reading: Reading): Item | undefined {
  const all = reading.open.filter(({ noun }) => noun);
  // "For our Pune clients, what hearings…" opens with a phrase that only narrows.
  const isFronted =
    /^(for|of|in|among|on|across|from)$/.test(reading.tokens[0]?.plain ?? "") &&
    all.length > 1 &&
    reading.tokens.some(
      (token) =>
        token.gap.includes(",") &&
        token.start > (all[0]?.tokens[0]?.start ?? 0) &&
        token.start <= (all[1]?.tokens[0]?.start ?? 0),
    );
  const nouns = isFronted ? all.slice(1) : all;
  const asker =
    reading.said("count") ??
    reading.loose.find(
      (item) =>
        item.is("which") &&
        item.words !== "what" &&
        !(nouns[0] && nouns[0].index < item.index && nouns[0].after.includes("which")),
    );
  const isTrailing = asker && !nouns.some(({ index }) => index > asker.index);
  let head = (asker && !isTrailing && nouns.find(({ index }) => index > asker.index)) || nouns[0];
  // In "tax matter hearings" and "matters ki hearings", the last noun is the head.
  const owned = nouns.findLast(
    (item) => head && item.index > head.index && /^(ke|ki|ka)$/.test(item.before.at(-1) ?? ""),
  );
  if (
    owned &&
    !reading.hasWord("kitne", "kis", "kin", "kaun", "jinka", "jinki", "jinke", "jin", "nahi") &&
    !owned.precedes("wala")
  )
    return owned;
  const isHindi = head?.next?.before.length === 1 && head.next.follows("ke", "ki", "ka");
  for (
    let next = head?.next;
    head && next && (next.isAttached || isHindi) && !next.is("no", "not", "except");
    next = next.next
  ) {
    const isModifier = head.noun === "matters" || head.noun === "clients";
    if (
      next.noun &&
      !next.used &&
      isModifier &&
      (!head.isPlural || isHindi || /['’]$/.test(head.text)) &&
      !(asker && !isTrailing && reading.hasWord("kitne", "kis", "kin"))
    )
      head = next;
    else if (!next.as("value")) break;
  }
  return head;
}

/** Whether all that the words speak of can be said of this record type. */
function fits(items: Item[], record: string): boolean {
  const type = recordNamed(record);
  const has = (item: Item): boolean =>
    item.senses.some(
      (sense) =>
        "record" in sense &&
        (sense.record === record || ("field" in sense && findField(type, sense.field)?.from !== undefined)),
    );
  return items.every(has);
}

/** The record type that is counted or listed. Undefined when the words imply none: "and for Orion?". */
export function chooseSubject(reading: Reading, base?: Query, hint?: string): string | undefined {
  const head = headNoun(reading);
  // After a question about bills, "only Nagpur clients" is still about bills.
  const isOfAParent =
    base && head && Object.values(recordNamed(base.record).fields).some(({ from }) => from === head.noun);
  const narrows =
    reading.open.some((item) => item.as("value") || item.is("me")) &&
    reading.open.filter(({ noun }) => noun).length === 1;
  if (isOfAParent && narrows && !reading.said("count", "list", "which", "who", "pronoun")) return base.record;
  const ledger = ledgerOf(reading).record;
  const measure = reading.open.find((item) => item.as("measure") && !item.as("verb") && (!item.as("value") || !head));
  const summed = reading.open.find((item) => item.as("measure"));
  const isSumFirst =
    summed &&
    head &&
    summed.index < head.index &&
    (!summed.next?.isAttached || summed.next.used || summed.next.words === "against") &&
    summed.words !== "due";
  const isOwnersSum =
    measure &&
    head?.next === measure &&
    ["matters", "clients"].includes(head.noun ?? "") &&
    !reading.said("which", "count", "list", "who") &&
    !measure.next?.as("quantity") &&
    !measure.follows("with", "have", "has", "having", "who", "that", "wala", "not", "been") &&
    !/^(ow|billed|invoiced)/.test(measure.words) &&
    !measure.precedes("wala");
  const amount = reading.open.find((item) => item.all("field").some(({ field }) => field === "amount"));
  const isOwed = reading.open.some((item) => item.all("value").some(({ record }) => record === "invoices"));
  if (
    measure &&
    head &&
    head.index < measure.index &&
    /^(ki|ka)$/.test(measure.before.at(-1) ?? "") &&
    !reading.hasWord("jin", "jinka", "jinki", "kin", "kis", "nahi") &&
    !head.prev?.is("count")
  )
    return ledger;
  // "What remains unpaid on closed matters" asks about their bills.
  const isOnlyOfBills = (item: Item): boolean =>
    item.as("value") !== undefined && recordsOf(item).every((record) => record === "invoices");
  const state = reading.open.find((item) => head && item.index < head.index && isOnlyOfBills(item));
  if (state?.precedes("on", "in", "from", "for", "under") && head?.noun !== "invoices") return "invoices";
  if (amount && isOwed && head && amount.index < head.index) return "invoices";
  const isDescribed =
    head &&
    head.noun !== ledger &&
    !reading.items.some((item) => item.index < head.index && (item.is("sum") || item.as("measure"))) &&
    (head.precedes("whose", "with", "who", "where", "that", "which", "having", "have", "has") ||
      reading.loose.some((item) => item.index < head.index && (item.is("list") || item.words === "which")) ||
      head.prev?.is("count") ||
      reading.open.some((item) => item.as("quantity")));
  const isNoted =
    reading.open.some((item) => item.all("verb").every(({ record }) => record === "notes") && item.as("verb")) &&
    reading.hasWord("what") &&
    !reading.hasWord("which") &&
    head?.noun === "matters" &&
    head.follows("on", "in");
  if (isNoted) return "notes";
  if (isDescribed) return head.noun;
  const owes = head && reading.hasWord("what") && head.follows("do", "does") && summed;
  if (
    (asksForASum(reading) && (summed || !head || reading.open.some((item) => recordsOf(item).includes(ledger)))) ||
    isSumFirst ||
    isOwnersSum ||
    owes
  )
    return ledger;
  if (head) return head.noun;

  const implied = reading.open.find((item) => item.as("record"))?.as("record")?.record;
  const telling = reading.open.filter((item) => recordsOf(item).length > 0 && !item.noun);
  if (implied) return implied;
  // "When is it next on?"
  if (
    reading.said("when") &&
    reading.open.some((item) => item.is("next", "last")) &&
    !telling.some((item) => item.as("verb") || item.as("measure"))
  )
    return "hearings";
  if (reading.open.some((item) => item.is("debtor"))) return "clients";
  if (base && fits(telling, base.record)) return base.record;
  if (reading.open.some((item) => item.is("contact"))) return "clients";
  const isStatus =
    telling.length > 0 && telling.every((item) => item.all("value").some(({ record }) => record === "matters"));
  if (isStatus && reading.said("count")) return "matters";
  const named = (entity: string): boolean => reading.open.some((item) => item.as("name")?.entity === entity);
  if (named("invoice")) return "invoices";
  if (telling.length === 0 && reading.open.some((item) => item.is("number")) && !named("matter")) return "clients";
  if (telling.length === 0 && reading.hasWord("act", "acting", "acted", "represent") && reading.open.length === 1)
    return "clients";
  if (telling.length === 0)
    return hint ?? (named("matter") && reading.said("who", "where", "when", "person") ? "matters" : undefined);

  const possible = LIKELIEST.filter(
    (record) => fits(telling, record) && telling.some((item) => recordsOf(item).includes(record)),
  );
  // "Make", "add" and "put" are said of much besides notes.
  if (possible[0] === "notes" && !telling.some(({ words }) => /^(writ|wrote|noted|author)/.test(words)))
    return undefined;
  const isOnlyAboutClients = telling.every(
    (item) => recordsOf(item).includes("clients") && item.all("value").every(({ field }) => field !== "practice_area"),
  );
  if (isOnlyAboutClients && !named("matter"))
    return reading.open.some((item) => item.as("name") || item.all("value").some(({ field }) => field === "kind"))
      ? "clients"
      : undefined;
  if (isOnlyAboutClients) return "matters";
  if (
    measure &&
    possible.includes(ledger) &&
    (!measure.all("value").some(({ record }) => record === "tasks") || !reading.said("me"))
  )
    return ledger;
  if (possible.includes("tasks") && possible.includes("invoices")) return dueOrPending(reading, telling, possible);
  if (
    telling.every(
      (item) =>
        (item.as("value") || item.words.startsWith("court")) &&
        !item.all("value").some(({ field }) => field === "status"),
    ) &&
    reading.open.some((item) => item.as("date")) &&
    fits(telling, "hearings")
  )
    return "hearings";
  return possible[0];
}

/** "What is overdue?" may be asked of tasks or of bills. */
function dueOrPending(reading: Reading, telling: Item[], possible: string[]): string {
  const names = reading.open.flatMap((item) => item.all("name").map(({ entity }) => entity));
  const isPersonal = Boolean(reading.said("me")) || (names.includes("user") && !names.includes("client"));
  if (reading.open.some((item) => item.as("quantity")?.unit === "money") || reading.hasWord("from", "kitna"))
    return "invoices";
  if (possible.includes("matters") && telling.every(({ words }) => words !== "pending")) return "matters";
  if (isPersonal) return "tasks";
  if (possible.includes("matters") && (names.includes("client") || telling.length > 1)) return "matters";
  return reading.context.granted_permissions.includes("billing:read") ? reading.fork(["tasks", "invoices"]) : "tasks";
}
