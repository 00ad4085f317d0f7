import { RECORDS } from "../../records/registry.ts";
import { isEnglish } from "../english.ts";
import { isFunctionWord, isVocabulary, sensesOf, singular } from "../lexicon.ts";
import type { SenseOf, Tag } from "../sense.ts";
import { followsABreak, type Token } from "../tokens.ts";
import { isTypoOf } from "../typos.ts";
import { ALIASES, SAME_PLACE } from "../vocabulary/respellings.ts";
import { nameWords } from "../words.ts";

const LONGEST_VALUE = 8;
/** Alone, these tell no value from another. */
const GENERIC = new Set(
  "court tribunal high law property estate real dispute india new national state civil final general commission forum application bench".split(
    " ",
  ),
);

const SYNONYMS = new Map(
  SAME_PLACE.flatMap((pair) => pair.split(" ").map((word, index, both) => [word, both[1 - index] ?? ""] as const)),
);
const CATEGORY_FIELDS = RECORDS.flatMap(({ name, fields }) =>
  Object.entries(fields).flatMap(([field, { type, from }]) =>
    type === "category" && !from ? [{ record: name, field }] : [],
  ),
);

interface Value {
  value: string;
  words: string[];
  /** "ip", "bhc", and "ph" for Punjab and Haryana. */
  initials: string[];
  /** "env" for Environment. A place is not, since the start of one is often a name. */
  mayBeShortened: boolean;
}

const isLinking = (word: string): boolean =>
  word === "and" || (isFunctionWord(word) && word.length > 1 && word !== "it");

function describe(value: string, field: string): Value {
  const words = nameWords(value)
    .filter((word) => !isLinking(word))
    .map(singular);
  const initials = words
    .map((_, index) =>
      words
        .slice(0, index + 1)
        .map((word) => word.charAt(0))
        .join(""),
    )
    .slice(1);
  return { value, words, initials, mayBeShortened: field !== "city" && field !== "court" };
}

/** How many of a value's words the typed ones account for, or -1 if any typed word is not in it. */
function overlap(typed: Token[], { value, words, initials, mayBeShortened }: Value, isLoose: boolean): number {
  const used = new Set<number>();
  const take = (test: (word: string) => boolean): boolean => {
    const index = words.findIndex((word, place) => !used.has(place) && test(word));
    return index >= 0 && Boolean(used.add(index));
  };
  const takeWord = (key: string): boolean =>
    take((word) => word === singular(key)) ||
    (isLoose &&
      take(
        (word) =>
          word === SYNONYMS.get(key) ||
          (!isVocabulary(key) &&
            !isEnglish(key) &&
            (isTypoOf(singular(key), word) ||
              ((mayBeShortened || typed.length > 1) && key.length > 2 && word.startsWith(key)) ||
              (key.length > 3 && word.endsWith(key) && value.includes(key.toUpperCase())))),
      ));
  for (let index = 0; index < typed.length; index++) {
    const key = typed[index]?.key ?? "";
    const next = typed[index + 1]?.key ?? "";
    if (isLinking(key) || takeWord(key) || (Object.hasOwn(ALIASES, key) && ALIASES[key]?.split(" ").every(takeWord)))
      continue;
    const short = key.length === 1 && next.length === 1 ? key + next : key;
    const isAcronym =
      initials.includes(short) &&
      !isVocabulary(short) &&
      (short.length === words.length || typed.length > short.length - key.length + 1 || short.length > 2);
    if (!isAcronym) return -1;
    for (let place = 0; place < short.length; place++) used.add(place);
    index += short === key ? 0 : 1;
  }
  return used.size;
}

/** Whether a span that starts with this word can fit a value. Most fit none, and this tells at little cost. */
function canOpen(key: string): (value: Value) => boolean {
  const stem = singular(key);
  const alias = Object.hasOwn(ALIASES, key);
  const synonym = SYNONYMS.get(key);
  const isNear = (word: string): boolean =>
    word.startsWith(stem) || word.endsWith(key) || word === synonym || isTypoOf(stem, word);
  return ({ words, initials }) => alias || words.some(isNear) || initials.some((short) => short.startsWith(key));
}

function match(typed: Token[], values: Value[]): Pick<SenseOf<"value">, "values" | "partial"> | undefined {
  for (const isLoose of [false, true]) {
    const fitting = values
      .map((value) => ({ ...value, size: overlap(typed, value, isLoose) }))
      .filter(({ size }) => size > 0);
    const complete = fitting.filter(({ size, words }) => size === words.length);
    if (complete.length) return { values: complete.map(({ value }) => value) };
    const keys = typed.map(({ key }) => singular(key));
    const isVague = keys.length === 1 && keys.every((key) => GENERIC.has(key) || isVocabulary(key) || key.length < 2);
    if (fitting.length && !isVague) return { values: fitting.map(({ value }) => value), partial: true };
  }
  return undefined;
}

/** Courts, cities, practice areas and purposes, as the firm's own data spells them. */
export function tagCategories(tokens: Token[], categories: Record<string, string[]>): Tag[] {
  const tags = new Map<string, Tag>();
  const add = (from: number, to: number, sense: SenseOf<"value">): void => {
    // A register may well have "Hearing" as a purpose. The word still means the record, unless that does not read.
    const isShadowing =
      to === from + 1 &&
      sensesOf(singular(tokens[from]?.plain ?? "")).some(({ kind }) => kind !== "value") &&
      tokens[from - 1]?.plain !== "for";
    const tag = tags.get(`${from} ${to}`) ?? { from, to, cost: isShadowing ? 1.3 : 0.98, senses: [] };
    tags.set(`${from} ${to}`, { ...tag, senses: [...tag.senses, sense] });
  };
  for (const { record, field } of CATEGORY_FIELDS) {
    const values = (categories[field] ?? []).map((value) => describe(value, field));
    tokens.forEach((first, from) => {
      if (isLinking(first.key)) return;
      const candidates = values.filter(canOpen(first.key));
      if (candidates.length === 0) return;
      for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_VALUE); to++) {
        const typed = tokens.slice(from, to);
        const last = typed.at(-1) ?? first;
        if (to > from + 1 && followsABreak(last) && !/^[,(\s]+$/.test(last.gap)) break;
        if (isLinking(last.key) || (last.key.length === 1 && to === from + 1)) continue;
        const found = match(typed, candidates);
        if (found && !typed.some(({ key }) => key === "or")) add(from, to, { kind: "value", record, field, ...found });
        // "Delhi or Bombay High Court" names two High Courts.
        const before =
          found && to - from > 1 && ["and", "or"].includes(tokens[from - 1]?.plain ?? "")
            ? tokens[from - 2]
            : undefined;
        const other = before && !GENERIC.has(before.key) && match([before, ...typed.slice(1)], values);
        if (other && found)
          add(from - 2, to, {
            kind: "value",
            record,
            field,
            values: [...new Set([...(other.values ?? []), ...(found.values ?? [])])],
          });
        if (!found && to - from > 1) break;
      }
    });
  }
  return [...tags.values()];
}
