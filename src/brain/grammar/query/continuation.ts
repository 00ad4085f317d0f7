import type { Query } from "../../../contracts/query.ts";
import { earlierIntent, earlierQuery, idIn, listOnScreen } from "../earlier.ts";
import type { Item, Reading } from "../reading.ts";
import { attachedNext, canBe, hasAny, hasOpen } from "./spans.ts";
import { HE_OR_SHE } from "./words.ts";

/** How a message leans on what came before. */
export interface Continuation {
  base: Query;
  /** narrow: "of those". replace: "what about". owner: "their", which keeps only who it was about. */
  how: "narrow" | "replace" | "owner";
  /** It changes the list on screen. */
  isView?: true;
}

const PLEASANTRIES = ["ok", "okay", "so", "thanks", "sir"];
const CARRYING_ON = ["and", "aur", "now", "also", "then", "but"];
const RESTRICTING = ["only", "just", "sirf", "except", "excluding", "without"];
const SHOWING = ["see", "show", "list", "give", "name"];
const LEADS_TO_AN_OWNER = ["do", "does", "did", "has", "is", "for", "of", "from", "to", "by"];

/** What the words say of how the message stands, before any of them is used. */
interface Signs {
  reading: Reading;
  open: Item[];
  nouns: Item[];
  hasName: boolean;
  /** It wants an answer: "how many", "which". */
  asks: boolean;
  /** It opens as a sequel does: "and…", "only…". */
  isLed: boolean;
  /** It could be understood alone. */
  isWhole: boolean;
  those?: Item;
  pronoun?: Item;
}

/** "Matters and their status" points within the message. "How many matters do they have" points before it. */
function pointsBack(reading: Reading, word: Item): boolean {
  if (!word.is("pronoun")) return word.is("that") && !hasAny(reading, "record");
  const { items, tokens } = reading;
  const earlier = items.filter(({ index }) => index < word.index);
  const nouns = earlier.filter(({ noun }) => noun);
  const previous = tokens.find((_, place) => tokens[place + 1] === word.tokens[0])?.plain ?? "";

  if (earlier.some((item) => item.as("name"))) return false;
  // "Overdue bills, list them."
  if (word.words === "them" && word.index > (items.at(-1)?.index ?? 0) && SHOWING.includes(previous)) return false;
  // "Clients with a hearing listed for them".
  if (previous === "for" && earlier.some((item) => item.as("verb")) && nouns.some(({ isPlural }) => isPlural))
    return false;
  const canMean = (noun: Item): boolean =>
    !HE_OR_SHE.includes(word.words) && !(noun.isPlural && ["it", "its"].includes(word.words));
  return LEADS_TO_AN_OWNER.includes(previous) || !nouns.some(canMean);
}

/** "Of those" points back. "This matter", "matters… those" and a first "those with no hearing" do not. */
function isEarlierRows({ context }: Reading, item: Item, nouns: Item[]): boolean {
  const next = attachedNext(item);
  if (!item.is("those") || (next?.noun && !next.isPlural) || nouns.some(({ index }) => index < item.index))
    return false;
  const isDescribed = item.words === "those" && item.precedes("with", "where", "that", "which", "in", "who");
  return !isDescribed || nouns.length === 0 || context.history.length > 0;
}

function signsOf(reading: Reading): Signs {
  const { open, tokens, loose } = reading;
  const nouns = open.filter((item) => item.as("record"));
  const hasName = hasOpen(reading, "name");
  const opening = tokens.find(({ plain }) => !PLEASANTRIES.includes(plain))?.plain ?? "";
  const asksWhoOwes = Boolean(reading.said("who")) && hasOpen(reading, "measure");
  const asksOfAName =
    hasName && open.some((item) => canBe(item, "measure", "field", "verb") || item.is("contact", "count"));
  return {
    reading,
    open,
    nouns,
    hasName,
    asks: Boolean(reading.said("count", "sum", "who", "when")) || reading.hasWord("which"),
    isLed: CARRYING_ON.includes(opening) || RESTRICTING.includes(opening) || Boolean(reading.said("instead")),
    isWhole: nouns.length > 0 || asksWhoOwes || asksOfAName,
    those: open.find((item) => isEarlierRows(reading, item, nouns)),
    pronoun: loose.find((item) => pointsBack(reading, item)),
  };
}

