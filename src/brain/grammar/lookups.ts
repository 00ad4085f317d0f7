import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { isEnglish } from "../../language/english.ts";
import { isFunctionWord, isIdle, isTrade, isUnrecorded, isVocabulary, sensesOf } from "../../language/lexicon.ts";
import { CONFLICTS, isInFrame, type Lookup, SEARCHES } from "../../language/lookup-words.ts";
import { isCue } from "../../language/tags.ts";
import { followsABreak, hasWord, isCapitalised, plainText, type Token, unquotedText } from "../../language/tokens.ts";
import { LEGAL_SUFFIXES } from "../../language/words.ts";

// A search or a conflict check is for words that may be in no record, so they are found by what stands around them.

const LONGEST_SOUGHT = 8;
const INSIDE_A_PHRASE = ["of", "and", "the", "a", "to"];
const NEVER_IN_A_NAME = ["conflict", "please", "mr", "mrs", "ms"];
const SEARCHES_EVERYWHERE = ["search", "anything", "everything", "anywhere"];
/** "Any conflict in my diary on the 5th?" is about another kind of conflict. */
const ANOTHER_CONFLICT = /^\d|^(court|waiver|hearings?|dates?|diary)$/;

/** A lookup that says what it is, and so is tried before any query. */
export const readAnnounced = (tokens: Token[]): ToolIntent | undefined =>
  readConflictCheck(tokens) ?? (opensWithSearch(tokens) ? readSearch(tokens) : undefined);

const opensWithSearch = (tokens: Token[]): boolean =>
  tokens.find(({ plain }) => plain === "search" || !saysNothing(plain))?.plain === "search";

/** "Run a conflict check on Zenith Steel". */
function readConflictCheck(tokens: Token[]): ToolIntent | undefined {
  const name = properName(tokens) ?? withoutTrailingTalk(soughtWords(tokens, CONFLICTS));
  return name && !name.some(isACondition) ? toolIntent("conflict_check", { name: unquotedText(name) }) : undefined;
}

/** In "Zenora Assurance wishes to retain us", the name ends where its capitals do. */
function withoutTrailingTalk(words?: Token[]): Token[] | undefined {
  if (!words?.some((token) => isCapitalised(token) && (token.start > 0 || !isEnglish(token.key)))) return words;
  const isTalk = (token: Token): boolean =>
    !isCapitalised(token) && isEnglish(token.key) && !isTrade(token.key) && !isACondition(token);
  return words.slice(0, words.findLastIndex((token) => !isTalk(token)) + 1);
}

/** "Search for garnishee". */
export function readSearch(tokens: Token[]): ToolIntent | undefined {
  const words = soughtWords(tokens, SEARCHES);
  if (!words || isAboutRecords(tokens, words)) return undefined;
  return toolIntent("global_search", { query: unquotedText(words) });
}

/** The "closed" of "conflict check Zenith closed". */
function isACondition(token: Token): boolean {
  const { key } = token;
  const isOrdinary = isVocabulary(key) && !LEGAL_SUFFIXES.has(key) && !isTrade(key) && !isFunctionWord(key);
  return (isOrdinary || isUnrecorded(key)) && !isCapitalised(token);
}

const namesARecord = ({ plain }: Token): boolean =>
  sensesOf(plain.replace(/s$/, "")).some(({ kind }) => kind === "record");

/** "Search notes for garnishee" and "find tax matters" are queries. */
function isAboutRecords(tokens: Token[], sought: Token[]): boolean {
  if (opensWithSearch(tokens) && hasWord(tokens, ["notes", "tasks"])) return true;
  if (sought.some((token) => namesARecord(token) && token.key.endsWith("s"))) return true;
  return tokens.some(namesARecord) && !hasWord(tokens, SEARCHES_EVERYWHERE);
}

/** The one phrase that is left when the asking is taken off both ends. */
function soughtWords(tokens: Token[], lookup: Lookup): Token[] | undefined {
  const line = ` ${plainText(tokens)} `;
  if (!lookup.cues.some((cue) => line.includes(` ${cue} `))) return undefined;
  const isSought = (token: Token): boolean => !isInFrame(token, lookup) && !saysNothing(token.plain);
  let from = tokens.findIndex(isSought);
  let to = tokens.findLastIndex(isSought) + 1;
  if (from < 0) return undefined;
  while (extendsAName(tokens[from - 1]) && tokens[from]?.gap === " ") from--;
  while (extendsAName(tokens[to]) && /\p{Ll}/u.test(tokens[to]?.text ?? "")) to++;
  const sought = tokens.slice(from, to);
  return sought.length <= LONGEST_SOUGHT && sought.slice(1).every(continuesAPhrase) ? sought : undefined;
}

const saysNothing = (word: string): boolean =>
  isFunctionWord(word) ||
  sensesOf(word).some((sense) => sense.kind === "filler" || isCue(sense, "greeting", "thanks", "honorific"));

/** A capital keeps an ordinary word in the name: "New India Assurance". */
function extendsAName(token?: Token): boolean {
  if (!token || !isCapitalised(token)) return false;
  const opensAClause = token.start === 0 || followsABreak(token) || /\.\s/.test(token.gap);
  return !opensAClause && !isFunctionWord(token.key) && !NEVER_IN_A_NAME.includes(token.plain);
}

const continuesAPhrase = (token: Token): boolean =>
  !followsABreak(token) &&
  (!isFunctionWord(token.plain) || INSIDE_A_PHRASE.includes(token.plain) || token.key.length === 1);

const saysConflict = ({ plain }: Token): boolean => plain.startsWith("conflict");

/** Its capital is its own, and not just that of a sentence's first word. */
function isProper(token: Token): boolean {
  if (!isCapitalised(token) || isFunctionWord(token.key) || saysConflict(token)) return false;
  const opensASentence = token.start === 0 || /[.?!:]\s/.test(token.gap);
  return !(opensASentence && isEnglish(token.key));
}

/** Where "conflict" is said outright, the one name in capitals is the party, whatever story is told around it. */
function properName(tokens: Token[]): Token[] | undefined {
  if (!tokens.some(saysConflict) || tokens.some(({ key }) => ANOTHER_CONFLICT.test(key))) return undefined;
  const from = tokens.findIndex(isProper);
  const to = tokens.findLastIndex(isProper) + 1;
  if (from < 0 || isCutShort(tokens, from, to)) return undefined;
  const name = tokens.slice(from, to);
  const isOneName = name.every((token) => isProper(token) || token.key === "of") && !name.slice(1).some(followsABreak);
  return isOneName ? name : undefined;
}

/** The capitals miss a part of the name: the first word of "Sunrise Textiles …", or the last of "Zenith ltd". */
function isCutShort(tokens: Token[], from: number, to: number): boolean {
  const after = tokens[to]?.key ?? "";
  if (LEGAL_SUFFIXES.has(after) || isTrade(after)) return true;
  const opening = tokens[0]?.plain ?? "";
  return from === 1 && tokens[1]?.gap === " " && !sensesOf(opening).some(isIdle) && !CONFLICTS.frame.has(opening);
}
