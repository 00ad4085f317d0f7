import { Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import type { Query } from "../../contracts/query.ts";
import { SEARCH } from "../../schema/schema.ts";
import { useRecordType } from "../schema.ts";
import { Field } from "../ui/field.tsx";

export interface Editing {
  query: Query;
  onChange(query: Query): void;
}

/** It takes the place of an earlier search, and of no other filter. */
const withSearch = (query: Query, words: string): Query => ({
  ...query,
  filters: [...query.filters.filter(({ field, not }) => field !== SEARCH || not), { field: SEARCH, values: [words] }],
});

/** What is searched for becomes a chip, like any other filter. */
export function SearchBox({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const [words, setWords] = useState("");
  const search = (event: FormEvent): void => {
    event.preventDefault();
    if (words.trim()) onChange(withSearch(query, words.trim()));
    setWords("");
  };
  const label = `Search ${record.plural}`;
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
