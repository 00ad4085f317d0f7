import { isTrade } from "../../../language/lexicon.ts";
import { looksLikeABusiness } from "../../../language/tagging/names.ts";
import { isSureName } from "../../../language/tags.ts";
import type { Item, Reading } from "../reading.ts";
import {
  isACaseTitle,
  isFollowedByOwes,
  isHindiAgainst,
  isOwner,
  isSetApart,
  type Name,
  pointsAtAPerson,
  saysAgainst,
} from "./clues.ts";
import { standsAsAName } from "./standing.ts";

/** A name in its sentence, and the likeliest sense of it as each kind of record. */
interface Choice extends Partial<Record<"client" | "user" | "matter" | "party" | "task" | "invoice", Name>> {
  reading: Reading;
  item: Item;
  /** The record type that the question is about. */
  subject?: string;
  /** Every sense that its place allows, the doubtful ones too. */
  possible: [Name, ...Name[]];
}

type Rule = (choice: Choice) => Name | undefined;

/** The first rule that gives a name decides. */
const RULES: Rule[] = [
  opponent,
  colleague,
  taskTitle,
  clientOrColleague,
  unknownColleague,
  anyClient,
  invoiceNumber,
  definiteMatter,
  outsider,
];

/** Which kind of record a name means. Where its place does not tell, the reading forks. */
export function chooseName(reading: Reading, item: Item, subject?: string): Name {
  const choice = choiceFor(reading, item, subject);
  for (const rule of RULES) {
    const name = rule(choice);
    if (name) return name;
  }
  return reading.fail(item);
}

function choiceFor(reading: Reading, item: Item, subject?: string): Choice {
  const speaksOfTasks = reading.items.some(({ noun }) => noun === "tasks");
  const [first, ...others] = item
    .all("name")
    .filter((name) => (name.entity !== "task" || speaksOfTasks) && standsAsAName(reading, item, name));
  const possible: Choice["possible"] = [first ?? reading.fail(item), ...others];
  const likely = possible.some(isSureName) ? possible.filter(isSureName) : possible;
  const [client, user, matter, party, task, invoice] = ["client", "user", "matter", "party", "task", "invoice"].map(
    (kind) => likely.find(({ entity }) => entity === kind),
  );
  return { reading, item, subject, possible, client, user, matter, party, task, invoice };
}

const hasPlural = ({ items }: Reading, record: string): boolean =>
  items.some(({ noun, isPlural }) => noun === record && isPlural);

/** "Matters against Zenith". It uses up the "against", even where that turns out to be a mere link. */
function opponent(choice: Choice): Name | undefined {
  const { reading, item, possible, client, matter, party } = choice;
  const against = againstBeside(item);
  if (!against) return undefined;
  if (isMereLink(against, choice)) {
    if (!reading.said("who")) reading.use(against);
    return undefined;
  }
  // "The opposite party in Acme v Zenith" asks for the field.
  const namesTheMatter = matter?.match === "number" || item.follows("in", "of", "for") || isACaseTitle(item);
  if (against.as("field") && namesTheMatter) return undefined;

  reading.use(against);
  const isNearAParty = possible.some(({ entity, match }) => entity === "party" && match === "near");
  const isMisspelt = isNearAParty && !client && (!party || party.match === "near");
  return { ...possible[0], entity: isMisspelt ? "matter" : "party" };
}

/** "Against Zenith", "Zenith ke khilaf", "Zenith as the opposite party"; not the "v" between two names. */
function againstBeside(item: Item): Item | undefined {
  const { prev, next } = item;
  if (prev && !prev.used && saysAgainst(prev) && !(prev.words === "v" && prev.prev?.as("name"))) return prev;
  if (!next || next.used || !saysAgainst(next) || next.next?.as("name")) return undefined;
  const looksBack = next.as("field") ? !item.follows("of", "for", "in") : isHindiAgainst(next);
  return looksBack ? next : undefined;
}

/** An accountant's "outstanding against Acme" is about Acme's own bills. */
function isMereLink(against: Item, { item, subject, client, matter, party, invoice }: Choice): boolean {
  if (!against.words.endsWith("against")) return false;
  if (subject === "invoices") return Boolean(client || invoice) || matter?.match === "number";
  if (!matter || client) return false;
  return matter.match === "number" || !party || isACaseTitle(item);
}

