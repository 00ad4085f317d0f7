import { nameWords } from "../../language/words.ts";

/** A capital V may be an initial, as in "Anil V. Shah", unless a name has plainly ended before it. */
export const VERSUS =
  /\s+(?:v\.?|[vV]s\.?|[vV]\/[sS]\.?|VS\.?|[vV]ersus|VERSUS|-[vV][sS]?-|(?<=\b(?:Ltd|LTD|LLP|Limited|LIMITED|Ors|ORS|Anr|ANR|State|STATE)\.? +)V\.?)\s+/;
const AND_OTHERS = /[\s,]+(?:&|and)\s+(?:ors|anr|others?|another)\b\.?/gi;
const MOST_OPPONENTS = 10;

/** "Rao & Sons" is one party, and "Anil Rao & Bolt Freight" may be two. In doubt, the whole and its parts are all given. */
function partiesIn(text: string): string[] {
  return text
    .replace(AND_OTHERS, "")
    .split(";")
    .flatMap((whole) => {
      const parts = whole.split(/,|\s(?:&|and)\s/i);
      return [whole, ...parts.filter((part) => parts.length > 1 && isFullName(part))];
    })
    .map((name) => name.trim())
    .filter((name) => nameWords(name).length > 0);
}

const isFullName = (name: string): boolean =>
  nameWords(name.replace(/\b(?:pvt|private|ltd|limited|llp|co)\b/gi, "")).length > 1;

const holds = (text: string, name: string): boolean =>
  ` ${nameWords(text).join(" ")} `.includes(` ${nameWords(name).join(" ")} `);
const overlap = (one: string, other: string): boolean => holds(one, other) || holds(other, one);

/** Whom a matter is against: its opposing parties or, with none, the side of its title that the client is not on. */
export function opponentsIn(opposing: string, title: string, client: string): string[] {
  const sides = title.split(VERSUS);
  const others = sides.length === 2 ? sides.filter((side) => !overlap(side.replace(AND_OTHERS, ""), client)) : [];
  return [...new Set((opposing ? [opposing] : others).flatMap(partiesIn))].slice(0, MOST_OPPONENTS);
}
