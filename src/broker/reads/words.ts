import sql, { join, raw, type Sql } from "sql-template-tag";
import { nameWords } from "../../language/words.ts";
import { isSearched, OWN_TEXT } from "../../schema/own.ts";
import { fieldOf, isOwn, originOf } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { allWords, exactNumber, prose, significantWords } from "../names/lexemes.ts";
import { abbreviable, initialsOf, spelledOut } from "./initials.ts";
import type { Source } from "./source.ts";

/** The condition that a text field holds every word of `text`. */
export function holdsWords(source: Source, called: string, text: string): Sql {
  if (!fieldOf(source.record, called).abbreviated) return holdsAsTyped(source, called, text);
  const words = abbreviable(text);
  const eachWord = words.map(({ key, isInitials }) => {
    const asTyped = holdsAsTyped(source, called, key);
    return isInitials ? sql`(${asTyped} or ${source.column(called)} ~* ${`\\m${spelledOut(key)}`})` : asTyped;
  });
  const initials = initialsOf(words.map(({ key }) => key));
  const ways = [
    holdsAsTyped(source, called, text),
    ...(words.some(({ isInitials }) => isInitials) ? [sql`(${join(eachWord, " and ")})`] : []),
    ...(initials ? [holdsAsTyped(source, called, initials)] : []),
  ];
  return sql`(${join(ways, " or ")})`;
}

function holdsAsTyped(source: Source, called: string, text: string): Sql {
  const { schema, authority } = source.session;
  const { firmId } = authority;
  const { record, name } = originOf(schema, source.record, called);
  const { index, permission } = fieldOf(record, name);
  const table = raw(record.name);
  const asName = (words: string[], tag = "w"): string =>
    allWords(
      firmId,
      words.map((word) => [word]),
      tag,
    );

  if (index) {
    const words = index.as === "prose" ? prose(firmId, text) : asName(significantWords(text), index.tag);
    const query = index.as === "name" && index.tag === "w" ? `${words} | ${exactNumber(firmId, text)}` : words;
    if (index.finds) return source.expand(record, index.finds, { query: sql`${query}::text::tsquery` });
    return sql`${table}.id = any(array(select id from search_ids(array[${record.name}::text], array[${query}::text::tsquery])))`;
  }

  const query = sql`${asName(nameWords(text))}::text::tsquery`;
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
