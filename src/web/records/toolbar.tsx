import { ChartBar, ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Filter } from "../../contracts/query.ts";
import type { Named } from "../../contracts/read.ts";
import { useMe } from "../host.ts";
import { useRecordType, useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/field.tsx";
import { Chips } from "./chips.tsx";
import { ColumnChooser, useChosenColumns } from "./columns.tsx";
import { FilterDialog } from "./filter-dialog.tsx";
import { GroupDialog } from "./group-dialog.tsx";
import { fieldLabel } from "./labels.ts";
import { partsOf, withFilter } from "./reading.ts";
import { columnsShown } from "./record-table.tsx";
import { type Editing, SearchBox } from "./search.tsx";
import { isSameFilter, shortcutsFor, unassumed } from "./shortcuts.ts";

export function Toolbar({ query, names, onChange }: Editing & { names: Named[] }): ReactNode {
  const record = useRecordType(query.record);
  const [dialog, setDialog] = useState<"filter" | "group">();
  const onClose = (): void => setDialog(undefined);
  const schema = useSchema();
  const me = useMe();
  const shortcuts = shortcutsFor(schema, record, me);
  const parts = partsOf(schema, query, names);
  const partFor = (filter: Filter) => parts.find((part) => part.filter && isSameFilter(record, part.filter, filter));
  const pressed = shortcuts.map(({ filter }) => partFor(filter));

  return (
    <div className="toolbar">
      <SearchBox {...{ query, onChange }} />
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
      <div className="list-tools">
        <Button variant="quiet" small icon={ListFilter} onClick={() => setDialog("filter")}>
          Add filter
        </Button>
        <Button variant="quiet" small icon={ChartBar} onClick={() => setDialog("group")}>
          Group
        </Button>
        {!query.groupBy && <ColumnChooser record={record} />}
        {!query.groupBy && <SortSelect {...{ query, onChange }} />}
      </div>
      {dialog === "group" && <GroupDialog {...{ query, onChange, onClose }} />}
      {dialog === "filter" && (
        <FilterDialog record={record} onAdd={(filter) => onChange(withFilter(query, filter))} onClose={onClose} />
      )}
    </div>
  );
}

/** For a narrow screen, where the table has no headings to click. */
function SortSelect({ query, onChange }: Editing): ReactNode {
  const record = useRecordType(query.record);
  const schema = useSchema();
  const current = query.sort ?? record.sort;
  const sorts = columnsShown(record, { ...query, sort: current }, useChosenColumns(record)).flatMap((field) =>
    (["asc", "desc"] as const).map((direction) => ({ field, direction })),
  );
  return (
    <div className="sort-select">
      <Select
        label="Sort by"
        hideLabel
        options={sorts.map(({ field, direction }, index) => ({
          value: String(index),
          label: `${fieldLabel(schema, record, field)} ${direction === "asc" ? "↑" : "↓"}`,
        }))}
        value={sorts.findIndex(({ field, direction }) => field === current.field && direction === current.direction)}
        onChange={({ target }) => onChange({ ...query, sort: sorts[Number(target.value)] })}
      />
    </div>
  );
}
