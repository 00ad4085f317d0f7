import type { Accounting } from "../../contracts/context.ts";
import { isAside, placeOf, splitClauses } from "../../language/clauses.ts";
import { isIdle, isUnrecorded } from "../../language/lexicon.ts";
import type { Sense, Tag } from "../../language/sense.ts";
import { hasCue, hasKind, isCue, lengthOf } from "../../language/tags.ts";
import { hasWord, plainText, type Token, typedText } from "../../language/tokens.ts";
import type { Cue } from "../../language/vocabulary/cues.ts";

export interface Cut {
  tokens: Token[];
  accounting: Accounting;
}

export type Tagger = (tokens: Token[]) => Tag[];

interface Tagged {
  tokens: Token[];
  tags: Tag[];
}

const POINTS_AT_A_DATE =
  /\b(then|(that|those|the same) (period|time|day|week|dates?|month|window|stretch)|the period)\b/;
const POINTS_AT_A_NAME = /\b(them|they|their|he|him|his|she|her|it|its|that (matter|case|client|file))\b/;
const POINTS_AT_A_PLACE = /\bthere\b(?! (is|are))/;
const POINTS_AT_A_CLAIM = ["those", "these", "them", "that", "such"];
const ASKS = ["how", "what", "which", "who", "when", "list"];
const ABOUT_DAYS = ["hearing", "hearings", "listed", "due", "court", "board"];
const TOPIC_KINDS: Sense["kind"][] = ["record", "measure", "field", "verb"];
const TOPIC_CUES: Cue[] = ["catchUp", "agenda", "contact", "number", "orientPage", "orientAtlas", "go", "next"];
const PROPER_NOUNS = /^\p{Lu}\p{Ll}+( \p{Lu}\S+)+$/u;
const LONGEST_BARE_CLAIM = 5;

/**
 * The question without its clauses of purpose or circumstance. What it points back at in them ("there", "in that
 * period", "their") is put in the pointer's place. Undefined when there is no aside, or one may hold a condition.
 */
export function cutAsides(all: Token[], tag: Tagger): Cut | undefined {
  const clauses = splitClauses(all);
  const asides = clauses.filter((clause, index) => isAside(clause, placeOf(clauses, index)));
  const tokens = without(clauses, asides, tag, true);
  return tokens && { tokens, accounting: { set_aside: asides.map(typedText) } };
}

/** The question without a clause that only says what the asker believes: "…, I think there is one on Monday". */
export function cutClaims(all: Token[], tag: Tagger): Cut | undefined {
  const clauses = splitClauses(all);
  const cueIn = (clause: Token[]): Tag | undefined =>
    tag(clause).findLast((one) => hasCue(one, "claim") && !hasKind(one, "filler"));
  // "…, I think" makes a claim of the clause before it.
  const isOnlyACue = (clause?: Token[]): boolean =>
    clause !== undefined && clause.length <= LONGEST_BARE_CLAIM && cueIn(clause)?.to === clause.length;
  const asksSomething = (clause: Token[]): boolean =>
    hasWord(clause, ASKS) || clause.some(({ key }) => isUnrecorded(key));
  const claims = clauses.filter(
    (clause, index) => (cueIn(clause) || isOnlyACue(clauses[index + 1])) && !asksSomething(clause),
  );
  const tokens = without(clauses, claims, tag, false);
  // "How many of those?" needs the claim's own words.
  if (!tokens || hasWord(tokens, POINTS_AT_A_CLAIM)) return undefined;
  return { tokens, accounting: { claimed: claims.map(typedText) } };
}

