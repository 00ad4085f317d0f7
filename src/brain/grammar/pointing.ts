import { typedText } from "../../language/tokens.ts";
import type { Cue } from "../../language/vocabulary/cues.ts";
import { earlierQuery, idIn } from "./earlier.ts";
import { type Item, type Reading, Unreadable } from "./reading.ts";
import { recordNamed } from "./schema.ts";

/** These show that "is" and "us" are the Hindi for "this" and "that". */
const HINDI = ["ka", "ki", "ke", "mein", "hai", "kya", "pe", "par", "ko"];
const THAT = ["that", "same", "said", "usi"];
const RELATIVES = ["that", "which", "with", "where", "whose"];
const PICKS_ONE: Cue[] = ["this", "here", "oldest", "latest", "first", "largest", "smallest", "most", "top", "last"];
const DESCRIBES_ONE = ["name", "value", "date", "quantity"] as const;

/** Turns "this client", "that matter" and "here" into the record that they point at. */
export function resolvePointing(reading: Reading): void {
  for (const item of reading.open) {
    const entity = item.noun && !item.isPlural ? recordNamed(item.noun).entity : undefined;
    if (entity) resolveNoun(reading, item, entity);
  }
  const [record] = reading.context.current_context.records;
  if (record) for (const item of reading.open.filter(isHere)) point(item, record.entity_type, record.id);
}

/** "This" looks to the page first. "That" and "the" look to the last answer first. */
function resolveNoun(reading: Reading, item: Item, entity: string): void {
  const { records } = reading.context.current_context;
  const query = earlierQuery(reading.context);
  const onPage = records.find(({ entity_type }) => entity_type === entity)?.id;
  const earlier = idIn(query?.filters, `${entity}_id`);
  const pointer = item.attachedPrev?.is("this") ? item.prev : undefined;

  if (pointer || followsHindiThis(item)) {
    point(item, entity, (records.length ? onPage : earlier) || pointsAtNothing(item, pointer));
    if (pointer) reading.remove(pointer);
    return;
  }
  const isThe = followsABareThe(reading, item);
  const id = earlier ?? onPage;
  if (id && (isThe || followsThat(reading, item))) point(item, entity, id);
  else if (isThe && !query) pointsAtNothing(item);
}

function point(item: Item, entity: string, id: string): void {
  item.senses = [{ kind: "name", entity, match: "number", text: id }];
}

function pointsAtNothing(item: Item, pointer?: Item): never {
  throw new Unreadable({ reason: "no_page_record", words: [typedText([...(pointer?.tokens ?? []), ...item.tokens])] });
}

/** "Hearings here", "who leads this". */
const isHere = (item: Item): boolean => item.is("here") || (item.words === "this" && !item.attachedNext?.noun);

/** "Is matter ki hearing". */
const followsHindiThis = (item: Item): boolean => item.before.at(-1) === "is" && item.precedes(...HINDI);

/** "That matter", "us matter ki hearing". */
function followsThat(reading: Reading, item: Item): boolean {
  if (item.next?.as("name")) return false;
  const last = item.before.at(-1) ?? "";
  return THAT.includes(last) || (last === "us" && reading.hasWord(...HINDI));
}

/** "The matter", where nothing else in the message says which. */
function followsABareThe(reading: Reading, item: Item): boolean {
  if (item.before.at(-1) !== "the" || item.precedes(...RELATIVES)) return false;
  const saysWhich = (other: Item): boolean => other.is(...PICKS_ONE) || DESCRIBES_ONE.some((kind) => other.as(kind));
  return !reading.items.some((other) => other !== item && saysWhich(other));
}
