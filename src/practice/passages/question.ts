import { MONTHS } from "../../language/calendar.ts";
import { isEveryday } from "../../language/english.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { keysOf, kinOf, phraseOf, synonymsOf } from "./words.ts";

// What a question looks for: its terms, each with the ways in which a passage may say it.

/** Words that follow one another, and how sure a sign of the term they are. */
export interface Way {
  words: string[];
  phrase: string;
  weight: number;
}

export interface Term {
  said: string;
  /** The first is as it was typed. */
  ways: Way[];
  weight: number;
  /** A `subject` is what is asked about. A `paper` says where to look. A `hint` helps a passage, which need not hold it. */
  role: "subject" | "paper" | "hint";
}

const MOST_TERMS = 16;
const LONGEST_PHRASE = 3;
const WORTH = { kin: 0.8, synonym: 0.65, part: 0.5, everyday: 0.7, light: 0.4, name: 0.25, topic: 0.6 };

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** They belong to the asking, and say nothing of what is asked about. */
const ASKING = setOf(
  `about according after again against also amount anything anywhere case cases clause clauses client clients date detail details ever
  file files find give got happen happens happened he her him his its just know last latest long matter matters mention mentioned
  mentioning mentions name names need needs note noted notes number one ones para paragraph per please pls regarding recall record
  recorded remember remind said say says see she show some someone something still such talk talks tell than thats their them then
  these they think those till until up want whats when whether whos why write written wrote yet should must may might get gets go goes
  going make made makes put out off over other each every most more now kind sort thing things way supposed exactly somewhere
  dont doesnt didnt cant isnt wasnt wont quote read summarise doing done being itself themselves himself herself
  actually anyone btw check dear forget forgot forgotten hello hey hi idea kindly madam maam okay ok plz quick quickly sir
  sorry thank thanks urgent urgently wanted wondering
  aap abhi accha achha apna apne arre aur baare bare bata batana batao bataiye bataya bhai bhi bola dekh dekho dena diya ek gaya gayi
  hamara hamare ho hoga hua hui isme ispe iska iske iski ji jara kab kaha kahan kaise kar karo kaun kaunsa kaunsi kin kis kisi kiska
  kisko kisne kitna kitne kitni kiya koi kon kuch kyun likha liye me mujhe na naam nahi pata raha rahi tha thi toh unka uska uske
  uski wala wale wali woh yaad yaar ye yeh zara`,
);

/** They lean on another word for their meaning, and a paper seldom uses the same one. */
const LIGHT = setOf(
  `take takes took taken come comes came coming keep keeps kept let lets bring brought leave left given gave gives giving went gone
  look turn run set use used try tried like able back away around down outside inside very too bit lot big small good bad new old
  same different else here really even only much many less enough ago already place side time times part people person anybody`,
);

const PAPERS = setOf(
  `order judgment judgement decree award agreement contract deed lease licence policy notice letter email plaint petition complaint
  application appeal affidavit reply rejoinder statement report fir chargesheet memo document paper proceeding judge court nda mou`,
);
const POINTS = setOf("the this that which our their his her its any a an per of one last latest first");
const SPEAKS = /^(?:say|said|talk|mention|record|state|provide|allow|let|give|direct|cover|that|where|in|me|mein)/;
const ENDS_A_POINTER = setOf("what who when where why how can is are does do did will was");

/** "The lease" in "what does the lease say", and not in "can we end the lease early" or "the notice period". */
function isPointer(keys: string[], at: number): boolean {
  if (!PAPERS.has(keys[at]?.replace(/s$/, "") ?? "")) return false;
  const [next, before] = [keys[at + 1], keys.slice(Math.max(0, at - 4), at)];
  if (next && SPEAKS.test(next)) return true;
  const isPlaced = before.some((key) => /^(?:in|under|per|according|which|find|from|does|did)$/.test(key));
  const isWhole =
    !next || isFunctionWord(next) || ASKING.has(next) || ENDS_A_POINTER.has(next) || before.at(-1) === "which";
  return isPlaced && isWhole && before.some((key) => POINTS.has(key)) && !before.includes("about");
}

