import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { isFunctionWord, isTrade, isUnrecorded, isVocabulary, phrasesOf, sensesOf } from "../../language/lexicon.ts";
import { followsABreak, isCapitalised, type Token, typedText } from "../../language/tokens.ts";
import { CONFLICT, SEARCH } from "../../language/vocabulary/lookups.ts";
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

export function readConflictCheck(tokens: Token[]): ToolIntent | undefined {
  const name = soughtWords(tokens, CONFLICTS);
  const hasACondition = name?.some((token) => (isOrdinary(token) || isUnrecorded(token.key)) && !isCapitalised(token));
  return name && !hasACondition ? toolIntent("conflict_check", { name: asTyped(name) }) : undefined;
}

export function readSearch(tokens: Token[]): ToolIntent | undefined {
  const words = soughtWords(tokens, SEARCHES);
  const names = (token: Token): boolean =>
    sensesOf(token.plain.replace(/s$/, "")).some((sense) => sense.kind === "record");
  const isAboutRecords =
    words?.some((token) => names(token) && token.key.endsWith("s")) ||
    (tokens.some(names) && !tokens.some(({ plain }) => /^(search|anything|everything|anywhere)$/.test(plain)));
  return words && !isAboutRecords ? toolIntent("global_search", { query: asTyped(words) }) : undefined;
}
