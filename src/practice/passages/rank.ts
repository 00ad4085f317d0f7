import type { Question, Term } from "./question.ts";
import type { Way } from "./ways.ts";
import { stemsOf } from "./words.ts";

// Which passages answer a question, by BM25 over its terms, and whether any answers it at all.

export interface Passage {
  text: string;
  /** What it is part of: a document's title, or "note". */
  source: string;
  /** Passages of one `paper` whose places differ by one follow each other. */
  paper: string;
  place: number;
  /** A colleague wrote it, in the plain words that a question would use. */
  isPlain: boolean;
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
  /** Whether it holds enough to be quoted. */
  fits: boolean;
}

const BM25 = { k1: 0.5, b: 0.4, usualWords: 70 };
const BONUS = { together: 0.25, source: 0.55, shape: 0.15, further: 0.13, aside: 0.25, around: 0.2 };
/** In words: terms this near to each other are taken to be in one statement. */
const NEAR = 8;
/** A few passages say little of how rare a word is, so they are counted among this many more. */
const UNSEEN = 10;
/** The share that a passage must hold, for each kind of question. */
const ENOUGH = { sentence: 0.33, topic: 0.57, fact: 0.8, plain: 0.55, astray: 0.12 };
/** What a term counts for in a share if only a neighbour holds it, or if no list and no passage knows it. */
const PARTLY = { around: 0.3, unknown: 0.7 };
/** Among more than `few` passages, some fit by chance. Each tenfold asks a `step` more of them. */
const CROWD = { few: 30, step: 0.08, most: 0.2 };

interface Match {
  term: Term;
  worth: number;
  /** Of the surest way in which it is said. */
  sureness: number;
  places: number[];
}

/** A text's stems in order, and the places of each. */
interface Line {
  stems: string[];
  places: Map<string, number[]>;
}

function lineOf(text: string): Line {
  const stems = stemsOf(text);
  const places = new Map<string, number[]>();
  for (const [at, stem] of stems.entries()) places.set(stem, [...(places.get(stem) ?? []), at]);
  return { stems, places };
}

const placesIn = ({ stems, places }: Line, way: Way): number[] =>
  places.get(way.stems[0] ?? "")?.filter((at) => way.stems.every((stem, step) => stems[at + step] === stem)) ?? [];

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

function rarity(counts: Counts, way: Way): number {
  const holding = counts.holding(way);
  return Math.log(1 + (counts.total + UNSEEN - holding + 0.5) / (Math.max(holding, 1) + 0.5));
}

