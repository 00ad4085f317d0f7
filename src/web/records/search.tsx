import { Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { Filter, Query } from "../../contracts/query.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { OWN_TEXT } from "../../schema/own.ts";
import { slotOf } from "../../schema/params.ts";
import { fieldOf, findField, isOwn } from "../../schema/schema.ts";
import { useRecordType } from "../schema.ts";
import { Field } from "../ui/field.tsx";

export interface Editing {
  query: Query;
  onChange(query: Query): void;
}

/** Where a record need not have the text that is searched, the box names that text, and not the records. */
function searchedIn(record: RecordType): string {
  if (!record.searchField) return isOwn(record.name) ? record.plural : "own fields";
  const { stored, required, label } = fieldOf(record, record.searchField);
  return stored && !required ? label.toLowerCase() : record.plural;
}

/** The words in any of these fields. It takes the place of an earlier search, and of no other filter. */
function withSearch(query: Query, fields: string[], words: string): Query {
  const isSearch = ({ field, not, of }: Filter): boolean =>
    !not && (of ? of.flat().every(isSearch) : fields.includes(field));
  const filters = query.filters.filter((filter) => !isSearch(filter));
  const of = fields.map((field) => [{ field, values: [words] }]);
  // A query has room for one "any". Where that is taken, only the first field is searched.
  const hasRoom = of.length > 1 && !filters.some((filter) => slotOf(filter) === "any");
  return { ...query, filters: [...filters, ...(hasRoom ? [{ field: "any", of }] : (of[0] ?? []))] };
}

/** What is searched for becomes a chip, like any other filter. */
export function SearchBox({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const [words, setWords] = useState("");
  const fields = [record.searchField ?? "", OWN_TEXT].filter((name) => findField(record, name));
  if (fields.length === 0) return null;
  const search = (event: FormEvent): void => {
    event.preventDefault();
    if (words.trim()) onChange(withSearch(query, fields, words.trim()));
    setWords("");
  };
  const label = `Search ${searchedIn(record)}`;
  return (
    <form className="search" onSubmit={search}>
      <Search aria-hidden />
      <Field
        type="search"
        label={label}
        hideLabel
        placeholder={label}
        maxLength={300}
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
    </form>
  );
}
