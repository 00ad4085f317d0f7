import { oncePer } from "../../schema/schema.ts";
import { isEnglish } from "../english.ts";
import { soundOf } from "../hindi/script.ts";
import type { Lexicon, Sense } from "../lexicon.ts";
import { stem } from "../stem.ts";
import { followsABreak, type Span, type Token } from "../tokens.ts";
import { isFunctionWord, singular } from "../vocabulary.ts";

/** Words that Atlas knows, with all that they can mean. */
export interface Phrase extends Span {
  senses: Sense[];
}

export function tagPhrases(tokens: Token[], lexicon: Lexicon): Phrase[] {
  return tokens.flatMap((token, from) => {
    const listed = [...phrasesFrom(from, tokens, lexicon), ...joinedWithWise(token, from, lexicon)];
    if (isFunctionWord(token.plain)) return listed;
    const typed = formOf(token.plain);
    const denied = /^un.{4}/.test(token.plain) ? formOf(token.plain.slice(2)) : undefined;
    const isForeign = !token.isCorrected && !isEnglish(token.key);
    const own = ownForms(lexicon).flatMap(({ form, senses }) => {
      if (form.word === typed.word) return senses;
      if (denied && denied.root === form.root) return senses.flatMap(oppositeOf);
      return isAlike(typed, form) || (isForeign && soundsAlike(typed, form, token))
        ? senses.filter((sense) => !isKindred(sense))
        : [];
    });
    return own.length ? [...listed, { from, to: from + 1, senses: own }] : listed;
  });
}

/** Every listed phrase that starts at this token, each word taken as typed or in the singular. */
function phrasesFrom(from: number, tokens: Token[], lexicon: Lexicon): Phrase[] {
  const found: Phrase[] = [];
  let starts = [""];
  for (let to = from + 1; starts.length > 0; to++) {
    const token = tokens[to - 1];
    if (!token || (to > from + 1 && followsABreak(token))) break;
    const forms = [...new Set([token.plain, singular(token.plain)])];
    starts = starts.flatMap((start) => forms.map((form) => `${start} ${form}`.trim())).filter(lexicon.startsAPhrase);
    // A word that is listed as typed is not also the plural of another: "dues" is not "due".
    const senses = starts.map(lexicon.sensesOf).find((some) => some.length > 0);
    // "Files no longer open" has no file number.
    const isCut = to > from + 1 && token.plain === "no" && lexicon.sensesOf(`no ${tokens[to]?.plain}`).length > 0;
    if (senses && !isCut) found.push({ from, to, senses });
  }
  return found;
}

/** "Matterwise" is "matter wise". */
function joinedWithWise({ key }: Token, from: number, { sensesOf, knows }: Lexicon): Phrase[] {
  const senses = key.endsWith("wise") && !knows(key) ? sensesOf(singular(key.slice(0, -"wise".length))) : [];
  return senses.length > 0 ? [{ from, to: from + 1, senses: [...senses, ...sensesOf("wise")] }] : [];
}

const isKindred = (sense: Sense): boolean => "by" in sense && sense.by === "kindred";

/** "Unserved", for a column Served. */
const oppositeOf = (sense: Sense): Sense[] =>
  sense.kind === "field" && !isKindred(sense) ? [{ ...sense, by: "opposite" }] : [];

const SHORTEST_START = 3;
const SHARED_START = 5;

interface Form {
  word: string;
  root: string;
  sound: string;
}

function formOf(plain: string): Form {
  const word = singular(plain);
  const root = stem(word);
  return { word, root, sound: soundOf(root) };
}

const ownForms = oncePer(({ ownWords }: Lexicon) =>
  [...ownWords].map(([word, senses]) => ({ form: formOf(word), senses })),
);

/** "Served" for Service, "vakalat" for Vakalatnama. */
function isAlike(typed: Form, own: Form): boolean {
  if (typed.word[0] !== own.word[0]) return false;
  if (typed.root === own.root || (typed.word.length >= SHORTEST_START && own.word.startsWith(typed.word))) return true;
  if (own.root.length > SHORTEST_START && typed.root.startsWith(own.root)) return true;
  return typed.root.length >= SHARED_START && own.root.startsWith(typed.root.slice(0, SHARED_START));
}

/** "Almari" and "अलमारी" for Almirah. Two consonants tell too little, unless it was typed in another script. */
const soundsAlike = (typed: Form, own: Form, { key, plain }: Token): boolean =>
  typed.sound === own.sound && own.word.length > 3 && typed.word.length > 2 && (own.sound.length > 2 || key !== plain);