/** The other clauses, with what they borrow from the asides. Undefined when they cannot stand alone. */
function without(clauses: Token[][], asides: Token[][], tag: Tagger, mayHoldTheDate: boolean): Token[] | undefined {
  let tokens = clauses.filter((clause) => !asides.includes(clause)).flat();
  if (asides.length === 0 || tokens.length === 0) return undefined;
  const own = tag(tokens);
  if (!says(own, () => true)) return undefined;

  for (const clause of asides) {
    const aside = { tokens: clause, tags: tag(clause) };
    if (leansOn(own, aside.tags)) return undefined;
    const name = own.some(isName) ? undefined : longest(aside, isName);
    const place = longest(aside, isPlace);
    const date = own.some(isDate) ? undefined : longest(aside, isDate);
    const needsTheDate = mayHoldTheDate && hasWord(tokens, ABOUT_DAYS) && !hasWord(tokens, ["next", "last"]);

    if (name) tokens = replaced(tokens, POINTS_AT_A_NAME, name) ?? [...tokens, ...withGap(", ", name)];
    if (place) tokens = replaced(tokens, POINTS_AT_A_PLACE, place) ?? tokens;
    const dated = date && replaced(tokens, POINTS_AT_A_DATE, date);
    if (date && !dated && needsTheDate) return undefined;
    tokens = dated ?? tokens;
  }
  return tokens;
}

/** "Our tax practice is under review. How many are open?" leans on the aside for its topic, or for a condition. */
function leansOn(own: Tag[], aside: Tag[]): boolean {
  if (!hasTopic(own) && says(aside, ({ kind }) => kind === "value" || kind === "record")) return true;
  return says(aside, isArea) && !says(own, isArea) && !aside.some(isName) && !own.some(isName);
}

/** Whether a span that cannot be idle talk has such a sense. */
const says = (tags: Tag[], passes: (sense: Sense) => boolean): boolean =>
  tags.some(({ senses }) => senses.some(passes) && !senses.some(isIdle));

/** A tag with no senses is an abbreviation, such as "ndoh", and those are all topics. */
const hasTopic = (tags: Tag[]): boolean =>
  says(tags, (sense) => TOPIC_KINDS.includes(sense.kind) || isCue(sense, ...TOPIC_CUES)) ||
  tags.some(({ senses }) => senses.length === 0);

const isArea = (sense: Sense): boolean => sense.kind === "value" && sense.field === "practice_area" && !sense.partial;
const isDate = (tag: Tag): boolean => hasKind(tag, "date");
const isPlace = ({ senses }: Tag): boolean =>
  senses.some((sense) => sense.kind === "value" && (sense.field === "city" || sense.field === "court"));

/** A client, matter or party that is named beyond doubt: "Acme", "Acme v Zenith", "CS/12/2026", "Unheard Of Traders". */
const isName = ({ senses, cost }: Tag): boolean =>
  senses.some((sense) => {
    if (sense.kind === "name" && sense.entity === "party") return PROPER_NOUNS.test(sense.text);
    if (sense.kind !== "name" || !["client", "matter"].includes(sense.entity)) return false;
    if (sense.match === "unknown") return cost < 1.6 || PROPER_NOUNS.test(sense.text);
    if (sense.match === "near" || cost >= 1.15) return false;
    return sense.entity === "client" || sense.match !== "part" || /\svs?\.?\s/.test(sense.text);
  });

/** The words of the longest such span. */
function longest({ tokens, tags }: Tagged, passes: (tag: Tag) => boolean): Token[] | undefined {
  const [found] = tags.filter(passes).sort((a, b) => lengthOf(b) - lengthOf(a));
  return found && tokens.slice(found.from, found.to);
}

const withGap = (gap: string, tokens: Token[]): Token[] =>
  tokens.map((token, index) => (index ? token : { ...token, gap }));

/** The tokens, with the lent ones in the pointer's place. Undefined when they hold no pointer. */
function replaced(tokens: Token[], pointer: RegExp, lent: Token[]): Token[] | undefined {
  const line = plainText(tokens);
  const match = pointer.exec(line);
  if (!match) return undefined;
  const at = line.slice(0, match.index).split(" ").length - 1;
  return tokens.toSpliced(at, match[0].split(" ").length, ...withGap(" ", lent));
}
