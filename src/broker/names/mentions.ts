import sql from "sql-template-tag";
import type { Mention } from "../../contracts/context.ts";
import { withLatinDigits } from "../../language/hindi/script.ts";
import { type Lexicon, lexiconOf } from "../../language/lexicon.ts";
import { MOST_WORDS } from "../../language/tagging/tag.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { splitWords, type Word } from "../../language/words.ts";
import type { Session } from "../session.ts";
import { findSpellings, type Spellings } from "./spellings.ts";

/** A lookup that, if it finds a visible record, makes its span a mention. */
export interface Probe extends Mention {
  source: string;
  query: string;
}

/** The lookups for these spans of a message. Those of one span go from the surest match to the least sure. */
export type Prober = (sought: Sought, spans: Word[][]) => Probe[];

export interface Sought {
  firmId: number;
  message: string;
  spellings: Spellings;
  lexicon: Lexicon;
}

const LONGEST_NAME = 14;
const MOST_PROBES = 600;

/** The spans of a message that may name something the caller can see. It looks up the words typed, and no others. */
export async function findMentions(
  { tx, practice, schema, authority: { firmId } }: Session,
  typed: string,
): Promise<Mention[]> {
  const message = withLatinDigits(typed);
  const words = splitWords(message)
    .filter(({ key }) => key !== "and")
    .slice(0, MOST_WORDS);
  const lexicon = lexiconOf(schema);
  const keys = words.map(({ key }) => key).filter((key) => !isFunctionWord(key));
  const spellings = await findSpellings(tx, keys, lexicon.knows);
  const spans = words.flatMap((_, first) =>
    words.slice(first, first + LONGEST_NAME).map((_, more) => words.slice(first, first + more + 1)),
  );
  const probes = practice.probes({ firmId, message, spellings, lexicon }, spans).slice(0, MOST_PROBES);
  if (probes.length === 0) return [];

  const found = await tx.rows<{
    probe: number;
    is_unique: boolean;
  }>(sql`select probe, count(*) = 1 as is_unique from search_ids(
    ${probes.map(({ source }) => source)}::text[], ${probes.map(({ query }) => query)}::text[]::tsquery[], 2)
    group by probe order by probe`);
  // The first of a span's probes that holds is kept.
  const mentions = new Map<string, Mention>();
  for (const { probe, is_unique } of found) {
    const { source: _source, query: _query, ...mention } = probes[probe - 1] as Probe;
    const key = `${mention.start} ${mention.end} ${mention.entity_type}`;
    if (!mentions.has(key)) mentions.set(key, { ...mention, is_unique });
  }
  return [...mentions.values()];
}
