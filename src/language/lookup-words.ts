import { phrasesOf } from "./lexicon.ts";
import type { Token } from "./tokens.ts";
import { CONFLICT, SEARCH } from "./vocabulary/lookups.ts";

/** How a lookup is asked for. */
export interface Lookup {
  /** One of these phrases must be said. */
  cues: string[];
  /** Every word that is part of the asking, and not of what is sought. */
  frame: Set<string>;
}

const lookup = ({ cues, frame }: { cues: string; frame: string }): Lookup => ({
  cues: phrasesOf(cues),
  frame: new Set(phrasesOf(`${cues}, ${frame}`).flatMap((phrase) => phrase.split(" "))),
});

export const CONFLICTS = lookup(CONFLICT);
export const SEARCHES = lookup(SEARCH);

export const isInFrame = ({ key, plain }: Token, { frame }: Lookup): boolean => frame.has(key) || frame.has(plain);
