import sql, { join, raw, type Sql } from "sql-template-tag";
import { nameWords } from "../../language/words.ts";
import type { Field } from "../../schema/declaration.ts";
import { isSearched, OWN_TEXT } from "../../schema/own.ts";
import { fieldOf, isOwn, originOf } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { allWords, exactNumber, prose, significantWords } from "../names/lexemes.ts";
import { abbreviable, initialsOf, spelledOut } from "./initials.ts";
import type { Source } from "./source.ts";

/** The condition that a text field holds every word of one of `texts`. */
export function holdsWords(source: Source, called: string, texts: string[]): Sql {
  if (!fieldOf(source.record, called).abbreviated) return holdsAsTyped(source, called, texts);
  const split = texts.map(abbreviable);
  const initials = split.flatMap((words) => initialsOf(words.map(({ key }) => key)) ?? []);
  const inFull = split
    .filter((words) => words.some(({ isInitials }) => isInitials))
    .map((words) => {
      const eachWord = words.map(({ key, isInitials }) => {
        const asTyped = holdsAsTyped(source, called, [key]);
        return isInitials ? sql`(${asTyped} or ${source.column(called)} ~* ${`\\m${spelledOut(key)}`})` : asTyped;
      });
      return sql`(${join(eachWord, " and ")})`;
    });
  return sql`(${join([holdsAsTyped(source, called, [...texts, ...initials]), ...inFull], " or ")})`;
}

function queryFor(firmId: number, { tag, as }: NonNullable<Field["index"]>, text: string): string {
  if (as === "prose") return prose(firmId, text);
  const words = (as === "name" ? significantWords : nameWords)(text).map((word) => [word]);
  const holding = allWords(firmId, words, tag);
  return as === "name" && tag === "w" ? `${holding} | ${exactNumber(firmId, text)}` : holding;
}

/** One text-search query for all the texts, so that the index is asked once, or each row cut into words once. */
function holdsAsTyped(source: Source, called: string, texts: string[]): Sql {
  const { schema, authority } = source.session;
  const { firmId } = authority;
  const { record, name } = originOf(schema, source.record, called);
  const { index, permission } = fieldOf(record, name);
  const table = raw(record.name);
  const anyText = texts.map((text) => queryFor(firmId, index ?? { tag: "w", as: "words" }, text)).join(" | ");
  const query = sql`${anyText}::text::tsquery`;

  if (index?.finds) return source.expand(record, index.finds, { query });
  if (index)
    return sql`${table}.id = any(array(select id from search_ids(array[${record.name}::text], array[${query}])))`;

  const value = name === OWN_TEXT ? ownText(source) : source.column(called);
  const holds = sql`lexemes(${firmId}::integer, 'w', name_text(${value})) @@ ${query}`;
  // `own_words` has the words of all the own values together, so it spares most rows the slow test.
  return isOwn(name) && !permission ? sql`case when ${table}.own_words @@ ${query} then ${holds} end` : holds;
}

/** All of the firm's own text on a record that anyone who sees the record may search. */
export function ownText(source: Source): Sql {
  const searched = storedFields(source.record).filter(({ field, isOwn }) => isOwn && isSearched(field));
  return sql`array_to_string(array[${join(searched.map(({ name }) => source.column(name)))}], ' ')`;
}
