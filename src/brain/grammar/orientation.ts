import type { Plan } from "../../contracts/turn.ts";
import { isFunctionWord, isIdle, phrasesOf, sensesOf } from "../../language/lexicon.ts";
import { hasWord, plainWords, type Token } from "../../language/tokens.ts";
import { ORIENTATION } from "../../language/vocabulary/lookups.ts";
import type { Item, Reading } from "./reading.ts";

/** "Hi there", "ok thanks", "thank you so very much". */
const AROUND_MANNERS = ["ok", "okay", "atlas", "there", "so", "very"];
const ORIENTING = new Set(
  phrasesOf([ORIENTATION.frame, ...ORIENTATION.page, ...ORIENTATION.atlas].join()).flatMap((phrase) =>
    phrase.split(" "),
  ),
);

const isManners = (item: Item): boolean =>
  item.is("greeting", "thanks", "honorific") || AROUND_MANNERS.includes(item.words);

/** "… for me here", "… about this matters page". */
const isPadding = (item: Item): boolean =>
  item.is("orientAtlas", "here", "page", "about", "me", "this") || Boolean(item.noun && item.next?.is("page"));

function takeTopic(reading: Reading): "page" | "atlas" | undefined {
  if (reading.take("orientPage")) return "page";
  return reading.take("orientAtlas") ? "atlas" : undefined;
}

/** About the page, about Atlas, or just good manners. */
export function readOrientation(reading: Reading): Plan {
  const topic = takeTopic(reading);
  if (topic) reading.use(...reading.open.filter(isPadding));
  reading.finish();
  if (topic) return { action: "orient", topic };
  if (!reading.loose.every(isManners) || !reading.said("greeting", "thanks")) reading.fail();
  return { action: "orient", topic: reading.said("thanks") ? "thanks" : "atlas" };
}

const mayOrient = (word: string): boolean =>
  ORIENTING.has(word) || isFunctionWord(word) || word === "im" || sensesOf(word).some(isIdle);

/** The many other ways to ask what this page is, or what Atlas can do. */
export function readLooseOrientation(tokens: Token[]): Plan | undefined {
  if (!plainWords(tokens).every(mayOrient)) return undefined;
  const hasOneOfEach = (lists: string[]): boolean => lists.every((list) => hasWord(tokens, phrasesOf(list)));
  if (hasOneOfEach(ORIENTATION.atlas) && !hasWord(tokens, ["page", "screen"]))
    return { action: "orient", topic: "atlas" };
  return hasOneOfEach(ORIENTATION.page) ? { action: "orient", topic: "page" } : undefined;
}
