import type { Context } from "../../contracts/context.ts";
import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { earlierIntent, earlierQuery, idIn } from "./earlier.ts";
import { takeOneRecord } from "./names.ts";
import type { Item, Reading } from "./reading.ts";

/** These say nothing more, once a catch-up has been asked for. */
const PADDING = ["going on", "look", "looking", "brief", "current"];

const isPadding = (item: Item): boolean => item.is("me", "about", "latest") || PADDING.includes(item.words);
const isStatus = (item: Item): boolean => item.all("field").some(({ field }) => field === "status");

/** "Catch me up on Acme", "status of Acme", "who is Acme", or just "Acme". */
export function readCatchUp(reading: Reading): ToolIntent {
  const cue = reading.open.find((item) => item.is("catchUp"));
  const status = reading.open.find(isStatus);
  const isAgain = earlierIntent(reading.context)?.name === "catch_up";
  // After a query, a name alone changes that query.
  const mayBeBare = isAgain || status || !earlierQuery(reading.context);
  const isAsked = cue || asksWhoAClientIs(reading) || (mayBeBare && !asksSomethingElse(reading));
  if (!isAsked || (status && meansTheField(reading, status, cue))) reading.fail();

  const isPartOfAsking = (item: Item): boolean =>
    item.is("catchUp") || (cue !== undefined && isPadding(item)) || (isAgain && item.is("instead"));
  reading.use(status, ...reading.open.filter(isPartOfAsking));
  if (cue && reading.open.length === 0)
    return toolIntent("catch_up", unnamedRecord(reading) ?? reading.fail(cue, "no_page_record"));
  if (!cue && !status && reading.open.some(({ noun }) => noun)) reading.fail();

  // "Where do we stand on Acme's matters" is about Acme.
  const matters = reading.open.find((item) => item.noun === "matters" && item.isPlural);
  if (matters) reading.remove(matters);
  const params = takeOneRecord(reading);
  reading.finish();
  return toolIntent("catch_up", params);
}

function asksWhoAClientIs(reading: Reading): boolean {
  const [name, other] = reading.open;
  return Boolean(reading.said("who") && !other && name?.mayName("client"));
}

/** "Only Acme", "where is Acme", "do we have Acme". */
const asksSomethingElse = (reading: Reading): boolean =>
  Boolean(reading.said("only", "who", "where", "list", "total", "which")) ||
  reading.hasWord("have", "has", "do", "find", "anything", "everything", "look");

/** The status of a matter is one of its fields. That of a client is a whole catch-up. */
function meansTheField({ open }: Reading, status: Item, cue?: Item): boolean {
  if (status.follows("by", "per") || open.some(({ noun, isPlural }) => noun && isPlural)) return true;
  return !cue && !open.some((item) => item.mayName("client"));
}

/** "Catch me up" is about the record on the page; "catch me up on that" is about the last answer's. */
function unnamedRecord(reading: Reading): Record<string, string> | undefined {
  const earlier = earlierRecord(reading.context);
  if (earlier && reading.said("pronoun", "that")) return earlier;
  const [onPage] = reading.context.current_context.records;
  return onPage ? { [`${onPage.entity_type}_id`]: onPage.id } : earlier;
}

function earlierRecord(context: Context): Record<string, string> | undefined {
  const filters = earlierQuery(context)?.filters;
  for (const field of ["matter_id", "client_id"]) {
    const id = idIn(filters, field);
    if (id) return { [field]: id };
  }
  return undefined;
}
