import sql, { join } from "sql-template-tag";
import { isOptional } from "../../../broker/names/spellings.ts";
import { selectFrom } from "../../../broker/reads/conditions.ts";
import { abbreviable, BETWEEN_WORDS, initialsOf, spelledOut } from "../../../broker/reads/initials.ts";
import { sourceOf } from "../../../broker/reads/source.ts";
import type { Session } from "../../../broker/session.ts";
import { LEGAL_SUFFIXES, nameWords } from "../../../language/words.ts";

/** Two letters are the initials of too many names. */
const FEWEST_INITIALS = 3;
const MOST_SPELLINGS = 50;
/** Anything longer is a sentence, and its pattern would be too large to run. */
const LONGEST = { words: 12, letters: 100 };

/** Where a party may be named. In running text any few words may start with the right letters, so there they do not count. */
const PLACES: [record: string, field: string, isAName: boolean][] = [
  ["clients", "name", true],
  ["clients", "contact_person", true],
  ["matters", "title", true],
  ["matters", "opposing_party", true],
  ["notes", "body", false],
];

const GAP = "[ .&-]*";
/** A key holds letters, marks and digits, and anything else in it is escaped. */
const anySpacing = (key: string): string => [...key].map((one) => one.replace(/[^\p{L}\p{M}\p{N}]/u, "\\$&")).join(GAP);

/** Matches the name however it is spaced, with its last words or all of them as initials, or its initials as words. */
function patternFor(name: string, spellsOut: boolean): string {
  const words = abbreviable(name).filter(({ key }) => !LEGAL_SUFFIXES.has(key));
  const keys = words.map(({ key }) => key);
  const each = words.map(({ key, isInitials }) =>
    spellsOut && isInitials && key.length >= FEWEST_INITIALS
      ? `(?:${anySpacing(key)}|${spelledOut(key)})`
      : anySpacing(key),
  );
  const shortened = keys.flatMap((_, at) => {
    const initials = initialsOf(keys.slice(at), FEWEST_INITIALS);
    return initials ? [[...each.slice(0, at), anySpacing(initials)]] : [];
  });
  const ways = [each, ...shortened].map((parts) => parts.join(`(?:${BETWEEN_WORDS})?`));
  return `(?i)\\m(?:${ways.join("|")})\\M`;
}

/** The other ways in which visible records write a name: "Skyreach" for "Sky Reach", and the long form of "NHAI". */
export async function spellingsOf(session: Session, name: string): Promise<string[]> {
  const words = nameWords(name).filter((word) => !isOptional(word));
  const all = nameWords(name);
  if (all.length > LONGEST.words || all.join("").length > LONGEST.letters) return [];
  if (words.length === 0 && all.length < FEWEST_INITIALS) return [];
  const found = PLACES.map(([record, field, isAName]) => {
    const source = sourceOf(session, record);
    return selectFrom(
      source,
      sql`substring(${source.column(field)} from ${patternFor(name, isAName)}::text) as spelt`,
      [],
    );
  });
  const rows = await session.tx.rows<{ spelt: string }>(
    sql`select distinct spelt from (${join(found, " union all ")}) found where spelt <> '' order by 1 limit ${MOST_SPELLINGS}`,
  );
  const spellings = rows.map(({ spelt }) => nameWords(spelt).join(" "));
  return [...new Set(spellings)].filter((spelt) => spelt && spelt !== words.join(" "));
}