/** "Hide the closed ones", "sort by date", or a bare "only tax" with no answer to follow on from. */
function changesTheList(signs: Signs, screen: Query, isAfterAnAnswer: boolean): boolean {
  const { reading, open, nouns } = signs;
  const isOfItsRecords =
    nouns.length === 0 ||
    nouns.some((item) => item.as("record")?.record === screen.record) ||
    open.some((item) => item.is("no") || item.follows("with"));
  if (signs.asks || !isOfItsRecords) return false;
  if (open.some((item) => item.is("view", "clear", "hide"))) return true;
  if (isAfterAnAnswer) return false;
  if (reading.said("sort") && nouns.length === 0) return true;
  if (reading.hasWord("what", "is", "are", "do", "does") || reading.said("breakdown", "wise")) return false;
  const isAFragment = !signs.isWhole && !signs.hasName && !open.some((item) => canBe(item, "measure", "field"));
  return Boolean(reading.said("only")) || signs.isLed || isAFragment;
}

/** "How many of those?", when nothing came before. */
function refuseDangling({ reading, those, pronoun, hasName, nouns }: Signs): undefined {
  const dangles = pronoun?.is("pronoun") && !hasName && (nouns.length === 0 || pronoun.words !== "it");
  if (those || dangles) reading.fail(those ?? pronoun, "no_earlier_question");
}

/** "Next date?" */
const isBare = ({ reading, open }: Signs): boolean =>
  open.every((item) => canBe(item, "record", "field") || item.is("next", "last", "when")) &&
  !reading.said("we") &&
  (open.some((item) => item.is("next", "last")) || reading.tokens.length <= 2);

function howItFollows(signs: Signs, earlier: Query): Continuation["how"] | undefined {
  const { reading, open, nouns, hasName, isWhole, pronoun } = signs;
  const turnsToMoney = earlier.record !== "invoices" && open.some((item) => item.as("measure"));
  // "Of those", "in that matter".
  if (signs.those || open.some((item) => item.noun && !item.isPlural && item.follows("that"))) return "narrow";
  if (pronoun && !hasName) {
    const meansTheRows = ["them", "it", "that"].includes(pronoun.words) && nouns.length === 0 && !turnsToMoney;
    return meansTheRows ? "narrow" : "owner";
  }
  if (signs.isLed) {
    // "And how many matters does Orion have?" is a new question.
    const isNew = isWhole && hasName && (signs.asks || nouns.length === 0) && !reading.said("instead");
    return isNew ? undefined : "replace";
  }
  if (!isWhole) return turnsToMoney ? "owner" : "replace";
  return isBare(signs) && idIn(earlier.filters, "matter_id") ? "owner" : undefined;
}

export function findContinuation(reading: Reading): Continuation | undefined {
  const { context } = reading;
  const signs = signsOf(reading);
  const screen = listOnScreen(context);
  const earlier = earlierQuery(context);
  const isAfterAnAnswer = earlier !== undefined && earlierIntent(context)?.name !== "set_view";
  reading.take("instead", "those");

  if (screen && changesTheList(signs, screen, isAfterAnAnswer)) {
    reading.take("view", "here");
    const base = reading.take("clear") ? { record: screen.record, filters: [] } : screen;
    return { base, how: "replace", isView: true };
  }
  // "How many here are open?"
  if (screen && (reading.take("here", "view") || (signs.those && !isAfterAnAnswer)))
    return { base: screen, how: "narrow" };
  if (!earlier) return refuseDangling(signs);

  reading.take("view");
  const how = howItFollows(signs, earlier);
  return how && { base: earlier, how };
}
