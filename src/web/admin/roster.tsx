import { type ComponentProps, type ReactNode, useState } from "react";
import { Field } from "../ui/field.tsx";
import { Empty } from "../ui/notice.tsx";
import { Pager } from "../ui/pager.tsx";
import { Table } from "../ui/table.tsx";

const PAGE_SIZE = 12;

interface RosterProps<Row> extends ComponentProps<typeof Table<Row>> {
  textOf(row: Row): string;
  empty?: string;
}

/** A table of rows that are all at hand. Past a page of them, it can be searched. */
export function Roster<Row>({ rows, textOf, empty, ...table }: RosterProps<Row>): ReactNode {
  const [search, setSearch] = useState("");
  const [wantedPage, setPage] = useState(1);
  if (rows.length === 0) return <Empty>{empty}</Empty>;

  const words = search.toLowerCase().split(/\s+/);
  const found = rows.filter((row) => words.every((word) => textOf(row).toLowerCase().includes(word)));
  const page = Math.min(wantedPage, Math.ceil(found.length / PAGE_SIZE) || 1);
  const label = `Search ${table.label.toLowerCase()}`;
  return (
    <div className="roster">
      {(rows.length > PAGE_SIZE || search) && (
        <div className="roster-search">
          <Field
            type="search"
            label={label}
            hideLabel
            placeholder={label}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setPage(1);
            }}
          />
        </div>
      )}
      {found.length ? (
        <Table {...table} rows={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      ) : (
        <Empty>Nothing matches.</Empty>
      )}
      <Pager page={page} size={PAGE_SIZE} count={found.length} onPage={setPage} />
    </div>
  );
}
