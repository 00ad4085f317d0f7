import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { isEnglish } from "../../language/english.ts";
import {
  isFunctionWord,
  isIdle,
  isTrade,
  isUnrecorded,
  isVocabulary,
  phrasesOf,
  sensesOf,
} from "../../language/lexicon.ts";
import { followsABreak, isCapitalised, type Token, typedText } from "../../language/tokens.ts";
import { CONFLICT, ORIENTATION, SEARCH } from "../../language/vocabulary/lookups.ts";
import { LEGAL_SUFFIXES } from "../../language/words.ts";

// A search or a conflict check is for words that may be in no record, so they are found by what stands around them.

interface Lookup {
  cues: string[];
  frame: Set<string>;
}

const lookup = ({ cues, frame }: { cues: string; frame: string }): Lookup => ({
  cues: phrasesOf(cues),
  frame: new Set(phrasesOf(`${cues}, ${frame}`).flatMap((phrase) => phrase.split(" "))),
});
const CONFLICTS = lookup(CONFLICT);
const SEARCHES = lookup(SEARCH);

function soughtWords(tokens: Token[], { cues, frame }: Lookup): Token[] | undefined {
  const line = ` ${tokens.map(({ plain }) => plain).join(" ")} `;
  if (!cues.some((cue) => line.includes(` ${cue} `))) return undefined;
  const isFrame = ({ plain, key }: Token): boolean =>
    frame.has(key) ||
    frame.has(plain) ||
    isFunctionWord(plain) ||
    sensesOf(plain).some(
      (sense) =>
        sense.kind === "filler" || (sense.kind === "cue" && ["greeting", "thanks", "honorific"].includes(sense.cue)),
    );
  let from = tokens.findIndex((token) => !isFrame(token));
  let to = tokens.findLastIndex((token) => !isFrame(token)) + 1;
  if (from < 0) return undefined;
  // A capital keeps an ordinary word in the name: "New India Assurance".
  const isPartOfName = (token?: Token): boolean =>
    Boolean(
      token &&
        token.start > 0 &&
        isCapitalised(token) &&
        !isFunctionWord(token.key) &&
        !followsABreak(token) &&
        !/^(conflict|please|mr|mrs|ms)$/.test(token.plain) &&
        !/\.\s/.test(token.gap),
    );
  while (isPartOfName(tokens[from - 1]) && tokens[from]?.gap === " ") from--;
  while (isPartOfName(tokens[to]) && /\p{Ll}/u.test(tokens[to]?.text ?? "")) to++;
  const sought = tokens.slice(from, to);
  const isOnePhrase = sought.every(
    (token, index) =>
      index === 0 ||
      (!followsABreak(token) &&
        (!isFunctionWord(token.plain) || /^(of|and|the|a|to)$/.test(token.plain) || token.key.length === 1)),
  );
  return isOnePhrase && sought.length <= 8 ? sought : undefined;
}

const asTyped = (tokens: Token[]): string => typedText(tokens).replace(/^['‘]|['’]$/g, "");
const isOrdinary = ({ key }: Token): boolean =>
  isVocabulary(key) && !LEGAL_SUFFIXES.has(key) && !isTrade(key) && !isFunctionWord(key);

const ORIENTING = new Set(
  phrasesOf([ORIENTATION.frame, ...ORIENTATION.page, ...ORIENTATION.atlas].join()).flatMap((phrase) =>
    phrase.split(" "),
  ),
);

/** The many ways to ask what this page is, or what Atlas can do. */
export function readLooseOrientation(tokens: Token[]): Plan | undefined {
  const words = tokens.map(({ plain }) => plain);
  if (
    !words.every((word) => ORIENTING.has(word) || isFunctionWord(word) || word === "im" || sensesOf(word).some(isIdle))
  )
    return undefined;
  const holds = (needs: string[]): boolean =>
    needs.every((list) => phrasesOf(list).some((word) => words.includes(word)));
  const topic = (["atlas", "page"] as const).find(
    (name) => holds(ORIENTATION[name]) && (name === "page" || !words.some((word) => /^(page|screen)$/.test(word))),
  );
  return topic && { action: "orient", topic };
}

/** Where "conflict" is said outright, the one name in capitals is the party, whatever story is told around it. */
function properName(tokens: Token[]): Token[] | undefined {
  if (
    !tokens.some(({ plain }) => /^conflict/.test(plain)) ||
    tokens.some(({ key }) => /^\d|^(court|waiver|hearings?|dates?|diary)$/.test(key))
  )
    return undefined;
  const isProper = (token: Token): boolean =>
    isCapitalised(token) &&
    !isFunctionWord(token.key) &&
    !/^conflict/.test(token.plain) &&
    !(isEnglish(token.key) && (token.start === 0 || /[.?!:]\s/.test(token.gap)));
  const from = tokens.findIndex(isProper);
  const to = tokens.findLastIndex(isProper) + 1;
  const name = tokens.slice(from, to);
  const isCut =
    from === 1 &&
    !sensesOf(tokens[0]?.plain ?? "").some(isIdle) &&
    !CONFLICTS.frame.has(tokens[0]?.plain ?? "") &&
    tokens[1]?.gap === " ";
  return from >= 0 &&
    !isCut &&
    name.every((token, index) => (isProper(token) || token.key === "of") && (index === 0 || !followsABreak(token))) &&
    !LEGAL_SUFFIXES.has(tokens[to]?.key ?? "") &&
    !isTrade(tokens[to]?.key ?? "")
    ? name
    : undefined;
}

export function readConflictCheck(tokens: Token[]): ToolIntent | undefined {
  const name = properName(tokens) ?? soughtWords(tokens, CONFLICTS);
  const hasACondition = name?.some((token) => (isOrdinary(token) || isUnrecorded(token.key)) && !isCapitalised(token));
  return name && !hasACondition ? toolIntent("conflict_check", { name: asTyped(name) }) : undefined;
}

export function readSearch(tokens: Token[]): ToolIntent | undefined {
  const words = soughtWords(tokens, SEARCHES);
  const names = (token: Token): boolean =>
    sensesOf(token.plain.replace(/s$/, "")).some((sense) => sense.kind === "record");
  const isAboutRecords =
    (tokens[0]?.plain === "search" && tokens.some(({ plain }) => /^(notes|tasks)$/.test(plain))) ||
    words?.some((token) => names(token) && token.key.endsWith("s")) ||
    (tokens.some(names) && !tokens.some(({ plain }) => /^(search|anything|everything|anywhere)$/.test(plain)));
  return words && !isAboutRecords ? toolIntent("global_search", { query: asTyped(words) }) : undefined;
}
