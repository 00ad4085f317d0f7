import type { SenseOf } from "../../../language/sense.ts";
import type { Item, Reading } from "../reading.ts";
import { POSTPOSITIONS } from "./clues.ts";

const valuesOf = (item: Item, field: string): SenseOf<"value">[] =>
  item.all("value").filter((value) => value.field === field);

const isAnOpenCity = (item: Item): boolean => !item.used && valuesOf(item, "city").length > 0;

/** A city beside a client's name tells which client: "Anil Gupta of Pune". */
export function withCity(reading: Reading, item: Item, name: string): string {
  const based = basedAfter(reading, item);
  const trailing = trailingCity(based?.next ?? item.next);
  const city = trailing ?? leadingCity(item);
  if (!city) return name;
  if (trailing && !based && mayBeACourt(reading, city) && reading.fork([false, true])) {
    city.senses = valuesOf(city, "court");
    return name;
  }
  reading.remove(city);
  if (trailing && based) reading.remove(based);
  return `${name}, ${city.text}`;
}

/** The verb of "Anil Gupta based in Pune", unless that is the very thing asked. */
function basedAfter(reading: Reading, { next }: Item): Item | undefined {
  if (!next?.all("verb").some(({ field }) => field === "city")) return undefined;
  return reading.said("claim") || next.follows("is") ? undefined : next;
}

/** "… of Pune", but not "… of Pune clients". */
function trailingCity(item?: Item): Item | undefined {
  if (!item || !isAnOpenCity(item) || item.attachedNext?.noun === "clients") return undefined;
  return item.followsOnly("of", "from", "in", "the", "at") ? item : undefined;
}

/** "Pune wale Anil Gupta". */
function leadingCity(name: Item): Item | undefined {
  if (!name.prev || !isAnOpenCity(name.prev) || name.startsAClause) return undefined;
  return name.followsOnly("wala", ...POSTPOSITIONS) ? name.prev : undefined;
}

/** "Hearings of Anil Gupta in Pune" may say where they are heard. */
const mayBeACourt = (reading: Reading, city: Item): boolean =>
  city.follows("in", "at") &&
  valuesOf(city, "court").length > 0 &&
  reading.items.some(({ noun }) => noun === "matters" || noun === "hearings");
