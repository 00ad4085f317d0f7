import { isEnglish } from "../../../language/english.ts";
import { isTrade, isVocabulary } from "../../../language/lexicon.ts";
import { looksLikeABusiness } from "../../../language/tagging/names.ts";
import { isFullName } from "../../../language/tags.ts";
import { isCapitalised, isPossessive, isVersus, type Token } from "../../../language/tokens.ts";
import { LEGAL_SUFFIXES } from "../../../language/words.ts";
import type { Item, Reading } from "../reading.ts";
import {
  isFollowedByOwes,
  isHindiAgainst,
  isInAnotherScript,
  isOwner,
  isSetApart,
  type Name,
  POSTPOSITIONS,
  pointsAtAPerson,
  saysAgainst,
} from "./clues.ts";

const INTRODUCES = ["for", "of", "from", "with", "to", "does", "did", "has", "is", "on", "by"];

/** "No such client" needs words that stand where only a name can. */
export function standsAsAName(reading: Reading, item: Item, name: Name): boolean {
  if (isFullName(name)) return true;
  if (name.entity === "task") return standsAsATitle(item);
  if (/\d/.test(item.text) && name.entity !== "client") return true;
  if (name.match === "unknown" && (isBesideAName(item) || isMereEnglish(item))) return false;
  if (item.tokens.some(isVersus) || isAnnounced(item)) return true;
  if (name.match === "part") return standsAsAPart(item, name);
  if (name.match === "near") return standsAsAMisspelling(item);
  return standsAsAStranger(reading, item);
}

/** One word of a task's title may be any word: "tasks not yet reviewed". */
const standsAsATitle = (item: Item): boolean =>
  item.tokens.length > 1 ||
  item.next?.noun === "tasks" ||
  Boolean(item.prev?.is("about", "mention") || item.next?.is("mentionAfter", "or")) ||
  item.follows("for", "to") ||
  item.precedes("wala", "ke", "and");

/** "Traders" alone is a client only where one is expected: "bills of Traders". */
const standsAsAPart = (item: Item, name: Name): boolean =>
  item.tokens.length > 1 || !isGeneric(item) || (isPlaced(item) && name.entity === "client" && !item.next?.noun);

/** "Bills of Acmee", "Acmee matters". One English word is no slip for a name. */
function standsAsAMisspelling(item: Item): boolean {
  if (isGeneric(item) || (item.tokens.length === 1 && isPlainEnglish(item))) return false;
  const qualifiesTheNext = isAdjective(item) || Boolean(item.attachedNext?.as("measure"));
  return item.tokens.length > 1 || isPlaced(item) || isSetApart(item) || qualifiesTheNext;
}

/** Words that fit no record which the caller can see. */
function standsAsAStranger(reading: Reading, item: Item): boolean {
  const { tokens } = item;
  if (looksLikeABusiness(tokens)) return !isAnOrdinaryCompany(tokens);
  // In lower case, only words that are no English pass for a name, and only where a person's or client's would stand.
  const isForeign = tokens.some(isForeignWord);
  if (isForeign && isAssignedTo(item)) return true;
  if (!hasTopic(reading) && !item.prev?.is("go", "catchUp", "instead")) return false;
  if (isForeign && isEvenlyCased(tokens) && (isInAClientsPlace(item) || isTheWholeSubject(item))) return true;
  return owesMoney(item) || tokens.some(isPossessive) || isAPlacedProperNoun(item);
}

// How it is spelt

/** "Bank", "Traders Ltd". */
const isGeneric = ({ tokens }: Item): boolean =>
  tokens.every(({ key }) => isTrade(key) || isVocabulary(key) || LEGAL_SUFFIXES.has(key));

const isPlainEnglish = (item: Item): boolean => item.tokens.every(({ key }) => isEnglish(key)) && !isSetApart(item);

/** "Against minors", "printer is not working": plain English is no name, even at the start of a sentence. */
const isMereEnglish = (item: Item): boolean =>
  isPlainEnglish(item) && !looksLikeABusiness(item.tokens) && !item.tokens.some(isPossessive);

