import type { Mention } from "../../contracts/context.ts";
import { withLatinDigits } from "../../language/hindi/script.ts";
import { type Lexicon, lexiconOf } from "../../language/lexicon.ts";
import { MOST_WORDS } from "../../language/tagging/tag.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { splitWords, type Word } from "../../language/words.ts";
import type { Schema } from "../../schema/schema.ts";
import type { Firm, Session } from "../session.ts";
import { entityNamed, hasAName, hasNumber } from "./entities.ts";
import { type Lookups, lookUp } from "./lookups.ts";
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

const wordsOf = (typed: string): Word[] =>
  splitWords(withLatinDigits(typed))
    .filter(({ key }) => key !== "and")
    .slice(0, MOST_WORDS);

/** The words of visible names that those of a message may be. A word that the schema knows is taken for no slip. */
export function spellingsIn({ tx, schema }: Pick<Firm, "tx" | "schema">, typed: string): Promise<Spellings> {
  const keys = wordsOf(typed).flatMap(({ key }) => (isFunctionWord(key) ? [] : key));
  return findSpellings(tx, keys, lexiconOf(schema).knows);
}

export const findMentions = async (session: Session, typed: string): Promise<Mention[]> =>
  (await findNames(session, typed)).mentions;

/**
 * The spans of a message that may name something the caller can see. It looks up the words typed, and no others.
 * `ahead` is their spellings, if those were read before the firm's own schema was known.
 */
export async function findNames(
  session: Session,
  typed: string,
  ahead?: Spellings,
): Promise<{ mentions: Mention[]; lookups: Lookups }> {
  const { practice, schema, authority } = session;
  const lexicon = lexiconOf(schema);
  const spellings: Spellings = ahead
    ? (source, key) => ahead(source, key).filter((word) => word === key || !lexicon.knows(key))
    : await spellingsIn(session, typed);
  const words = wordsOf(typed);
  const spans = words.flatMap((_, first) =>
    words.slice(first, first + LONGEST_NAME).map((_, more) => words.slice(first, first + more + 1)),
  );
  const sought = { firmId: authority.firmId, message: withLatinDigits(typed), spellings, lexicon };
  const probes = practice.probes(sought, spans).slice(0, MOST_PROBES);
  const lookups = await lookUp(
    session,
    probes.map((probe) => ({ ...probe, nameAs: maySettle(schema, probe) ? probe.entity_type : undefined })),
  );

  // The first of a span's probes that holds is kept.
  const mentions = new Map<string, Mention>();
  for (const { source, query, ...mention } of probes) {
    const key = `${mention.start} ${mention.end} ${mention.entity_type}`;
    const count = lookups(source, query)?.count;
    if (count && !mentions.has(key)) mentions.set(key, { ...mention, is_unique: count === 1 });
  }
  return { mentions: [...mentions.values()], lookups };
}

/** Whether `resolve` would look no further, should this probe find one record. */
function maySettle(schema: Schema, { entity_type, match }: Probe): boolean {
  if (!hasAName(schema, entity_type)) return false;
  return hasNumber(entityNamed(schema, entity_type)) ? match === "number" : match === "whole" || match === "part";
}
