import { type ReactNode, useState } from "react";
import { formatAmount } from "../../../answers/report.ts";
import { invoices } from "../../../practice/records.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { fieldOf } from "../../../schema/schema.ts";
import { Checkbox } from "../../ui/field.tsx";
import type { Entry } from "../../writes/form.ts";
import { RecordPicker } from "../../writes/record-picker.tsx";

interface Asking {
  /** The record's field that says how, where that has another name. */
  like?: string;
  label?: string;
  hint?: string;
  required?: true;
}

export function entryOf(record: RecordType, name: string, { like = name, label, hint, required }: Asking = {}): Entry {
  const field = fieldOf(record, like);
  return { name, label: label ?? field.label, field: { ...field, required, hint: hint ?? field.hint } };
}

interface PickProps {
  entity: "client" | "matter";
  label: string;
  value: string;
  required?: boolean;
  onPick(id: string): void;
}

export const Pick = ({ required = false, onPick, ...picker }: PickProps): ReactNode => (
  <RecordPicker
    {...picker}
    name={`${picker.entity}_id`}
    from={invoices}
    texts={{}}
    required={required}
    blank={required ? undefined : "All"}
    onChange={({ target }) => onPick(target.value)}
  />
);

interface Ticks {
  has(line: { id: string }): boolean;
  set(ids: string[], isTicked: boolean): void;
}

/** Every line starts ticked. */
export function useTicks(): Ticks {
  const [cleared, setCleared] = useState<string[]>([]);
  return {
    has: ({ id }) => !cleared.includes(id),
    set: (ids, isTicked) => setCleared(isTicked ? cleared.filter((id) => !ids.includes(id)) : [...cleared, ...ids]),
  };
}

interface TickListProps {
  legend: string;
  lines: { id: string; label: string; note: string; amount: string; more?: ReactNode }[];
  ticks: Ticks;
  /** Of those that are ticked. */
  total: string;
  none: string;
}

export function TickList({ legend, lines, ticks, total, none }: TickListProps): ReactNode {
  if (lines.length === 0) return <p className="muted">{none}</p>;
  const all = lines.map(({ id }) => id);
  return (
    <fieldset className="tick-list">
      <legend>{legend}</legend>
      <ul>
        {lines.map((line) => (
          <li key={line.id}>
            <label>
              <input
                type="checkbox"
                checked={ticks.has(line)}
                onChange={({ target }) => ticks.set([line.id], target.checked)}
              />
              <span>
                {line.label} <span className="muted">{line.note}</span>
              </span>
              <span className="amount">{line.amount}</span>
            </label>
            {line.more}
          </li>
        ))}
      </ul>
      {lines.length > 1 && (
        <footer>
          <Checkbox
            label="All"
            checked={lines.every(ticks.has)}
            onChange={({ target }) => ticks.set(all, target.checked)}
          />
          <strong className="amount">{formatAmount(total)}</strong>
        </footer>
      )}
    </fieldset>
  );
}