export const isTelling = (key: string): boolean => !isFunctionWord(key) && !ASKING.has(key) && !/^[a-z]$/.test(key);

const weightOf = (key: string): number => (LIGHT.has(key) ? WORTH.light : isEveryday(key) ? WORTH.everyday : 1);

function waysOf(words: string[]): Way[] {
  const [word = ""] = words;
  const others: [string[][], number][] = [
    [words.length === 1 ? kinOf(word).map((kin) => [kin]) : [], WORTH.kin],
    [synonymsOf(words), WORTH.synonym],
    [words.length > 1 ? words.filter(isTelling).map((part) => [part]) : [], WORTH.part],
  ];
  const all = [[[words], 1] as (typeof others)[number], ...others].flatMap(([some, weight]) =>
    some.map((one) => ({ words: one, phrase: phraseOf(one), weight })),
  );
  // "Will" and "may" are on every page.
  const usable = all.filter((way, at) => at === 0 || way.words.length > 1 || !isFunctionWord(way.words[0] ?? ""));
  return usable.filter((way) => way === usable.find(({ phrase }) => phrase === way.phrase));
}

/** What a matter or client is called, which its papers need not say again. */
export interface Called {
  numbers: string;
  names: string;
}

/** `leftOut` are the places of words that have been read as something else. */
export function termsOf(question: string, called: Called = { numbers: "", names: "" }, leftOut: number[] = []): Term[] {
  const keys = keysOf(question);
  const numbers = new Set(keysOf(called.numbers));
  const names = new Set(keysOf(called.names));
  // In "Acme v. Bolt (security deposit)", the small letters say what the matter is about.
  const topics = new Set(keysOf(called.names.replace(/\p{Lu}\S*/gu, "")));
  const terms: Term[] = [];
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] ?? "";
    if (numbers.has(key) || leftOut.includes(at)) continue;
    const phrases = Array.from({ length: LONGEST_PHRASE - 1 }, (_, less) => keys.slice(at, at + LONGEST_PHRASE - less));
    const phrase = phrases.find((some) => some.length > 1 && synonymsOf(some).length > 0);
    if (!phrase && !isTelling(key)) continue;
    const words = phrase ?? [key];
    at += words.length - 1;
    const isCalled = words.every((word) => names.has(word));
    const isName = isCalled && !topics.has(key);
    const role = isPointer(keys, at) ? "paper" : isCalled ? "hint" : "subject";
    const weight = isName ? WORTH.name : isCalled ? WORTH.topic : phrase ? 1 : weightOf(key);
    const ways = waysOf(words).slice(0, isName ? 1 : undefined);
    if (!terms.some((term) => term.ways[0]?.phrase === phraseOf(words)))
      terms.push({ said: words.join(" "), ways, weight, role });
  }
  const kept = terms.slice(0, MOST_TERMS);
  // With nothing else to look for, what the matter is about is what is asked.
  if (kept.some(({ role }) => role === "subject")) return kept;
  return kept.map((term) =>
    term.role === "hint" && term.weight === WORTH.topic ? { ...term, role: "subject" } : term,
  );
}

/** A model's further words are other ways of saying the term that has the fewest. */
export function withFurther(terms: Term[], further: string[]): Term[] {
  const known = new Set(terms.flatMap(({ ways }) => ways.map(({ phrase }) => phrase)));
  const ways = further
    .map(keysOf)
    .filter((words) => words.some(isTelling) && !known.has(phraseOf(words)))
    .map((words) => ({ words, phrase: phraseOf(words), weight: WORTH.synonym }));
  const [poorest] = terms
    .filter(({ role }) => role === "subject")
    .sort((one, other) => one.ways.length - other.ways.length);
  return terms.map((term) => (term === poorest ? { ...term, ways: [...term.ways, ...ways] } : term));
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
export function answerShape(question: string): RegExp | undefined {
  if (
    /\b(?:how (?:long|soon|often|many (?:days|weeks|months|years)|much (?:time|notice))|when|what date|kab)\b/i.test(
      question,
    )
  )
    return TIME;
  return /\b(?:how much|what (?:rate|amount|sum|price)|kitn[aei])\b/i.test(question) ? SUM : undefined;
}