/** "Assigned to Sana", "Mehta sir", or a name that only a colleague has. */
function colleague({ reading, item, client, user }: Choice): Name | undefined {
  if (!user || (client?.match === "whole" && user.match !== "whole")) return undefined;
  const isKnown = user.match !== "unknown";
  if (!isPersonal(reading, item)) return isKnown && !client ? user : undefined;
  return isKnown || item.follows("to", "by") || item.next?.as("verb") ? user : undefined;
}

/** A title or a verb says that it is a person. In "who leads Acme" and "the lead for Acme", it is not. */
function isPersonal(reading: Reading, item: Item): boolean {
  if (item.precedes("sir", "madam", "maam", "mam", "ji") || item.follows("adv")) return true;
  if (pointsAtAPerson(item.next)) return true;
  return pointsAtAPerson(item.prev) && !item.follows("for", "in", "of") && !reading.said("who", "we");
}

/** "The rejoinder task". */
function taskTitle({ item, client, matter, task }: Choice): Name | undefined {
  if (task?.match !== "part" || client?.match === "whole") return undefined;
  const noun = item.next?.noun;
  if (matter && noun === "matters") return undefined;
  return noun === "tasks" || !client ? task : undefined;
}

/** "Mehta's matters", where both a client and a colleague are called Mehta. */
function clientOrColleague({ reading, item, subject, client, user }: Choice): Name | undefined {
  if (!client || !user || client.match === "unknown") return undefined;
  if ((client.match === "whole") !== (user.match === "whole")) return client.match === "whole" ? client : user;
  if (subject === "invoices" || subject === "clients" || subject === undefined) return client;
  return isOwner(item) && (subject === "tasks" || subject === "notes") ? user : reading.fork([client, user]);
}

/** "Bhavesh's tasks", where nobody is called Bhavesh. */
function unknownColleague({ item, subject, client, user }: Choice): Name | undefined {
  if (client?.match !== "unknown" || subject === "invoices" || subject === "matters") return undefined;
  const looksLikeAPerson = item.tokens.length <= 2 && !looksLikeABusiness(item.tokens);
  return looksLikeAPerson && isOwner(item) ? user : undefined;
}

/** "Acme's bills". */
function anyClient({ client }: Choice): Name | undefined {
  return client;
}

/** "Is invoice AB/26/14 paid?" In "invoices for AB/26/14", an unknown number is a matter's. */
function invoiceNumber({ reading, subject, matter, invoice }: Choice): Name | undefined {
  if (!matter) return invoice;
  return matter.match === "unknown" && subject === "invoices" && !hasPlural(reading, "invoices") ? invoice : undefined;
}

/** A matter's number or whole title, or whatever has the look of one: "Acme v Zenith". */
function definiteMatter({ reading, item, matter }: Choice): Name | undefined {
  if (isACaseTitle(item)) return matter ?? reading.fail(item);
  return matter?.match === "part" || matter?.match === "near" ? undefined : matter;
}

/** Words that only a matter's title or opposing party holds: "the Zenith hearing", "Zenith matters". */
function outsider(choice: Choice): Name | undefined {
  const { reading, matter, party } = choice;
  if (!matter || !isDistinct(choice)) return undefined;
  if (isAskedAsAClient(choice)) return { ...matter, entity: "client" };
  return hasPlural(reading, "matters") && matter.match !== "near" ? party : matter;
}

/** One word of a title may be any word: "bank matters". */
function isDistinct({ item, party }: Choice): boolean {
  if (item.tokens.every(({ key }) => isTrade(key))) return false;
  if (item.tokens.length > 1) return true;
  return party !== undefined && !isTrade(item.words) && (isSetApart(item) || party.match === "part");
}

/** "What Zenith owes" and "invoices for Zenith" take an opponent for a client. */
function isAskedAsAClient({ reading, item, subject, party }: Choice): boolean {
  if (subject === "clients" || isFollowedByOwes(item)) return true;
  if (!party || (subject !== "matters" && subject !== "invoices")) return false;
  return item.follows("for", "from") && reading.items.some(({ noun, isPlural }) => noun && isPlural);
}
