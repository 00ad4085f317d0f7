import type { Choice } from "../contracts/read.ts";
import { isEnglish } from "./english.ts";
import { isCommonWord, isTrade, singular } from "./vocabulary.ts";
import { nameWords, splitWords } from "./words.ts";

const wordsOf = (list: string): Set<string> => new Set(nameWords(list));

const FILLER =
  wordsOf(`the a one ones i meant mean want need please pls plz kindly it its is that this in from of at on based
  located with for client matter case file thanks thank you sir madam maam ji wala wali wale vala vali hai ka ki ke se mein
  sorry oh ok okay just only go use take pick choose select option mr mrs ms dr am asking about talking our who which
  guy guys people party him her was be would like let see give show me my colleague course obviously side number no v against`);
const YES = wordsOf("yes yeah yep yup ya yea y correct right exactly sure haan han ha haa hanji sahi ok okay that ji");
const NOT = wordsOf("not nahi nahin except");
const ALL = wordsOf("both all dono sab them");
const PERSON = wordsOf("individual person individuals man gentleman woman lady vyakti");
const COMPANY = /^(company|companies|firm|corporate|business|organi[sz]ation|entity)$/i;
const POSITIONS = [
  "1 1st first top former pehla pehli pehle pahla pahli",
  "2 2nd second dusra dusri doosra doosri dusre doosre",
  "3 3rd third teesra teesri tisra",
  "4 4th fourth chautha",
  "5 5th fifth",
  "6 6th sixth",
  "7 7th seventh",
  "8 8th eighth",
  "9 9th ninth",
  "10 10th tenth",
].map(wordsOf);
const LAST = wordsOf("last latter bottom aakhri");

export interface Selection {
  /** The choices that the reply fits. */
  choices: Choice[];
  /** "both": all of them together, not one of them. */
  together?: true;
  /** It picked by place, which holds even when there are more candidates than were shown. */
  byPosition?: true;
}

/** The words of a reply that can tell one choice from another. */
export const tellingWords = (reply: string): string[] =>
  splitWords(reply)
    .filter(({ key }) => key !== "and" && !FILLER.has(key) && !YES.has(key))
    .map(({ start, end }) => reply.slice(start, end));

/** What a reply to "which one?" selects. Undefined when it is not such a reply. */
export function select(reply: string, choices: Choice[]): Selection | undefined {
  const typed = tellingWords(reply);
  const keys = typed.flatMap(nameWords);
  if (keys.length === 0) return bySmallWords(nameWords(reply), choices);
  if (keys.every((key) => ALL.has(key))) return { choices, together: true };
  return byPosition(keys, choices) ?? byLabel(typed, reply, choices);
}

/** "Yes", or a label that is made of words which usually say nothing. */
function bySmallWords(words: string[], choices: Choice[]): Selection | undefined {
  if (words.length === 0) return undefined;
  const labelled = choices.filter(({ label }) => words.every((word) => nameWords(label).includes(word)));
  if (labelled.length) return { choices: labelled };
  return words.some((word) => YES.has(word)) && !words.includes("no") ? { choices } : undefined;
}

/** "The second", "last". "First" also fits a choice called First Capital. */
function byPosition([word = "", ...more]: string[], choices: Choice[]): Selection | undefined {
  const placed = choices[LAST.has(word) ? choices.length - 1 : POSITIONS.findIndex((words) => words.has(word))];
  if (!placed || more.length > 0) return undefined;
  const named = choices.filter((choice) => choice !== placed && fits(choice, word));
  return { choices: [placed, ...named], byPosition: true };
}

/** "The Pune one", "not the company". A name that is typed in full beats those that only hold it. */
function byLabel(typed: string[], reply: string, choices: Choice[]): Selection | undefined {
  // A plural, or a word that questions are made of, starts a new question.
  const isIdle = (word: string): boolean =>
    isEnglish(word) &&
    !isCommonWord(word) &&
    singular(word) === word &&
    !isTrade(word) &&
    !choices.some((choice) => fits(choice, word));
  const wanted = typed.filter((word) => !isNot(word) && !isIdle(word));
  const fitting = choices.filter((choice) => wanted.every((word) => fits(choice, word)));
  if (wanted.length === 0 || fitting.length === 0) return undefined;
  const kept = typed.some(isNot) ? choices.filter((choice) => !fitting.includes(choice)) : fitting;
  const whole = kept.filter((choice) => nameOf(choice) === nameWords(reply).join(" "));
  return kept.length ? { choices: whole.length === 1 ? whole : kept } : undefined;
}

const isNot = (word: string): boolean => NOT.has(word.toLowerCase());

/** The words of a label, up to the details that tell it from its namesakes. */
const nameOf = ({ label }: Choice): string => nameWords(label.split(/ · | \(individual\)/)[0] ?? "").join(" ");

function fits({ entity_type, label }: Choice, typed: string): boolean {
  const [key = ""] = nameWords(typed);
  const isPerson = label.includes("(individual)");
  if (entity_type === "client" && COMPANY.test(typed) && !isPerson) return true;
  return (isPerson && PERSON.has(key)) || nameWords(label).map(singular).includes(singular(key));
}
