import { allWords, exactNumber, prose, wholeName } from "../broker/names/lexemes.ts";
import type { Probe, Prober } from "../broker/names/mentions.ts";
import { isOptional, type Spellings } from "../broker/names/spellings.ts";
import type { Mention } from "../contracts/context.ts";
import { isFunctionWord, isTrade, isVocabulary } from "../language/lexicon.ts";
import type { Word } from "../language/words.ts";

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

const boundsOf = (span: Word[]): { start: number; end: number } => ({
  start: span[0]?.start ?? 0,
  end: span.at(-1)?.end ?? 0,
});

export const probes: Prober = (firmId, message, spans, spellings) => [
  ...spans.flatMap((span) => numberProbes(firmId, message, span)),
  ...spans.flatMap((span) => nameProbes(firmId, span, spellings)),
];

function numberProbes(firmId: number, message: string, span: Word[]): Probe[] {
  const { start, end } = boundsOf(span);
  const text = message.slice(start, end);
  const cutsANumber = /\w[/-]$/.test(message.slice(0, start)) || /^[/-]\d/.test(message.slice(end));
  const opensWithAWord = isFunctionWord(span[0]?.key ?? "") && /^\S+\s/.test(text);
  if (cutsANumber || opensWithAWord || !/\d\S*$/.test(text) || text.split(/\s+/).length > 5) return [];
  const probe = { start, end, match: "number", query: exactNumber(firmId, text) } as const;
  return [
    { ...probe, entity_type: "matter", source: "matters" },
    { ...probe, entity_type: "invoice", source: "invoices" },
  ];
}

/** For each kind of name, from the surest match to the least sure. */
function nameProbes(firmId: number, span: Word[], spellings: Spellings): Probe[] {
  const keys = span.map(({ key }) => key);
  const last = keys.at(-1) ?? "";
  const endsMidway = last === "v" || (isFunctionWord(last) && last.length > 1);
  if (endsMidway || keys.every(isFunctionWord)) return [];
  return KINDS.flatMap((kind) =>
    lookups(firmId, keys, kind, spellings).map(([match, query]) => ({
      ...boundsOf(span),
      entity_type: kind.entity_type,
      source: kind.source,
      match,
      query,
    })),
  );
}

function lookups(firmId: number, keys: string[], { entity_type, source, tag }: Kind, spellings: Spellings): Lookup[] {
  const telling = keys.filter((key) => !isOptional(key) && !isFunctionWord(key));
  const variants = telling.map((key) => spellings(source, key));
  const whole: Lookup = ["whole", wholeName(firmId, keys)];
  const isUnknown = telling.length === 0 || variants.some((known) => known.length === 0);
  if (isUnknown) return entity_type === "client" && mayBeSpacedOtherwise(keys) ? [whole] : [];
  if (entity_type === "task") return [["part", prose(firmId, keys.join(" "))]];
  if (keys[0] === "v" && source === "matters") return [];

  // In "First Light Solar first hearing", the second "first" is no part of the name, though the name holds it.
  if (repeatsAnOrdinaryWord(keys)) return entity_type === "party" ? [] : [whole];

  const exact = keys.filter((key) => key !== "v" || entity_type !== "matter").map((key) => [key]);
  const isSpeltRight = telling.every((key, index) => variants[index]?.includes(key));
  const found: Lookup[] = entity_type === "party" ? [] : [whole];
  if (isSpeltRight) found.push(["part", allWords(firmId, exact, tag)]);
  // "Sanas tasks" has lost its apostrophe.
  const owner = entity_type === "user" ? keys.at(-1)?.match(/^(.+)s$/)?.[1] : undefined;
  if (owner && variants.at(-1)?.includes(owner))
    found.push(["part", allWords(firmId, [...exact.slice(0, -1), [owner]])]);
  if (mayBeMisspelt(keys, isSpeltRight) && (entity_type === "matter" || !keys.includes("v")))
    found.push(["near", allWords(firmId, variants, tag)]);
  return found;
}

const repeatsAnOrdinaryWord = (keys: string[]): boolean =>
  [keys[0], keys.at(-1)].some(
    (key = "") => isVocabulary(key) && !isOptional(key) && !isTrade(key) && keys.indexOf(key) !== keys.lastIndexOf(key),
  );

/** "AcmeCorp" and "D Souza Marine" hold no word of the name, and are still all of it. */
const mayBeSpacedOtherwise = (keys: string[]): boolean =>
  keys.length <= 4 && !keys.some((key) => isFunctionWord(key) && key.length > 1) && !keys.every(isVocabulary);

/** Words that each exist may still be a slip together: "Orion Motor", where another client has "Motor". */
function mayBeMisspelt(keys: string[], isSpeltRight: boolean): boolean {
  if (isFunctionWord(keys[0] ?? "") || isFunctionWord(keys.at(-1) ?? "")) return false;
  return !isSpeltRight || (keys.length > 1 && !keys.some(isFunctionWord));
}