/** No word of a passage counts for two terms. */
function matchesIn(line: Line, terms: Term[], counts: Counts): Match[] {
  const length = 1 - BM25.b + (BM25.b * line.stems.length) / BM25.usualWords;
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

/** What one passage holds by itself. */
function judge<Of extends Passage>(passage: Of, terms: Term[], counts: Counts) {
  const subjects = terms.filter(({ role }) => role === "subject");
  const titled = matchesIn(lineOf(passage.source), terms, counts);
  const matches = matchesIn(lineOf(passage.text), terms, counts);
  const isTyped = (among: Match[], term: Term): boolean =>
    among.some((match) => match.term === term && match.sureness === 1);
  // "The steel supply agreement" has said which paper, and every passage of that one would hold "steel".
  const untitled = subjects.filter((term) => !isTyped(titled, term) || (!term.mayLocate && isTyped(matches, term)));
  const asked = untitled.some(({ isLight }) => !isLight) ? untitled : subjects;
  const held = matches.filter(({ term }) => asked.includes(term));
  const aside = matches.map(({ term, worth }) =>
    asked.includes(term) ? 0 : term.role === "hint" ? worth : worth * BONUS.aside,
  );
  const pointed = Math.min(2, sum(titled.map(({ term, sureness }) => sureness * (term.role === "paper" ? 1 : 0.5))));
  const worth = sum(held.map((match) => match.worth)) + sum(aside) + BONUS.together * nearness(held);
  const isMeant = titled.some(({ term }) => term.role === "paper");
  return { passage, asked, held, worth, isMeant, boost: 1 + BONUS.source * pointed };
}

/** How much a passage lacks if it lacks this term. */
function needOf(term: Term, { kind }: Question, counts: Counts): number {
  const rarities = term.ways.map((way) => rarity(counts, way));
  // A term is partly as common as the commonest way to say it: a lease has no "tenant", but "Lessee" all through.
  const rare = Math.sqrt((rarities[0] ?? 0) * Math.min(...rarities));
  const isUnknown = kind === "sentence" && !term.isListed && term.ways.every((way) => counts.holding(way) === 0);
  return term.weight * rare * (isUnknown ? PARTLY.unknown : 1);
}

/** `isAstray` if the question names a kind of paper, and the passage is from another. */
function enoughFor(kind: Question["kind"], { total }: Counts, isAstray: boolean): number {
  const crowding = Math.min(CROWD.most, CROWD.step * Math.log10(Math.max(1, total / CROWD.few)));
  return ENOUGH[kind] + (kind === "sentence" ? crowding + (isAstray ? ENOUGH.astray : 0) : 0);
}

const mostOf = (matches: Match[], term: Term, figure: (match: Match) => number): number =>
  Math.max(0, ...matches.filter((match) => match.term === term).map(figure));

/** The best first. */
export function rank<Of extends Passage>(passages: Of[], question: Question, counts: Counts): Ranked<Of>[] {
  const { terms, kind, shape } = question;
  const judged = passages.map((passage) => judge(passage, terms, counts)).filter(({ held }) => held.length > 0);
  const hasMeant = judged.some(({ isMeant }) => isMeant);
  const needs = new Map(terms.map((term) => [term, needOf(term, question, counts)]));
  const need = (term: Term): number => needs.get(term) ?? 0;
  const ranked = judged.map(({ passage, asked, held, worth, isMeant, boost }): Ranked<Of> => {
    // A clause leans on its heading and on the sentence before it, for the terms that it does not say again.
    const around = judged
      .filter((other) => other.passage.paper === passage.paper && Math.abs(other.passage.place - passage.place) === 1)
      .flatMap((other) => other.held)
      .filter((match) => !held.some(({ term }) => term === match.term));
    const borrowed = BONUS.around * sum(asked.map((term) => mostOf(around, term, (match) => match.worth)));
    const score = (worth + borrowed) * boost * (shape?.test(passage.text) ? 1 + BONUS.shape : 1);

    const weighty = held.filter(({ term }) => !term.isLight).length;
    // Two synonyms bear each other out. One alone may be another sense of its word.
    const sure = ({ sureness }: Match): number => (weighty > 1 ? Math.sqrt(sureness) : sureness);
    const holds = (term: Term): number => mostOf(held, term, sure) || PARTLY.around * mostOf(around, term, sure);
    const share = sum(asked.map((term) => need(term) * holds(term))) / sum(asked.map(need));
    const least = passage.isPlain ? ENOUGH.plain : enoughFor(kind, counts, hasMeant && !isMeant);
    return { passage, score, share, fits: share >= least && (weighty > 0 || asked.every(({ isLight }) => isLight)) };
  });
  return ranked.sort((one, other) => other.score - one.score);
}

export const MOST_QUOTED = 3;
/** A passage that scores less than this part of the best one's score is not shown beside it. */
const BESIDE = 0.3;

/** Those to quote. There are none unless one of the first few fits. */
export function toQuote<Of>(ranked: Ranked<Of>[]): Ranked<Of>[] {
  const leading = ranked.slice(0, MOST_QUOTED);
  if (!leading.some(({ fits }) => fits)) return [];
  return leading.filter(({ score }) => score >= BESIDE * (leading[0]?.score ?? 0));
}
