import { sensesOf } from "../../language/lexicon.ts";
import type { Tag } from "../../language/sense.ts";
import type { VocabularyTag } from "../../language/tagging/vocabulary.ts";

/** Bounds the work, however many ways there are to cut up a message. */
const MOST_TILINGS = 24;

export interface Tiling {
  cost: number;
  tags: Tag[];
}

const expand = (tag: VocabularyTag): Tag[] => tag.parts?.map((part) => ({ ...tag, senses: sensesOf(part) })) ?? [tag];

/** The cheapest ways to cover every token with tags that do not overlap. */
export function tilings(length: number, tags: VocabularyTag[]): Tiling[] {
  const best: Tiling[][] = Array.from({ length: length + 1 }, (_, at) =>
    at === length ? [{ cost: 0, tags: [] }] : [],
  );
  for (const tag of tags.toSorted((a, b) => b.from - a.from)) {
    const longer = (best[tag.to] ?? []).map((rest) => ({
      cost: rest.cost + tag.cost,
      tags: [...expand(tag), ...rest.tags],
    }));
    best[tag.from] = [...(best[tag.from] ?? []), ...longer].sort((a, b) => a.cost - b.cost).slice(0, MOST_TILINGS);
  }
  return best[0] ?? [];
}
