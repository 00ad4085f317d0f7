import { MONTHS } from "../../language/calendar.ts";
import { isEveryday } from "../../language/english.ts";
import { isTelling, isWeighty, setOf } from "./telling.ts";
import { isListed, type Way, waysOf } from "./ways.ts";
import { keysOf, phraseOf } from "./words.ts";

// What a question looks for: its terms, each with the ways in which a passage may say it.

export interface Term {
  said: string;
  /** The first is as it was typed. */
  ways: Way[];
  weight: number;
  /** A `subject` is what is asked about. A `paper` says where to look. A `hint` helps a passage, which need not hold it. */
  role: "subject" | "paper" | "hint";
  /** No answer rests on such terms alone. */
  isLight: boolean;
  /** Its other wordings are known, so a passage that has none of them is not about it. */
  isListed: boolean;
  /** It stands where a paper is described: before the paper, or before what that says. */
  mayLocate: boolean;
}

export interface Question {
  terms: Term[];
  /**
   * A `sentence` is put to a paper, which may answer in quite other words. A `topic` is what a paper is asked to mention.
   * A `fact` names no paper, and is as likely as not to be written nowhere.
   */
  kind: "sentence" | "topic" | "fact";
  /** Finds what an answer would hold, such as a sum of money. */
  shape?: RegExp;
}

const MOST_TERMS = 16;
const LONGEST_PHRASE = 4;
const WORTH = { everyday: 0.7, light: 0.32, name: 0.25, topic: 0.6 };

const PAPERS = setOf(
  `order judgment judgement decree award agreement contract deed lease licence policy notice letter email plaint petition complaint
  application appeal affidavit reply rejoinder statement report fir chargesheet memo document paper proceeding judge court nda mou`,
);
const isPaper = (key: string): boolean => PAPERS.has(key.replace(/s$/, ""));
const POINTS = setOf("the this that which our their his her its any a an per of one last latest first");
const SPEAKS = /^(?:say|said|talk|mention|record|state|provide|allow|let|give|direct|cover|that|where|in|me|mein)/;
const SAYS = /^(?:says?|said|talks?|mentions?)$/;
const ENDS_A_POINTER = setOf("what who when where why how can is are does do did will was");

/** "The lease" in "what does the lease say", and not in "can we end the lease early" or "the notice period". */
function isPointer(keys: string[], at: number): boolean {
  if (!isPaper(keys[at] ?? "")) return false;
  const [next, before] = [keys[at + 1], keys.slice(Math.max(0, at - 4), at)];
  if (next && SPEAKS.test(next)) return true;
  // "Does the contract permit", "which notice complains".
  if (
    /(?:^| )(?:(?:does|did) (?:the|this|that|our|their)(?: \S+)?|which|any)$/.test(before.join(" ")) &&
    !PAPERS.has(next ?? "")
  )
    return true;
  const isPlaced = before.some((key) => /^(?:in|under|per|according|which|find|from|does|did)$/.test(key));
  const isWhole = !next || !isTelling(next) || ENDS_A_POINTER.has(next) || before.at(-1) === "which";
  return isPlaced && isWhole && before.some((key) => POINTS.has(key)) && !before.includes("about");
}

const standsBeforePaper = (after: string[]): boolean =>
  after.some((key, at) => SAYS.test(key) || (isPaper(key) && after.slice(0, at).every(isTelling)));

function weightOf(words: string[]): number {
  if (!words.some(isWeighty)) return WORTH.light;
  return words.length === 1 && words.every(isEveryday) ? WORTH.everyday : 1;
}

const PARTICLES = setOf("out back off up over down away apart");
const LONGEST_OBJECT = 3;

/** The places of the words of a figure or a listed phrase that starts here. A particle may stand apart: "throw her out". */
function phraseAt(keys: string[], at: number): number[] | undefined {
  const after = (count: number): number[] => Array.from({ length: count }, (_, step) => at + 1 + step);
  // "5.2" and "59,00,000" are each one thing.
  const figures = [...keys.slice(at), ""].findIndex((key) => !/^\d+$/.test(key));
  if (figures > 1) return [at, ...after(figures - 1)];
  const whole = after(LONGEST_PHRASE - 1).map((_, less) => [at, ...after(LONGEST_PHRASE - 1 - less)]);
  const parted = after(LONGEST_OBJECT + 1).flatMap((place) => (PARTICLES.has(keys[place] ?? "") ? [[at, place]] : []));
  return [...whole, ...parted].find((places) => isListed(places.map((place) => keys[place] ?? "")));
}

/** What a matter or client is called, which its papers need not say again. */
export interface Called {
  numbers: string;
  names: string;
}

