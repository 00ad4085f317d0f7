import type { ReactNode } from "react";
import { z } from "zod";
import { formatCount, formatDay } from "../../../answers/format.ts";
import { TABLE_NAMES } from "../../../contracts/firm-records.ts";
import { type Correction, IGNORE, type SheetReport } from "../../../contracts/imports.ts";
import { Select } from "../../ui/field.tsx";
import { Badge, Empty } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { titleOf } from "../words.ts";

const SAMPLES = 3;

type SheetColumn = SheetReport["columns"][number] & { samples: string[] };

interface SheetProps {
  sheet: SheetReport;
  corrections: Correction[];
  onCorrect(correction: Correction): void;
}

const optionsOf = (keys: string[]) => [
  { value: IGNORE, label: "Leave out" },
  ...keys.map((value) => ({ value, label: titleOf(value) })),
];

/** A month in words shows at a glance whether day and month were told apart. */
const spelledOut = (value = ""): string => (z.iso.date().safeParse(value).success ? formatDay(value) : value);

/** One of the sheet's columns to a line, so that a wide sheet can be checked on a narrow screen. */
export function Sheet({ sheet, corrections, onCorrect }: SheetProps): ReactNode {
  const { name, table, fields, rows, preview } = sheet;

  /** A choice shows at once, before the preview that follows from it. */
  const choice = (label: string, keys: string[], matched: string | null, heading?: string): ReactNode => (
    <Select
      label={label}
      hideLabel
      options={optionsOf(keys)}
      value={corrections.find((one) => one.sheet === name && one.heading === heading)?.to ?? matched ?? IGNORE}
      onChange={({ target }) => onCorrect({ sheet: name, heading, to: target.value })}
    />
  );

  const columns: Column<SheetColumn>[] = [
    {
      label: "Column",
      kind: "lead",
      cell: ({ heading, field, date_order }) => (
        <>
          {heading} {field === null && <Badge tone="warn">Unused</Badge>}
          {date_order && <Badge>{date_order.replace("-", " ")}</Badge>}
        </>
      ),
    },
    { label: "Read as", cell: ({ heading, field }) => choice(`Read ${heading} as`, fields, field, heading) },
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
      note={`${formatCount(rows)} ${rows === 1 ? "row" : "rows"}`}
      actions={choice(`What ${name} holds`, TABLE_NAMES, table)}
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
