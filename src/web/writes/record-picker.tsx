import { type ReactNode, useState } from "react";
import { formatCell, formatCount } from "../../answers/format.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { findEntity, SEARCH } from "../../schema/schema.ts";
import { parentLink } from "../../schema/writable.ts";
import { useRead } from "../records/use-read.ts";
import { useSchema } from "../schema.ts";
import { Field, Select } from "../ui/field.tsx";
import { useAfterPause } from "../use-after-pause.ts";
import type { Texts } from "./form.ts";

export interface Control {
  name: string;
  label: string;
  required: boolean;
  value: string;
  hint?: string;
  error?: string;
  onChange(event: { target: { value: string } }): void;
}

export const noChoice = (required: boolean) => ({ value: "", label: required ? "Choose…" : "None" });

interface PickerProps extends Control {
  /** The record type whose form this is. */
  from: RecordType;
  entity: string;
  texts: Texts;
  /** What choosing none is called, where that means something. */
  blank?: string;
}

export function RecordPicker({ from, entity, texts, blank, ...control }: PickerProps): ReactNode {
  const schema = useSchema();
  const record = findEntity(schema, entity) ?? from;
  const [typed, setTyped] = useState("");
  const search = useAfterPause(typed.trim());
  // Where both belong to one kind of record, it must be the same one: an expense goes on its own matter's invoice.
  const shared = record.parent === from.parent ? parentLink(schema, record) : undefined;
  const within = shared && texts[shared];
  const filters = [
    ...(shared && within ? [{ field: shared, values: [within] }] : []),
    ...(search ? [{ field: SEARCH, values: [search] }] : []),
  ];
  const owners = record.columns.filter((name) => record.fields[name]?.type === "ref" && record.fields[name].from);
  const show = [...record.key, ...owners, ...(record.naming?.narrowedBy ? [record.naming.narrowedBy] : [])];
  const { data, error } = useRead({ record: record.name, filters, show }, { keepPrevious: true });
  const listed = data?.rows ?? [];
  const isUnlisted = Boolean(control.value) && !listed.some(({ id }) => id === control.value);
  const itself = [{ field: "id", values: [control.value] }];
  const chosen = useRead({ record: record.name, filters: itself, show }, { enabled: isUnlisted && data !== undefined });

  const labelOf = (row: Row): string =>
    show
      .map((name) => formatCell(record, row, name))
      .filter(Boolean)
      .join(" · ");
  const [row] = chosen.data?.rows ?? [];
  const options = [
    blank ? { value: "", label: blank } : noChoice(control.required),
    ...(isUnlisted ? [{ value: control.value, label: row ? labelOf(row) : "As it is now" }] : []),
    ...listed.map((one) => ({ value: one.id, label: labelOf(one) })),
  ];
  const more = (data?.count ?? 0) - listed.length;
  const found = listed.length ? `${listed.length} found, to choose from.` : "Nothing matches.";
  return (
    <div className="record-picker">
      <Select
        {...control}
        hint={more > 0 ? `${formatCount(more)} more. Search to narrow the list.` : search ? found : control.hint}
        error={control.error ?? error?.message}
        options={options}
      />
      {(more > 0 || typed || search) && (
        <Field
          type="search"
          label={`Search ${record.plural}`}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
    </div>
  );
}
