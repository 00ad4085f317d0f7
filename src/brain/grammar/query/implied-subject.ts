import type { Query } from "../../../contracts/query.ts";
import { spokenSchema } from "../../../language/spoken.ts";
import { findField } from "../../../schema/schema.ts";
import type { Item, Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { union } from "./filters.ts";
import { canBe, describes, hasOpen, isMoney, isValueOf, recordsOf } from "./spans.ts";

/** Where one word has a sense for several record types, and nothing else tells: "how many are open". */
const LIKELIEST = union(
  ["matters", "tasks", "hearings", "invoices", "clients", "notes"],
  spokenSchema().records.map(({ name }) => name),
);
const ACTING_FOR = ["act", "acting", "acted", "represent"];
const WRITING = /^(writ|wrote|noted|author)/;

const namesOne = ({ open }: Reading, entity: string): boolean =>
  open.some((item) => item.as("name")?.entity === entity);

/** Whether all that the words speak of can be said of this record type. */
function fits(items: Item[], record: string): boolean {
  const isInherited = (field: string): boolean => findField(recordNamed(record), field)?.from !== undefined;
  return items.every(({ senses }) =>
    senses.some(
      (sense) => "record" in sense && (sense.record === record || ("field" in sense && isInherited(sense.field))),
    ),
  );
}

/** The subject of a question that has no noun. `hint` is the noun that a name absorbed. */
export function impliedSubject(reading: Reading, ledger: string, base?: Query, hint?: string): string | undefined {
  const { open } = reading;
  const implied = open.find((item) => item.as("record"))?.as("record")?.record;
  if (implied) return implied;

  const telling = open.filter((item) => recordsOf(item).length > 0 && !item.noun);
  // "When is it next on?"
  const asksWhenNext = reading.said("when") && open.some((item) => item.is("next", "last"));
  if (asksWhenNext && !telling.some((item) => canBe(item, "verb", "measure"))) return "hearings";
  if (open.some((item) => item.is("debtor"))) return "clients";
  if (base && fits(telling, base.record)) return base.record;
  if (open.some((item) => item.is("contact"))) return "clients";
  // "How many are open?"
  if (telling.length > 0 && telling.every((item) => describes(item, "matters")) && reading.said("count"))
    return "matters";
  if (namesOne(reading, "invoice")) return "invoices";
  return telling.length === 0 ? fromNames(reading, hint) : fromTellingWords(reading, telling, ledger);
}

function fromNames(reading: Reading, hint?: string): string | undefined {
  const isOfAMatter = namesOne(reading, "matter");
  // "Acme's number".
  if (reading.open.some((item) => item.is("number")) && !isOfAMatter) return "clients";
  // "Do we act for Acme?"
  if (reading.hasWord(...ACTING_FOR) && reading.open.length === 1) return "clients";
  // "Who is on MR-2024-0010?"
  return hint ?? (isOfAMatter && reading.said("who", "where", "when", "person") ? "matters" : undefined);
}

/** Values, fields, verbs and sums each belong to some record types, and so tell which is meant. */
function fromTellingWords(reading: Reading, telling: Item[], ledger: string): string | undefined {
  const possible = LIKELIEST.filter(
    (record) => fits(telling, record) && telling.some((item) => recordsOf(item).includes(record)),
  );
  // "Make", "add" and "put" are said of much besides notes.
  if (possible[0] === "notes" && !telling.some(({ words }) => WRITING.test(words))) return undefined;
  if (telling.every((item) => recordsOf(item).includes("clients") && !isValueOf(item, "practice_area")))
    return whoseDetails(reading);
  if (possible.includes(ledger) && speaksOfASum(reading)) return ledger;
  if (possible.includes("tasks") && possible.includes("invoices")) return dueOrPending(reading, telling, possible);
  return isCauseList(reading, telling) ? "hearings" : possible[0];
}

/** "Which city?" needs someone to be asked of. */
function whoseDetails(reading: Reading): string | undefined {
  if (namesOne(reading, "matter")) return "matters";
  return reading.open.some((item) => item.as("name") || isValueOf(item, "kind")) ? "clients" : undefined;
}

/** "What is due?" is money, but "what is due for me?" is work. */
function speaksOfASum(reading: Reading): boolean {
  const measure = reading.open.find((item) => item.as("measure") && !item.as("verb"));
  return measure !== undefined && !(describes(measure, "tasks") && reading.said("me"));
}

/** "Anything in the High Court tomorrow?" */
function isCauseList(reading: Reading, telling: Item[]): boolean {
  const narrowsIt = (item: Item) => (item.as("value") || item.words.startsWith("court")) && !isValueOf(item, "status");
  return telling.every(narrowsIt) && hasOpen(reading, "date") && fits(telling, "hearings");
}

/** "What is overdue?" may be asked of tasks or of bills. */
function dueOrPending(reading: Reading, telling: Item[], possible: string[]): string {
  const named = reading.open.flatMap((item) => item.all("name").map(({ entity }) => entity));
  const mayBeMatters = possible.includes("matters");
  if (reading.open.some(isMoney) || reading.hasWord("from", "kitna")) return "invoices";
  if (mayBeMatters && telling.every(({ words }) => words !== "pending")) return "matters";
  if (reading.said("me") || (named.includes("user") && !named.includes("client"))) return "tasks";
  if (mayBeMatters && (named.includes("client") || telling.length > 1)) return "matters";
  return reading.context.granted_permissions.includes("billing:read") ? reading.fork(["tasks", "invoices"]) : "tasks";
}
