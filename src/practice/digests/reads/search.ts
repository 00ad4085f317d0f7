import { capitalise } from "../../../answers/format.ts";
import type { Call } from "../../../broker/executors.ts";
import { findCategories } from "../../../broker/names/categories.ts";
import type { Filter } from "../../../contracts/query.ts";
import type { Digest } from "../../../contracts/read.ts";
import { nameWords } from "../../../language/words.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { isSearched, OWN_TEXT } from "../../../schema/own.ts";
import { isOwn } from "../../../schema/schema.ts";
import { is, type Section } from "../digest.ts";
import { digest } from "./digest.ts";

const notIn = (field: string | undefined, words: string[]): Filter[] =>
  field ? [{ ...is(field, ...words), not: true }] : [];

/** The records that have any of these texts in a field of the firm's own, less those that `found` has listed. */
export function byOwnFields({ name: record, plural, fields }: RecordType, words: string[], found?: string): Section[] {
  if (!fields[OWN_TEXT]) return [];
  const show = Object.entries(fields).flatMap(([name, field]) =>
    isOwn(name) && field.stored && isSearched(field) ? name : [],
  );
  const filters = [is(OWN_TEXT, ...words), ...notIn(found, words)];
  return [[`${capitalise(plural)}${isOwn(record) ? "" : ", by the firm's own fields"}`, { record, filters, show }]];
}

/** The records with a court, a judge, a contact or the like that holds the words, less those that are listed already. */
function byOtherFields(type: RecordType, words: string, categories: Record<string, string[]>): Section[] {
  const { name: record, plural, fields, searchField, alsoSearched = [] } = type;
  const holds = (value: string): boolean => nameWords(words).every((word) => nameWords(value).includes(word));
  const matched = Object.entries(fields).flatMap(([name, field]) => {
    if (alsoSearched.includes(name)) return is(name, words);
    const values = field.type === "category" && !field.from && !isOwn(name) ? categories[name]?.filter(holds) : [];
    return values?.length ? is(name, ...values) : [];
  });
  if (matched.length === 0) return [];
  const names = matched.map(({ field }) => field);
  const show = names.filter((name) => !fields[name]?.filterOnly);
  const filters = [
    { field: "any", of: matched.map((filter) => [filter]) },
    ...notIn(searchField, [words]),
    ...notIn(fields[OWN_TEXT] && OWN_TEXT, [words]),
  ];
  const labels = names.map((name) => fields[name]?.label.toLowerCase());
  return [[`${capitalise(plural)}, by ${labels.join(" or ")}`, { record, filters, show }]];
}

export async function search(call: Call): Promise<Digest> {
  const words = String(call.params.query);
  const categories = await findCategories(call.session);
  const sections = call.session.schema.records.flatMap((type): Section[] => {
    const { name: record, plural, searchField } = type;
    const built: Section[] = searchField ? [[capitalise(plural), { record, filters: [is(searchField, words)] }]] : [];
    return [...built, ...byOwnFields(type, [words], searchField), ...byOtherFields(type, words, categories)];
  });
  return digest(call, sections);
}
