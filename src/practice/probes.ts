import { clueQueries, endingQueries } from "../broker/names/clues.ts";
import { allWords, beginning, exactNumber, prose, wholeName } from "../broker/names/lexemes.ts";
import type { Probe, Prober, Sought } from "../broker/names/mentions.ts";
import { isOptional } from "../broker/names/spellings.ts";
import type { Mention } from "../contracts/context.ts";
import type { Lexicon } from "../language/lexicon.ts";
import { isFunctionWord, isLink, isTrade } from "../language/vocabulary.ts";
import { endsOnAnInitial, type Word } from "../language/words.ts";

interface Kind {
  entity_type: string;
  source: string;
  tag: string;
}

type Lookup = [match: Mention["match"], query: string];

const KINDS: Kind[] = [
  { entity_type: "client", source: "clients", tag: "w" },
  { entity_type: "user", source: "users", tag: "w" },
  { entity_type: "matter", source: "matters", tag: "w" },
  { entity_type: "party", source: "matters", tag: "p" },
  { entity_type: "task", source: "tasks", tag: "w" },
];

const NUMBERED = [
  { entity_type: "matter", source: "matters" },
  { entity_type: "invoice", source: "invoices" },
];
const LONGEST_CLUES = 10;
/** The words of a span that are in no title, and so must be its court, its area or its kind of case. */
const MOST_STRANGERS = 2;

const boundsOf = (span: Word[]): { start: number; end: number } => ({
  start: span[0]?.start ?? 0,
  end: span.at(-1)?.end ?? 0,
});

export const probes: Prober = (sought, spans) =>
  [numberProbes, nameProbes, clueProbes].flatMap((probesOf) => spans.flatMap((span) => probesOf(sought, span)));

function numberProbes({ firmId, message }: Sought, span: Word[]): Probe[] {
  const { start, end } = boundsOf(span);
  const text = message.slice(start, end);
  const opensWithAWord = isFunctionWord(span[0]?.key ?? "") && /^\S+\s/.test(text);
  if (cutsANumber(message, start, end) || opensWithAWord || !/\d\S*$/.test(text) || text.split(/\s+/).length > 5)
    return [];
  const queries = [exactNumber(firmId, text), ...(span.length === 1 ? endingQueries(firmId, text) : [])];
  return queries.flatMap((query, isEnding) =>
    NUMBERED.map((kind) => ({ ...kind, start, end, match: isEnding ? "part" : "number", query })),
  );
}

/** "The Acme arbitration against Bolt", "arb p 285/23": words of the title or digits, with a few other clues. */
function clueProbes({ firmId, message, spellings }: Sought, span: Word[]): Probe[] {
  const keys = span.map(({ key }) => key);
  const telling = keys.filter((key) => !isLink(key));
  const [digits, others] = [true, false].map((wanted) => telling.filter((key) => /\d$/.test(key) === wanted));
  const strangers =
    others?.filter(
      (key) => key.length > 1 && !spellings("matters", key).some((word) => word === key || word === `${key}s`),
    ) ?? [];
  const { start, end } = boundsOf(span);
  const isCut = isLink(keys[0] ?? "") || isLink(keys.at(-1) ?? "") || cutsANumber(message, start, end);
  if (isCut || keys.length > LONGEST_CLUES || strangers.length > MOST_STRANGERS || strangers.length === telling.length)
    return [];
  const text = message.slice(start, end);
  const kinds = digits?.length && keys.length > 1 ? NUMBERED : NUMBERED.slice(0, 1);
  return /[;?!\n]/.test(text)
    ? []
    : clueQueries(firmId, text).flatMap((query) =>
        kinds.map((kind) => ({ ...kind, start, end, match: "clues", query })),
      );
}

const cutsANumber = (message: string, start: number, end: number): boolean =>
  (/\w[/-]$|\d[.,:]$/.test(message.slice(0, start)) && /\d/.test(message.charAt(start))) ||
  /^[/.,:-]\d/.test(message.slice(end));

/** For each kind of name, from the surest match to the least sure. */
function nameProbes(sought: Sought, span: Word[]): Probe[] {
  const keys = span.map(({ key }) => key);
  const last = keys.at(-1) ?? "";
  const endsMidway = last === "v" || (isFunctionWord(last) && last.length > 1);
  if (endsMidway || keys.every(isFunctionWord)) return [];
  return KINDS.flatMap((kind) =>
    lookups(sought, keys, kind).map(([match, query]) => ({
      ...boundsOf(span),
      entity_type: kind.entity_type,
      source: kind.source,
      match,
      query,
    })),
  );
}

function lookups({ firmId, spellings, lexicon }: Sought, keys: string[], { entity_type, source, tag }: Kind): Lookup[] {
  const telling = keys.filter((key) => !isOptional(key) && !isFunctionWord(key));
  const variants = telling.map((key) => spellings(source, key));
  const whole: Lookup = ["whole", wholeName(firmId, keys)];
  const isUnknown = telling.length === 0 || variants.some((known) => known.length === 0);
  if (isUnknown) return entity_type === "client" && mayBeSpacedOtherwise(keys, lexicon) ? [whole] : [];
  if (entity_type === "task") return [["part", prose(firmId, keys.join(" "))]];
  if (keys[0] === "v" && source === "matters") return [];

  // In "First Light Solar first hearing", the second "first" is no part of the name, though the name holds it.
  if (repeatsAnOrdinaryWord(keys, lexicon)) return entity_type === "party" ? [] : [whole];

  const exact = keys.filter((key) => key !== "v" || entity_type !== "matter").map((key) => [key]);
  const isSpeltRight = telling.every((key, index) => variants[index]?.includes(key));
  const found: Lookup[] = entity_type === "party" ? [] : [whole];
  if (isSpeltRight) found.push(["part", allWords(firmId, exact, tag)]);
  // "Sanas tasks" has lost its apostrophe.
  const owner = entity_type === "user" ? keys.at(-1)?.match(/^(.+)s$/)?.[1] : undefined;
  if (owner && variants.at(-1)?.includes(owner))
    found.push(["part", allWords(firmId, [...exact.slice(0, -1), [owner]])]);
  if (entity_type === "user" && endsOnAnInitial(keys) && !keys.some(isFunctionWord))
    found.push(["part", beginning(firmId, keys.join(" "))]);
  if (mayBeMisspelt(keys, isSpeltRight) && (entity_type === "matter" || !keys.includes("v")))
    found.push(["near", allWords(firmId, variants, tag)]);
  return found;
}

const repeatsAnOrdinaryWord = (keys: string[], { knows }: Lexicon): boolean =>
  [keys[0], keys.at(-1)].some(
    (key = "") => knows(key) && !isOptional(key) && !isTrade(key) && keys.indexOf(key) !== keys.lastIndexOf(key),
  );

/** "AcmeCorp" and "D Souza Marine" hold no word of the name, and are still all of it. */
const mayBeSpacedOtherwise = (keys: string[], { knows }: Lexicon): boolean =>
  keys.length <= 4 && !keys.some((key) => isFunctionWord(key) && key.length > 1) && !keys.every(knows);

/** Words that each exist may still be a slip together: "Orion Motor", where another client has "Motor". */
function mayBeMisspelt(keys: string[], isSpeltRight: boolean): boolean {
  if (isFunctionWord(keys[0] ?? "") || isFunctionWord(keys.at(-1) ?? "")) return false;
  return !isSpeltRight || (keys.length > 1 && !keys.some(isFunctionWord));
}