function termsOf(keys: string[], called: Called, leftOut: number[]): Term[] {
  const numbers = new Set(keysOf(called.numbers));
  const names = new Set(keysOf(called.names));
  // In "Acme v. Bolt (security deposit)", the small letters say what the matter is about.
  const topics = new Set(keysOf(called.names.replace(/\p{Lu}\S*/gu, "")));
  const terms: Term[] = [];
  const taken = new Set(leftOut);
  for (const [at, key] of keys.entries()) {
    if (numbers.has(key) || taken.has(at)) continue;
    const phrase = phraseAt(keys, at);
    if (!phrase && !isTelling(key)) continue;
    const words = phrase?.map((place) => keys[place] ?? "") ?? [key];
    for (const place of phrase ?? []) taken.add(place);
    const isCalled = words.every((word) => names.has(word));
    const isName = isCalled && !topics.has(key);
    const role = isPointer(keys, phrase?.at(-1) ?? at) ? "paper" : isCalled ? "hint" : "subject";
    const weight = isName ? WORTH.name : isCalled ? WORTH.topic : weightOf(words);
    const mayLocate = standsBeforePaper(keys.slice(at + 1));
    const ways = waysOf(words).slice(0, isName ? 1 : undefined);
    if (!terms.some((term) => term.ways[0]?.phrase === phraseOf(words)))
      terms.push({
        said: words.join(" "),
        ways,
        weight,
        role,
        isLight: !words.some(isWeighty),
        isListed: isListed(words),
        mayLocate,
      });
  }
  const kept = terms.slice(0, MOST_TERMS);
  // With nothing else to look for, what the matter is about is what is asked.
  if (kept.some(({ role }) => role === "subject")) return kept;
  return kept.map((term) =>
    term.role === "hint" && term.weight === WORTH.topic ? { ...term, role: "subject" } : term,
  );
}

/** A model's further words are other ways of saying the term that has the fewest. */
function withFurther(terms: Term[], further: string[]): Term[] {
  const known = new Set(terms.flatMap(({ ways }) => ways.map(({ phrase }) => phrase)));
  const ways = further.map(keysOf).filter((words) => words.some(isTelling) && !known.has(phraseOf(words)));
  const [poorest] = terms
    .filter(({ role }) => role === "subject")
    .sort((one, other) => one.ways.length - other.ways.length);
  return terms.map((term) => (term === poorest ? { ...term, ways: waysOf(term.said.split(" "), ways) } : term));
}

/** Where a clause ends. The stop in "Mr. Shah" ends none. */
const BREAK = /(?<=[?!;,\n—]| - |(?<!\b[A-Z][a-z]{0,2})\. )/;
const ASKS = /\?|\b(who|whom|whose|what|which|when|where|why|how|whether|kaun|kya|kab|kahan|kis\w*|kitn[aei])\b/i;

/** A message less the clauses around its question: "The client is on the line. Who is the surety?" */
export const questionIn = (message: string): string =>
  message
    .split(BREAK)
    .filter((clause) => ASKS.test(clause))
    .join(" ");

const SUM = /\b(?:Rs|INR|rupees|lakhs?|crores?|per ?cent)\b|[₹$%]/i;
const TIME = new RegExp(
  `\\b(?:days?|weeks?|months?|years?|hours?|${MONTHS.filter((name) => name !== "May").join("|")})\\b|\\d[./]\\d\\d[./]\\d|May,? \\d`,
  "i",
);

/** What a passage that answers will hold, going by how the question is put. */
function answerShape(question: string): RegExp | undefined {
  const [, number] = /\b(?:clause|para|paragraph|article)\.? (\d+(?:\.\d+)*)/i.exec(question) ?? [];
  if (number) return new RegExp(`(?:^|\\s)${number.replaceAll(".", "\\.")}[.)]?\\s+[A-Z(]`);
  if (
    /\b(?:how (?:long|soon|often|many (?:days|weeks|months|years)|much (?:time|notice))|when|what date|kab)\b/i.test(
      question,
    )
  )
    return TIME;
  return /\b(?:how much|what (?:rate|amount|sum|price)|kitn[aei])\b/i.test(question) ? SUM : undefined;
}

const OPENS_TOPIC =
  /.*\b(?:about|regarding|mentions?|mentioning|(?:anything|clause|provision|direction) on|deals? with|(?:is|are) there (?:an?|any)|with an?) /;
const HAS_CLAUSE = /\b(?:who|what|when|why|how|whether|if|we|us|they|he|she|being|that)\b/;
const NAMES_A_THING =
  /(?:^(?:what|who)|\b(?:what|who) (?:is|are|was|were)) (?:the|our|his|her|their|its)\b|\bhow old\b/;
const SPEAKS_OF_PAPER = /\b(?:clause|para|paragraph|says?|written|according)\b/;

function kindOf(keys: string[], terms: Term[], isWithinOne: boolean): Question["kind"] {
  const line = keys.join(" ");
  const subjects = terms.filter(({ role, isLight }) => role === "subject" && !isLight);
  const topic = OPENS_TOPIC.test(line) ? line.replace(OPENS_TOPIC, "") : "";
  const namesPaper =
    terms.some(({ role }) => role === "paper") ||
    SPEAKS_OF_PAPER.test(line) ||
    keys.some((key) => key !== "judge" && key !== "court" && isPaper(key));
  if (topic && !HAS_CLAUSE.test(topic) && subjects.every(({ said, mayLocate }) => mayLocate || topic.includes(said)))
    return "topic";
  return namesPaper || (isWithinOne && !NAMES_A_THING.test(line)) ? "sentence" : "fact";
}

export interface Setting {
  /** Given if the question is about one matter or client. */
  called?: Called;
  /** The places of words that have been read as something else. */
  leftOut?: number[];
  /** A model's other words for it. */
  further?: string[];
}

export function readQuestion(text: string, { called, leftOut = [], further = [] }: Setting): Question {
  const keys = keysOf(text);
  const terms = withFurther(termsOf(keys, called ?? { numbers: "", names: "" }, leftOut), further);
  return { terms, kind: kindOf(keys, terms, called !== undefined), shape: answerShape(text) };
}
