import { CalendarDays } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { capitalise, formatDay, formatDistance, joinWith } from "../../../answers/format.ts";
import type { Row } from "../../../contracts/read.ts";
import { type Day, plusDays } from "../../../language/calendar.ts";
import { holidaysOn } from "../../../practice/diary/holidays.ts";
import { fieldOf } from "../../../schema/schema.ts";
import { useHolidays } from "../../cause-list/hooks.ts";
import { cell, formatFullDay, hearings } from "../../cause-list/query.ts";
import { useMe } from "../../host.ts";
import { Field } from "../../ui/field.tsx";
import type { Control } from "../../writes/record-picker.tsx";

const declared = fieldOf(hearings, "outcome");
const OUTCOMES = Object.keys(declared.type === "option" ? declared.options : {});

interface ChoicesProps {
  chosen: string;
  onChoose(outcome: string): void;
}

/** A touch chooses one, and so does its first letter. */
export function Choices({ chosen, onChoose }: ChoicesProps): ReactNode {
  // An imported hearing may hold the firm's own word.
  const outcomes = [...new Set([...OUTCOMES, chosen])].filter(Boolean);
  function byLetter({ key, ctrlKey, metaKey, altKey, currentTarget }: KeyboardEvent<HTMLFieldSetElement>): void {
    if (key.length !== 1 || ctrlKey || metaKey || altKey) return;
    const input = [...currentTarget.querySelectorAll("input")].find(({ value }) => value.startsWith(key.toLowerCase()));
    input?.focus();
    input?.click();
  }
  return (
    <fieldset className="outcome-choices" onKeyDown={byLetter}>
      <legend className="sr-only">Outcome</legend>
      {outcomes.map((outcome) => (
        <label key={outcome}>
          <input
            type="radio"
            name="outcome"
            value={outcome}
            checked={outcome === chosen}
            onChange={() => onChoose(outcome)}
          />
          {capitalise(outcome)}
        </label>
      ))}
    </fieldset>
  );
}

interface NextDateProps extends Control {
  row: Row;
  /** What the text was read as. */
  next?: Day;
  /** The matter's later hearings. */
  listed?: Row[];
}

/** Typed as the court gives it, and said back in full. A phone offers its number pad, or its calendar. */
export function NextDate({ row, next, listed = [], ...control }: NextDateProps): ReactNode {
  const [{ today }, holidays] = [useMe(), useHolidays()];
  const closed = next ? holidaysOn(holidays, next, cell(row, "court")).map(({ name }) => `Holiday: ${name}`) : [];
  const days = listed.slice(0, 3).map(({ date }) => formatDay(String(date)));
  const hint = next
    ? [formatFullDay(next), formatDistance(next, today), ...closed].join(" · ")
    : days.length > 0 && `The diary already has ${joinWith("and", days)}.`;
  return (
    <div className="next-date">
      <Field {...control} hint={hint || "Day first, as 14.08"} autoComplete="off" inputMode="decimal" />
      <label className="button square">
        <CalendarDays aria-hidden />
        <input
          type="date"
          aria-label="Choose from a calendar"
          tabIndex={-1}
          min={plusDays(String(row.date), 1)}
          value={next ?? ""}
          onClick={({ currentTarget }) => currentTarget.showPicker()}
          onChange={({ target }) =>
            control.onChange({ target: { value: target.value.split("-").reverse().join(".") } })
          }
        />
      </label>
    </div>
  );
}
