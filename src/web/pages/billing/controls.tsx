import type { ReactNode } from "react";
import { formatAmount } from "../../../answers/report.ts";
import { invoices } from "../../../practice/records.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { fieldOf } from "../../../schema/schema.ts";
import { useRead } from "../../records/use-read.ts";
import { Checkbox } from "../../ui/field.tsx";
import type { Entry, Texts } from "../../writes/form.ts";
import { RecordPicker } from "../../writes/record-picker.tsx";
import { useKept } from "../../writes/use-kept.ts";
import type { Typed } from "../../writes/use-save.ts";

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

/** What is chosen above a form's fields. It is kept with them, so a form that is reopened is wholly as it was left. */
export function useChoices(key: string) {
  const typed = useKept<Typed>(key);
  const [kept, keep] = typed;
  const chosen = kept?.edits ?? {};
  const choose = (more: Texts): void => keep({ edits: { ...chosen, ...more } });
  // Every line starts ticked.
  const ticks: Ticks = {
    has: ({ id }) => !chosen[`cleared/${id}`],
    set: (ids, isTicked) => choose(Object.fromEntries(ids.map((id) => [`cleared/${id}`, isTicked ? "" : "yes"]))),
  };
  return { key, typed, chosen, choose, ticks };
}

/** What the matter or client is called, for a form that was opened from a row and does not ask for it. */
export function useNameOf(record: RecordType, id: string | undefined): string | undefined {
  const query = { record: record.name, filters: [{ field: "id", values: [id ?? ""] }], show: record.key };
  const [row] = useRead(query, { enabled: Boolean(id) }).data?.rows ?? [];
  return row && record.key.map((name) => row[name]).join(" · ");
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
