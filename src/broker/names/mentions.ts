import sql from "sql-template-tag";
import type { Mention } from "../../contracts/context.ts";
import { isFunctionWord, isVocabulary } from "../../language/lexicon.ts";
import { splitWords, type Word } from "../../language/words.ts";
import type { Session } from "../session.ts";
import { allWords, exactNumber, prose, wholeName } from "./lexemes.ts";
import { findSpellings, isOptional, type Spellings } from "./spellings.ts";

const MOST_WORDS = 80;
const LONGEST_NAME = 14;
const MOST_PROBES = 600;

interface Probe extends Mention {
  source: string;
  query: string;
}

const NAMED = [
  { entity_type: "client", source: "clients", tag: "w" },
  { entity_type: "user", source: "users", tag: "w" },
  { entity_type: "matter", source: "matters", tag: "w" },
  { entity_type: "party", source: "matters", tag: "p" },
  { entity_type: "task", source: "tasks", tag: "w" },
];

/** The spans of a message that may name something the caller can see. It looks up the words typed, and no others. */
export async function findMentions({ tx, authority: { firmId } }: Session, message: string): Promise<Mention[]> {
  const words = splitWords(message)
    .filter(({ key }) => key !== "and")
    .slice(0, MOST_WORDS);
  const spellings = await findSpellings(
    tx,
    words.map(({ key }) => key).filter((key) => !isFunctionWord(key)),
  );
  const spans = words.flatMap((_, first) =>
    words.slice(first, first + LONGEST_NAME).map((_, more) => words.slice(first, first + more + 1)),
  );
  const probes = [
    ...spans.flatMap((span) => numberProbes(firmId, message, span)),
    ...spans.flatMap((span) => nameProbes(firmId, span, spellings)),
  ].slice(0, MOST_PROBES);
  if (probes.length === 0) return [];

  const found = await tx.rows<{ probe: number }>(sql`select probe from search_ids(
    ${probes.map(({ source }) => source)}::text[], ${probes.map(({ query }) => query)}::text[]::tsquery[], 1) order by probe`);
  // A span's probes go from the surest match to the least sure, and the first that holds is kept.
  const mentions = new Map<string, Mention>();
  for (const { start, end, entity_type, match } of found.flatMap(({ probe }) => probes[probe - 1] ?? [])) {
    const key = `${start} ${end} ${entity_type}`;
    if (!mentions.has(key)) mentions.set(key, { start, end, entity_type, match });
  }
  return [...mentions.values()];
}

const boundsOf = (span: Word[]): { start: number; end: number } => ({
  start: span[0]?.start ?? 0,
  end: span.at(-1)?.end ?? 0,
});

function numberProbes(firmId: number, message: string, span: Word[]): Probe[] {
  const { start, end } = boundsOf(span);
  const text = message.slice(start, end);
  const cutsANumber = /\w[/-]$/.test(message.slice(0, start)) || /^[/-]\d/.test(message.slice(end));
  if (
    cutsANumber ||
    !/\d\S*$/.test(text) ||
    text.split(/\s+/).length > 5 ||
    (span.length > 1 && isFunctionWord(span[0]?.key ?? "") && /^\S+\s/.test(text))
  )
    return [];
  const probe = { start, end, match: "number", query: exactNumber(firmId, text) } as const;
  return [
    { ...probe, entity_type: "matter", source: "matters" },
    { ...probe, entity_type: "invoice", source: "invoices" },
  ];
}

function nameProbes(firmId: number, span: Word[], spellings: Spellings): Probe[] {
  const keys = span.map(({ key }) => key);
  const telling = keys.filter((key) => !isOptional(key) && !isFunctionWord(key));
  const [first = "", last = ""] = [keys[0], keys.at(-1)];
  if (keys.every(isFunctionWord) || (isFunctionWord(last) && keys.length > 1 && last.length > 1) || last === "v")
    return [];

  return NAMED.flatMap(({ entity_type, source, tag }) => {
    const probe = (match: Mention["match"], query: string): Probe => ({
      ...boundsOf(span),
      entity_type,
      source,
      match,
      query,
    });
    const whole = probe("whole", wholeName(firmId, keys));
    const variants = telling.map((key) => spellings(source, key));
    if (telling.length === 0 || variants.some((known) => known.length === 0)) {
      const mayBeRunTogether =
        entity_type === "client" &&
        keys.length <= 4 &&
        !keys.some((key) => isFunctionWord(key) && key.length > 1) &&
        !keys.every(isVocabulary);
      return mayBeRunTogether ? [whole] : [];
    }
    if (entity_type === "task") return [probe("part", prose(firmId, keys.join(" ")))];
    if (first === "v" && source === "matters") return [];

    const exact = keys.filter((key) => key !== "v" || entity_type !== "matter").map((key) => [key]);
    const isSpelt = telling.every((key, index) => variants[index]?.includes(key));
    const mayBeNear = !keys.some(isFunctionWord) || !isSpelt;
    const isOwner = entity_type === "user" && last.endsWith("s") && variants.at(-1)?.includes(last.slice(0, -1));
    return [
      ...(entity_type === "party" ? [] : [whole]),
      ...(isSpelt ? [probe("part", allWords(firmId, exact, tag))] : []),
      ...(isOwner ? [probe("part", allWords(firmId, [...exact.slice(0, -1), [last.slice(0, -1)]]))] : []),
      ...(mayBeNear &&
      !isFunctionWord(first) &&
      !isFunctionWord(last) &&
      (entity_type === "matter" || !keys.includes("v")) &&
      (!isSpelt || telling.length < keys.length || keys.length > 1)
        ? [probe("near", allWords(firmId, variants, tag))]
        : []),
    ];
  });
}
