import { Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { formatCount, quote } from "../../answers/format.ts";
import type { Query } from "../../contracts/query.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { OWN_TEXT } from "../../schema/own.ts";
import { fieldOf, findField, isOwn } from "../../schema/schema.ts";
import { useRecordType } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { withFilter } from "./reading.ts";
import { useRead } from "./use-read.ts";

export interface Editing {
  query: Query;
  onChange(query: Query): void;
}

/** Where a record need not have the text that is searched, the box names that text, and not the records. */
function searchedIn(record: RecordType, name: string): string {
  if (name === OWN_TEXT) return isOwn(record.name) ? record.plural : "own fields";
  const { stored, required, label } = fieldOf(record, name);
  return stored && !required ? label.toLowerCase() : record.plural;
}

/** What is searched for becomes a chip, like any other filter. */
export function SearchBox({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const [words, setWords] = useState("");
  const field = record.searchField ?? (findField(record, OWN_TEXT) && OWN_TEXT);
  if (!field) return null;
  const search = (event: FormEvent): void => {
    event.preventDefault();
    const filters = query.filters.filter((filter) => filter.field !== OWN_TEXT);
    if (words.trim()) onChange(withFilter({ ...query, filters }, { field, values: [words.trim()] }));
    setWords("");
  };
  const label = `Search ${searchedIn(record, field)}`;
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

/** A query's filters must all hold, so the same words are looked for in the firm's own fields by a second one. */
export function FoundInOwnFields({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const search = query.filters.find(({ field, values, not }) => field === record.searchField && values && !not);
  const filters = query.filters.filter((filter) => filter !== search);
  const inOwn = withFilter({ ...query, filters }, { field: OWN_TEXT, values: search?.values });
  const enabled = Boolean(search && findField(record, OWN_TEXT));
  const count = useRead(inOwn, { size: 1, enabled }).data?.count;
  if (!enabled || !count) return null;
  const found = count === 1 ? `1 ${record.singular} has` : `${formatCount(count)} ${record.plural} have`;
  return (
    <Notice>
      <p className="row">
        {found} {search?.values?.map(quote).join(" or ")} in the firm's own fields.
        <Button small onClick={() => onChange(inOwn)}>
          {count === 1 ? "Show it" : "Show them"}
        </Button>
      </p>
    </Notice>
  );
}
