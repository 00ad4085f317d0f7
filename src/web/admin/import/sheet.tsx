import type { ReactNode } from "react";
import { z } from "zod";
import { capitalise, formatCount, formatDay } from "../../../answers/format.ts";
import { type Correction, IGNORE, type ImportReport, OWN, type SheetReport } from "../../../contracts/imports.ts";
import { OwnFieldType } from "../../../contracts/own.ts";
import { Select } from "../../ui/field.tsx";
import { Badge, Empty } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { titleOf } from "../words.ts";

const SAMPLES = 3;

type SheetColumn = SheetReport["columns"][number] & { samples: string[] };

interface SheetProps {
  sheet: SheetReport;
  report: ImportReport;
  corrections: Correction[];
  onCorrect(correction: Correction): void;
}

type Option = { value: string; label: string };

const LEAVE_OUT: Option = { value: IGNORE, label: "Leave out" };
const UNDECIDED: Option = { value: "", label: "Choose…" };
const NEW_TYPE: Option = { value: OWN, label: "A new record type" };
const NEW_FIELDS: Option[] = OwnFieldType.options.map((type) => ({
  value: `${OWN}:${type}`,
  label: `New field: ${type.replace("_", " or ")}`,
}));

/** A month in words shows at a glance whether day and month were told apart. */
const spelledOut = (value = ""): string => (z.iso.date().safeParse(value).success ? formatDay(value) : value);

/** One of the sheet's columns to a line, so that a wide sheet can be checked on a narrow screen. */
export function Sheet({ sheet, report: { tables, problems }, corrections, onCorrect }: SheetProps): ReactNode {
  const { name, table, fields, labels, rows, preview_shown: preview } = sheet;
  const held = tables.find((one) => one.name === table);
  const tableOptions = tables
    .filter(({ is_new }) => !is_new)
    .map((one) => ({ value: one.name, label: capitalise(one.label) }));
  const fieldOptions = [
    ...(held?.takes_own ? NEW_FIELDS : []),
    ...fields.map((value) => ({ value, label: labels[value] ?? titleOf(value) })),
  ];

  /** A choice shows at once, before the preview that follows from it. */
  function choice(label: string, options: Option[], matched: string | null, heading?: string): ReactNode {
    const corrected = corrections.find((one) => one.sheet === name && one.heading === heading)?.to;
    // What is unused and also a problem has to be left out expressly, so that must be there to choose.
    const isUndecided = !corrected && !matched && problems.some((one) => one.sheet === name && one.column === heading);
    return (
      <Select
        label={label}
        hideLabel
        options={[...(isUndecided ? [UNDECIDED] : []), LEAVE_OUT, ...options]}
        value={corrected ?? matched ?? (isUndecided ? UNDECIDED.value : IGNORE)}
        onChange={({ target }) => onCorrect({ sheet: name, heading, to: target.value })}
      />
    );
  }

  const columns: Column<SheetColumn>[] = [
    {
      label: "Column",
      kind: "lead",
      cell: ({ heading, field, date_order, new_field }) => (
        <>
          {heading} {field === null && <Badge tone="warn">Unused</Badge>}
          {new_field && <Badge tone="good">New field</Badge>} {new_field?.guarded && <Badge>Billing only</Badge>}
          {date_order && <Badge>{date_order.replace("-", " ")}</Badge>}
        </>
      ),
    },
    {
      label: "Read as",
      cell: ({ heading, field, new_field }) =>
        choice(`Read ${heading} as`, fieldOptions, new_field ? `${OWN}:${new_field.type}` : field, heading),
    },
    ...preview.slice(0, SAMPLES).map((_, row) => ({
      label: `Example ${row + 1}`,
      cell: ({ samples }: SheetColumn) => samples[row],
    })),
  ];
  const lines = sheet.columns.map((column, index) => ({
    ...column,
    samples: preview.map((row) => spelledOut(row[index])),
  }));

  return (
    <Panel
      title={name}
      note={`${formatCount(rows)} ${rows === 1 ? "row" : "rows"}${held?.is_new ? `, as the new record type “${capitalise(held.label)}”` : ""}`}
      actions={choice(`What ${name} holds`, [...tableOptions, NEW_TYPE], held?.is_new ? OWN : table)}
      flush
    >
      {table ? (
        <div className="matching">
          <Table label={`Columns of ${name}`} columns={columns} rows={lines} keyOf={(_, index) => index} />
        </div>
      ) : (
        <Empty>This sheet is left out. To import it, choose what it holds.</Empty>
      )}
    </Panel>
  );
}