/** "Shipping company", unlike "Mehta and Company". */
const isAnOrdinaryCompany = (tokens: Token[]): boolean =>
  tokens.some(({ key }) => key === "co") && !tokens.every((token) => isCapitalised(token) || token.key === "and");

/** "Athirappilly", but not an acronym such as "NDOHs". */
const isForeignWord = ({ key, text, isCorrected }: Token): boolean =>
  key.length > 3 && !isEnglish(key) && !isCorrected && !isVocabulary(key) && !/^[A-Z]+s?$/.test(text);

/** "Mehta", an initial, or a word in a script that has no capitals. */
const isProperWord = (token: Token): boolean =>
  (isCapitalised(token) && /\p{Ll}/u.test(token.text)) || token.key.length === 1 || isInAnotherScript(token);

const isEvenlyCased = (tokens: Token[]): boolean => new Set(tokens.map(isCapitalised)).size === 1;

// Where it stands

/** The message says what it is about, or is nothing but the name. */
const hasTopic = ({ items }: Reading): boolean =>
  items.length === 1 ||
  items.some((one) => one.as("record") || one.as("measure") || (one.as("field") && one.words !== "court"));

const isBesideAName = (item: Item): boolean => Boolean(item.attachedPrev?.as("name") || item.attachedNext?.as("name"));

/** The "Zenith" of "Zenith matters" or "Zenith unpaid bills". */
const isAdjective = ({ attachedNext }: Item): boolean => Boolean(attachedNext?.noun || attachedNext?.as("value"));

/** "Client Zenith", "against Zenith", "Zenith ke khilaf". */
const isAnnounced = (item: Item): boolean =>
  item.follows("client") || saysAgainst(item.prev) || (saysAgainst(item.next) && isHindiAgainst(item.next));

/** "Zenith's bills", "bills for Zenith", "Zenith has", "Sana leads", "go to Zenith". */
const isPlaced = (item: Item): boolean =>
  isOwner(item) ||
  item.follows(...INTRODUCES) ||
  item.precedes("has", "have", "is") ||
  pointsAtAPerson(item.prev) ||
  pointsAtAPerson(item.next) ||
  Boolean(item.prev?.is("except", "go", "catchUp", "instead", "about"));

/** "Assigned to bhavesh". */
const isAssignedTo = (item: Item): boolean => item.before.at(-1) === "to" && pointsAtAPerson(item.prev);

/** "Bills of zuari", "zuari ke bills". In "hearings for …" and "clients from …", a purpose or a place is as likely. */
function isInAClientsPlace(item: Item): boolean {
  if (item.precedes(...POSTPOSITIONS)) return true;
  if (!["for", "of", "from"].includes(item.before.at(-1) ?? "") || item.attachedNext?.noun) return false;
  const { prev } = item;
  if (prev?.noun === "hearings") return !prev.isPlural || item.follows("of");
  return prev?.noun !== "clients" && prev?.noun !== "tasks";
}

/** Two words, of which one is no English, are no kind of matter: "athirappilly chits cases". */
const isTheWholeSubject = ({ tokens: [first, second] }: Item): boolean =>
  second !== undefined && first?.start === 0 && first.key.length > 6 && !isEnglish(first.key);

/** "What zenith owes". */
const owesMoney = (item: Item): boolean =>
  isFollowedByOwes(item) && Boolean(item.next?.all("measure").some(({ measure }) => measure === "outstanding"));

/** "Bills for Zenith", but not "for Maritime matters", "hearings on Diwali" or "clients from Ooty". */
function isAPlacedProperNoun(item: Item): boolean {
  if (!item.tokens.every(isProperWord) || !isPlaced(item)) return false;
  if (isAdjective(item) && !isOwner(item)) return false;
  const mayBeAPlace = item.follows("from") && item.prev?.noun === "clients";
  return !mayBeAPlace && !item.follows("with", "on", "is", "has");
}
