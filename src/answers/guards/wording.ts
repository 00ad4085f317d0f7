import type { Context } from "../../contracts/context.ts";
import { MONTHS } from "../../language/calendar.ts";
import { stem } from "../../language/stem.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { nameWords } from "../../language/words.ts";
import { type Catalog, findTool, schemaIn } from "../catalog/catalog.ts";
import { type Facts, type Figure, factsIn } from "./facts.ts";
import { leavesOf, same } from "./json.ts";

const LONGEST = 1200;
const keysOf = (text: string): string[] => nameWords(text).map(stem);
const setOf = (words: string): Set<string> => new Set(keysOf(words));

const OPENERS = setOf(`the a an this that these those there here it its they their he she his her in on of for as at by
  with from to according also but however overall summary both each latest next last total currently meanwhile`);
/** Words that state a record's condition, a day or a deed. The model may repeat one, but never bring one in. */
const CLAIMS = new Set(
  nameWords(`open closed hold paid unpaid overdue done completed adjourned won lost dismissed settled disposed
  all every only today tomorrow yesterday added created updated changed sent recorded filed confirmed scheduled`),
);
const DENIAL = /\b(?:no|none|not|never|nothing|nobody|nil|neither|without|cannot|\w+n['’]t)\b((?: +\p{L}+){0,4})/giu;
const NOT_ITS_PART = /\b(?:I|[Ww]e(?=['’]ve| have \w+ed)|[Ss]aved|[Dd]eleted)\b|\w+:\/\/|www\.|[<>]|\]\(/g;

/** What a result says, parted by who says it: a note can claim anything, but only code's sentences count records. */
interface Source {
  /** What records are called. */
  nouns: Set<string>;
  counted: Facts;
  all: Facts;
  words: Set<string>;
  /** The words of code's sentences and of prose in the records. One row's status says nothing of the others. */
  prose: Set<string>;
}

/** The objections to a model's wording of the last result. Every figure, date and name in it must be the result's. */
export function checkWording(text: string, context: Context, catalog: Catalog): string[] {
  const source = sourceOf(context, catalog);
  if (!source) return ["There is no result to word."];
  if (text.length > LONGEST) return [`Write at most ${LONGEST} characters.`];
  const { dates, codes, figures, rest } = factsIn(text);
  const unfounded = [
    ...dates.filter((date) => !source.all.dates.some((known) => known.includes(date))),
    ...codes.filter((code) => !source.all.codes.includes(code)),
    ...figures.filter((figure) => !isFounded(figure, source)).map(({ text, before }) => [text, ...before].join(" ")),
    ...unknownNames(rest, source),
    ...nameWords(rest).filter((word) => CLAIMS.has(word) && !source.prose.has(stem(word))),
    ...unfoundedDenials(rest, source),
  ];
  return [
    ...[...new Set(unfounded)].map((claim) => `The result does not say "${claim}".`),
    ...(text.match(NOT_ITS_PART) ?? []).map((part) => `Leave out "${part}": report the result, in plain text.`),
  ];
}

function sourceOf({ tool_results }: Context, catalog: Catalog): Source | undefined {
  const last = tool_results.at(-1);
  const tool = last && findTool(catalog, last.tool);
  if (last?.outcome !== "executed" || !tool) return undefined;
  const { blocks } = tool.present(last.result, last.params);
  const sentences = blocks.flatMap((block) => (block.type === "text" ? block.text : []));
  const cells = leavesOf([blocks.filter(({ type }) => type !== "text"), last.result.rows])
    .filter(({ key, value }) => typeof value === "string" && !/^(type|path|id|\w+_id)$/.test(key))
    .map(({ value }) => String(value));
  const everything = [...sentences, ...cells].join("\n");
  const all = factsIn(everything);
  const months = all.dates.map((date) => MONTHS[Number(date.split("-")[1]) - 1]);
  const isAboutOne = last.result.count === 1;
  return {
    nouns: setOf(
      `record case file bill ${schemaIn(catalog)
        .records.map(({ singular }) => singular.split(" ").at(-1))
        .join(" ")}`,
    ),
    counted: factsIn(sentences.join("\n")),
    all,
    words: setOf(`${everything} ${months.join(" ")}`),
    prose: setOf([...sentences, ...cells.filter((cell) => isAboutOne || cell.split(" ").length > 3)].join("\n")),
  };
}

/** The words from a figure up to the kind of record that it counts, if it counts any: "open matter". */
function counting(words: string[], nouns: Set<string>): string[] | undefined {
  const keys = words.map(stem);
  const end = keys.findIndex((key) => nouns.has(key));
  return end < 0 ? undefined : keys.slice(0, end + 1).filter((key) => !isFunctionWord(key));
}

function isFounded({ value, unit, before }: Figure, { counted, all, nouns }: Source): boolean {
  const things = unit ? undefined : counting(before, nouns);
  if (things) {
    return counted.figures.some(
      (known) => known.value === value && !known.unit && same(counting(known.before, nouns), things),
    );
  }
  const isYear = !unit && all.dates.some((date) => date.startsWith(`${value}-`));
  return isYear || all.figures.some((known) => known.value === value && (!unit || known.unit === unit));
}

function unknownNames(text: string, { words, nouns }: Source): string[] {
  return [...text.matchAll(/(?<![\p{L}\p{M}'’])[\p{Lu}\p{Lo}][\p{L}\p{M}]*/gu)].flatMap(({ 0: word, index }) => {
    const [key = ""] = keysOf(word);
    const opensSentence = /(^|[.!?:\n])[\s*-]*$/.test(text.slice(0, index));
    const isOrdinary = opensSentence && (OPENERS.has(key) || nouns.has(key) || isFunctionWord(word.toLowerCase()));
    return !key || words.has(key) || isOrdinary ? [] : [word];
  });
}

/** "None" has no figure to check, so a denial must be one that the result itself makes. */
function unfoundedDenials(text: string, { counted, all, nouns }: Source): string[] {
  const denied = (within: string): { phrase: string; keys: string[] }[] =>
    [...within.matchAll(DENIAL)].map(({ 0: phrase, 1: after = "" }) => ({
      phrase,
      keys: nameWords(after)
        .filter((word) => !isFunctionWord(word))
        .map(stem),
    }));
  return denied(text)
    .filter(({ keys }) => {
      const known = denied((counting(keys, nouns) ? counted : all).rest);
      return !known.some((other) => keys.length > 0 && other.keys[0] === keys[0]);
    })
    .map(({ phrase }) => phrase);
}
