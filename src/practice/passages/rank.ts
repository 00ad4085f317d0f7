import type { Term, Way } from "./question.ts";
import { keysOf, phraseOf } from "./words.ts";

// Which passages answer a question, by BM25 over its terms, and whether any answers it at all.

export interface Passage {
  text: string;
  /** What it is part of: a document's title, or "note". */
  source: string;
  /** Passages of one `paper` whose places differ by one follow each other. */
  paper: string;
  place: number;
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
const BONUS = { together: 0.25, source: 0.35, shape: 0.15, further: 0.25, aside: 0.25, around: 0.2 };
/** In words: terms this near to each other are taken to be in one statement. */
const NEAR = 8;
/** Of a question's weight: what one term must pass, and what several must reach. */
const ENOUGH = { alone: 0.5, together: 0.3, around: 0.3, doubt: 0.25 };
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
  const partner = (one: Match): number =>
    Math.max(0, ...matches.filter((other) => isNear(one, other)).map(({ worth }) => worth));
  return sum(matches.map((one) => Math.min(one.worth, partner(one))));
}

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** What one passage holds by itself. */
function judge<Of extends Passage>(passage: Of, terms: Term[], counts: Counts) {
  const subjects = terms.filter(({ role }) => role === "subject");
  const titled = matchesIn(lineOf(passage.source), terms, counts);
  // "The steel supply agreement" has said which paper, and every passage of that one would hold "steel".
  const untitled = subjects.filter((term) => !titled.some((match) => match.term === term && match.sureness === 1));
  const asked = untitled.length ? untitled : subjects;
  const matches = matchesIn(lineOf(passage.text), terms, counts);
  const held = matches.filter(({ term }) => asked.includes(term));
  const aside = matches.map(({ term, worth }) =>
    asked.includes(term) ? 0 : term.role === "hint" ? worth : worth * BONUS.aside,
  );
  const pointed = Math.min(2, sum(titled.map(({ term, sureness }) => sureness * (term.role === "paper" ? 1 : 0.5))));
  const worth = sum(held.map((match) => match.worth)) + sum(aside) + BONUS.together * nearness(held);
  return { passage, asked, held, worth, boost: 1 + BONUS.source * pointed };
}

/** The best first. `shape` finds what an answer would hold, such as a sum of money. */
export function rank<Of extends Passage>(passages: Of[], terms: Term[], counts: Counts, shape?: RegExp): Ranked<Of>[] {
  const judged = passages.map((passage) => judge(passage, terms, counts)).filter(({ held }) => held.length > 0);
  const need = (term: Term): number => term.weight * rarity(counts, term.ways[0] as Way);
  const ranked = judged.map(({ passage, asked, held, worth, boost }): Ranked<Of> => {
    // A clause leans on its heading and on the sentence before it, for the terms that it does not say again.
    const around = judged
      .filter((other) => other.passage.paper === passage.paper && Math.abs(other.passage.place - passage.place) === 1)
      .flatMap((other) => other.held)
      .filter((match) => !held.some(({ term }) => term === match.term));
    const mostOf = (matches: Match[], term: Term, figure: (match: Match) => number): number =>
      Math.max(0, ...matches.filter((match) => match.term === term).map(figure));
    const sure = ({ sureness }: Match): number => sureness ** ENOUGH.doubt;
    const share =
      sum(asked.map((term) => need(term) * (mostOf(held, term, sure) || ENOUGH.around * mostOf(around, term, sure)))) /
      sum(asked.map(need));
    const borrowed = BONUS.around * sum(asked.map((term) => mostOf(around, term, (match) => match.worth)));
    const score = (worth + borrowed) * boost * (shape?.test(passage.text) ? 1 + BONUS.shape : 1);
    const fits = held.length > 1 ? share >= ENOUGH.together : share > ENOUGH.alone;
    return { passage, score, share, held: held.map(({ term }) => term), fits };
  });
  return ranked.sort((one, other) => other.score - one.score);
}

export const MOST_QUOTED = 3;
/** A passage that scores less than this part of the best one's score is not shown beside it. */
const BESIDE = 0.4;

/** Those to quote. There are none unless one of the first few fits. */
export function toQuote<Of>(ranked: Ranked<Of>[]): Ranked<Of>[] {
  const leading = ranked.slice(0, MOST_QUOTED);
  if (!leading.some(({ fits }) => fits)) return [];
  return leading.filter(({ score }) => score >= BESIDE * (leading[0]?.score ?? 0));
}
