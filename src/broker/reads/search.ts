import sql, { join, raw, type Sql } from "sql-template-tag";
import { nameWords } from "../../language/words.ts";
import { OWN_TEXT } from "../../schema/own.ts";
import { findField, findRecord } from "../../schema/schema.ts";
import { beginning } from "../names/lexemes.ts";
import { type Source, sourceOf } from "./source.ts";
import { holdsWords, ownText } from "./words.ts";

/**
 * What a search box means: each word begins a word or a number of the record, or of what it belongs to. That is looser
 * than a question's condition on text, since the person sees the rows and nothing is said of them.
 */
export function matchesSearch(source: Source, text: string): Sql {
  const { searchField } = source.record;
  const words = text
    .replace(/(?<=\d)\s+of\s+(?=\d)/gi, "/")
    .split(/\s+/)
    .filter((word) => nameWords(word).length > 0);
  return anyOf([
    // This knows that "WS" is "written statement", and that "copies" is "copy".
    ...(searchField ? [holdsWords(source, searchField, [text])] : []),
    ...(words.length
      ? [
          sql`(${join(
            [...new Set(words)].map((word) => finds(source, word, true)),
            " and ",
          )})`,
        ]
      : []),
  ]);
}

const anyOf = (conditions: Sql[]): Sql => sql`(${join([raw("false"), ...conditions], " or ")})`;

/** A record is found by all the text that its list shows, and those under it only by what it is called. */
function finds(source: Source, word: string, isListed: boolean): Sql {
  const { record, session } = source;
  const { key, foundBy = [], columns, alsoSearched = [], searchField = "" } = record;
  const isIndexed = findField(record, searchField)?.index !== undefined;
  const texts = [...new Set([...key, ...foundBy, ...(isListed ? [...columns, ...alsoSearched, searchField] : [])])]
    .filter((name) => {
      const field = findField(record, name);
      return (
        field?.type === "category" || (field?.type === "text" && !field.filterOnly && !(field.long && field.index))
      );
    })
    .map((name) => source.column(name));
  if (isListed && findField(record, OWN_TEXT)) texts.push(ownText(source));

  const pattern = patternFor(word);
  const ways = pattern ? texts.map((value) => sql`${value} ~* ${pattern}::text`) : [];
  if (isIndexed) {
    const query = beginning(session.authority.firmId, word);
    ways.push(
      sql`${source.id} in (select id from search_ids(array[${record.name}::text], array[${query}::text::tsquery]))`,
    );
  }
  const parent = findRecord(session.schema, record.parent);
  if (parent) {
    const above = sourceOf(session, parent.name);
    const found = sql`select ${above.id} from ${raw(parent.name)} where ${finds(above, word, false)}`;
    ways.push(sql`${source.column(`${parent.entity}_id`)} in (${found})`);
  }
  return anyOf(ways);
}

const GAP = "[^[:alnum:]]";
const isNumber = (run = ""): boolean => /^\d/.test(run);

/** Whatever the dots, brackets and leading zeros: "omp285/23" finds "O.M.P. 285 of 2023", and "36" finds "B/036". */
function patternFor(word: string): string {
  return (word.match(/[\p{L}\p{M}]+|\d+/gu) ?? [])
    .map((run, place, runs) => {
      if (!isNumber(run)) return `${place ? `${GAP}*` : "(^|[^[:alpha:]])"}${[...run].join("[.]?")}`;
      const digits = `0*${run.replace(/^0+(?=\d)/, "")}`;
      if (!isNumber(runs[place - 1])) return `${place ? `${GAP}*` : "(^|[^0-9])"}${digits}`;
      return `${GAP}+(of${GAP}+)?${run.length === 2 ? `(${digits}|(19|20)${run})` : digits}`;
    })
    .join("");
}
