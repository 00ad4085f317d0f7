import type { Term, Way } from "./question.ts";
import { keysOf, phraseOf } from "./words.ts";

// Which passages answer a question, by BM25 over its terms, and whether any answers it at all.

export interface Passage {
  text: string;
  /** What it is part of: a document's title, or "note". */
  source: string;
}

/** How many passages were searched, and how many of them hold a way of saying a term. */
export interface Counts {
  total: number;
  holding(way: Way): number;
}

export interface Ranked<Of> {
  passage: Of;
  score: number;
  /** How much of what is asked about it holds, from 0 to 1. */
  share: number;
  /** The subjects that it holds, in any way. */
  held: Term[];
  /** Whether it holds enough to be quoted. */
  fits: boolean;
}

const BM25 = { k1: 0.9, b: 0.4, usualWords: 70 };
const BONUS = { together: 0.25, source: 0.35, shape: 0.15, further: 0.25 };
/** In words: terms this near to each other are taken to be in one statement. */
const NEAR = 8;
/** Of a question's weight: what one term must pass, and what several must reach. */
const ENOUGH = { alone: 0.5, together: 0.3 };
/** A few passages say little of how rare a word is, so they are counted among this many more. */
const UNSEEN = 10;

interface Match {
  term: Term;
  worth: number;
  /** Of the surest way in which it is said. */
  sureness: number;
  places: number[];
}

const lineOf = (text: string): string => ` ${phraseOf(keysOf(text))} `;

function placesIn(line: string, { phrase }: Way): number[] {
  const places: number[] = [];
  for (let at = line.indexOf(` ${phrase} `); at >= 0; at = line.indexOf(` ${phrase} `, at + 1))
    places.push(line.slice(0, at).split(" ").length);
  return places;
}

function rarity(counts: Counts, way: Way): number {
  const holding = counts.holding(way);
  return Math.log(1 + (counts.total + UNSEEN - holding + 0.5) / (Math.max(holding, 1) + 0.5));
}

/** No word of a passage counts for two terms, unless it is typed in both. */
function matchesIn(line: string, terms: Term[], counts: Counts): Match[] {
  const length = 1 - BM25.b + (BM25.b * line.split(" ").length) / BM25.usualWords;
  const found = terms.flatMap((term) =>
    term.ways.flatMap((way) => {
      const places = placesIn(line, way);
      if (places.length === 0) return [];
      const often = (places.length * (BM25.k1 + 1)) / (places.length + BM25.k1 * length);
      // A rare synonym of a common word tells no more than the word would.
      const rare = Math.min(rarity(counts, way), rarity(counts, term.ways[0] ?? way));
      return { term, way, places, worth: term.weight * way.weight * rare * often };
    }),
  );
  const taken = new Set<string>();
  const matches = new Map<Term, Match>();
  for (const { term, way, places, worth } of found.sort((a, b) => b.way.weight - a.way.weight || b.worth - a.worth)) {
    if (taken.has(way.phrase)) continue;
    taken.add(way.phrase);
    const match = matches.get(term);
    if (!match) matches.set(term, { term, worth, sureness: way.weight, places });
    else {
      match.worth = Math.max(match.worth, worth) + BONUS.further * Math.min(match.worth, worth);
      match.places = [...match.places, ...places];
    }
  }
  return [...matches.values()];
}

function nearness(matches: Match[]): number {
  const isNear = (one: Match, other: Match): boolean =>
    one !== other && one.places.some((place) => other.places.some((its) => Math.abs(place - its) <= NEAR));
  const partner = (one: Match): number => Math.max(0, ...matches.filter((other) => isNear(one, other)).map(({ worth }) => worth));
  return sum(matches.map((one) => Math.min(one.worth, partner(one))));
}

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** The best first. `shape` finds what an answer would hold, such as a sum of money. */
export function rank<Of extends Passage>(passages: Of[], terms: Term[], counts: Counts, shape?: RegExp): Ranked<Of>[] {
  const subjects = terms.filter(({ role }) => role === "subject");
  const need = (term: Term): number => term.weight * rarity(counts, term.ways[0] as Way);
  const ranked = passages.map((passage): Ranked<Of> => {
    const titled = matchesIn(lineOf(passage.source), terms, counts);
    const inTitle = titled.filter(({ sureness }) => sureness === 1).map(({ term }) => term);
    // "The steel supply agreement" has said which paper, and every passage of that one would hold "steel".
    const asked = subjects.every((term) => inTitle.includes(term)) ? subjects : subjects.filter((term) => !inTitle.includes(term));
    const matches = matchesIn(lineOf(passage.text), terms, counts).map((match) =>
      asked.includes(match.term) || match.term.role === "hint" ? match : { ...match, worth: match.worth * BONUS.further },
    );
    const held = matches.filter(({ term }) => asked.includes(term));
    const share = sum(held.map(({ term, sureness }) => need(term) * Math.sqrt(sureness))) / (sum(asked.map(need)) || 1);
    const pointed = Math.min(2, sum(titled.map(({ term, sureness }) => sureness * (term.role === "paper" ? 1 : 0.5))));
    const score =
      (sum(matches.map(({ worth }) => worth)) + BONUS.together * nearness(held)) *
      (1 + BONUS.source * pointed) *
      (shape?.test(passage.text) ? 1 + BONUS.shape : 1);
    const fits = held.length > 1 ? share >= ENOUGH.together : share > ENOUGH.alone;
    return { passage, score, share, held: held.map(({ term }) => term), fits };
  });
  return ranked.filter(({ held }) => held.length > 0).sort((one, other) => other.score - one.score);
}

export const MOST_QUOTED = 3;
/** A passage that scores less than this part of the best one's score is not shown beside it. */
const BESIDE = 0.5;

/** Those to quote. There are none unless one of the first few fits. */
export function toQuote<Of>(ranked: Ranked<Of>[]): Ranked<Of>[] {
  const leading = ranked.slice(0, MOST_QUOTED);
  if (!leading.some(({ fits }) => fits)) return [];
  return leading.filter(({ score }) => score >= BESIDE * (leading[0]?.score ?? 0));
}
