import { ListFilter, Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { capitalise } from "../../answers/format.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Named } from "../../contracts/read.ts";
import { columnsFor } from "../../schema/query.ts";
import { fieldOf } from "../../schema/schema.ts";
import { useMe } from "../host.ts";
import { useRecordType, useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Field, Select } from "../ui/field.tsx";
import { Chips } from "./chips.tsx";
import { FilterDialog } from "./filter-dialog.tsx";
import { partsOf, withFilter } from "./reading.ts";
import { isSameFilter, shortcutsFor, unassumed } from "./shortcuts.ts";

interface Editing {
  query: Query;
  onChange(query: Query): void;
}

export function Toolbar({ query, names, onChange }: Editing & { names: Named[] }): ReactNode {
  const record = useRecordType(query.record);
  const [isAdding, setAdding] = useState(false);
  const schema = useSchema();
  const me = useMe();
  const shortcuts = shortcutsFor(schema, record, me);
  const parts = partsOf(schema, query, names);
  const partFor = (filter: Filter) => parts.find((part) => part.filter && isSameFilter(record, part.filter, filter));
  const pressed = shortcuts.map(({ filter }) => partFor(filter));

  return (
    <div className="toolbar">
      {record.searchField && <SearchBox field={record.searchField} {...{ query, onChange }} />}
      {shortcuts.map(({ label, filter }, index) => (
        <button
          key={label}
          type="button"
          className="toggle"
          aria-pressed={pressed[index] !== undefined}
          onClick={() =>
            onChange(pressed[index]?.without ?? withFilter(unassumed(record, query, filter, me.today), filter))
          }
        >
          {label}
        </button>
      ))}
      <Chips parts={parts.filter((part) => !pressed.includes(part))} onRemove={({ without }) => onChange(without)} />
      <Button variant="quiet" small icon={ListFilter} onClick={() => setAdding(true)}>
        Add filter
      </Button>
      {!query.groupBy && <SortSelect {...{ query, onChange }} />}
      {isAdding && (
        <FilterDialog
          record={record}
          onAdd={(filter) => onChange(withFilter(query, filter))}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

/** What is searched for becomes a chip, like any other filter. */
function SearchBox({ field, query, onChange }: Editing & { field: string }): ReactNode {
  const [words, setWords] = useState("");
  const search = (event: FormEvent): void => {
    event.preventDefault();
    if (words.trim()) onChange(withFilter(query, { field, values: [words.trim()] }));
    setWords("");
  };
  const label = `Search ${query.record}`;
  return (
    <form className="search" onSubmit={search}>
      <Search aria-hidden />
      <Field
        type="search"
        label={label}
        hideLabel
        placeholder={label}
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
    </form>
  );
}

/** For a narrow screen, where the table has no headings to click. */
function SortSelect({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const sorts = columnsFor(record, query).flatMap((field) =>
    (["asc", "desc"] as const).map((direction) => ({ field, direction })),
  );
  const current = query.sort ?? record.sort;
  return (
    <div className="sort-select">
      <Select
        label="Sort by"
        hideLabel
        options={sorts.map(({ field, direction }, index) => ({
          value: String(index),
          label: `${capitalise(fieldOf(record, field).label)} ${direction === "asc" ? "↑" : "↓"}`,
        }))}
        value={sorts.findIndex(({ field, direction }) => field === current.field && direction === current.direction)}
        onChange={({ target }) => onChange({ ...query, sort: sorts[Number(target.value)] })}
      />
    </div>
  );
}
