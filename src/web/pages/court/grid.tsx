import { useQueryClient } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { AtlasError } from "../../../contracts/errors.ts";
import { MAX_LINE_LENGTH, type Operation } from "../../../contracts/operation.ts";
import { FieldProblems, type Proposal } from "../../../contracts/proposal.ts";
import type { Row } from "../../../contracts/read.ts";
import type { Day } from "../../../language/calendar.ts";
import { marksOf } from "../../cause-list/facts.ts";
import { HearingMarks } from "../../cause-list/hearing.tsx";
import { useHolidays } from "../../cause-list/hooks.ts";
import { cell, hearings, sittingsOf } from "../../cause-list/query.ts";
import { Cell } from "../../records/cell.tsx";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Failure } from "../../ui/notice.tsx";
import { CardDialog } from "../../writes/card-dialog.tsx";
import type { Texts } from "../../writes/form.ts";
import { Colleague } from "../../writes/inputs.tsx";
import { useSave } from "../../writes/use-save.ts";
import { Saved } from "./saved.tsx";

const COLUMNS = { court_hall: "Hall", item_no: "Item", counsel_id: "Counsel" };
type Column = keyof typeof COLUMNS;

const keyOf = (row: Row, column: string): string => `${column}/${row.id}`;

/** Only the cells that were edited, so that what a colleague filled in meanwhile stays. */
function editedIn(rows: Row[], edits: Texts) {
  return rows.flatMap((row) => {
    const cells = Object.keys(COLUMNS).flatMap((column) => {
      const typed = edits[keyOf(row, column)]?.trim();
      return typed === undefined || typed === (row[column] ?? "") ? [] : [[column, typed || null]];
    });
    return cells.length ? { hearing_id: row.id, ...Object.fromEntries(cells) } : [];
  });
}

/** Enter goes down a column as in a spreadsheet, and from its foot to Save. A list keeps the arrows for its choices. */
function moveInColumn(event: KeyboardEvent<HTMLFormElement>): void {
  const { target: from, currentTarget: form, key } = event;
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit();
    return;
  }
  const arrows: Record<string, number> = from instanceof HTMLInputElement ? { ArrowDown: 1, ArrowUp: -1 } : {};
  const step = key === "Enter" ? (event.shiftKey ? -1 : 1) : arrows[key];
  if (!step || !(from instanceof HTMLInputElement || from instanceof HTMLSelectElement)) return;
  event.preventDefault();
  const column = [...form.querySelectorAll<HTMLElement>(`[name=${from.name}], [type=submit]`)];
  const next = column[column.indexOf(from) + step];
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}

export function Grid({ day, rows }: { day: Day; rows: Row[] }): ReactNode {
  const [cache, holidays] = [useQueryClient(), useHolidays()];
  const form = useRef<HTMLFormElement>(null);
  const [saved, setSaved] = useState<Proposal>();
  const { edits, edit, discard, save, submit, onStep } = useSave(`grid/${day}`, {
    operation(typed): Operation {
      const edited = editedIn(rows, typed);
      if (edited.length === 0)
        throw new AtlasError("invalid", "Nothing has been changed, so there is nothing to save.");
      return { operation: "fill_cause_list", hearings: edited };
    },
    onSaved(proposal) {
      setSaved(proposal);
      cache.invalidateQueries();
    },
  });
  const { data: problems } = FieldProblems.safeParse(save.error instanceof AtlasError && save.error.details);
  useEffect(() => {
    if (save.error) form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [save.error]);

  const control = (row: Row, column: Column) => ({
    name: column,
    label: `${COLUMNS[column]}, ${cell(row, "matter_id")}`,
    hideLabel: true,
    required: false,
    value: edits[keyOf(row, column)] ?? String(row[column] ?? ""),
    error: problems?.change === row.id ? problems.fields[column] : undefined,
    onChange({ target }: { target: { value: string } }) {
      if (save.error) save.reset();
      edit({ ...edits, [keyOf(row, column)]: target.value });
    },
  });
  const text = { autoComplete: "off", enterKeyHint: "next", maxLength: MAX_LINE_LENGTH } as const;
  const unsaved = editedIn(rows, edits).length;
  const card = save.data?.status === "pending" ? save.data : undefined;
  return (
    <>
      <form ref={form} className="court-grid" noValidate onSubmit={submit} onKeyDown={moveInColumn}>
        {sittingsOf(rows)[0]?.courts.map(({ court, rows }) => (
          <div key={court} className="court">
            <div className="grid-row grid-head">
              <h2>{court}</h2>
              {Object.values(COLUMNS).map((label) => (
                <span key={label} aria-hidden>
                  {label}
                </span>
              ))}
            </div>
            {rows.map((row) => (
              <div key={row.id} className="grid-row">
                <div className="hearing-matter">
                  <Cell record={hearings} row={row} name="matter_id" />
                  <span className="muted">
                    {["case_number", "judge", "time"]
                      .map((name) => cell(row, name))
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                  <HearingMarks marks={marksOf(row, holidays)} />
                </div>
                <Field {...control(row, "court_hall")} {...text} />
                <Field {...control(row, "item_no")} {...text} />
                <Colleague {...control(row, "counsel_id")} />
              </div>
            ))}
          </div>
        ))}
        <div className="grid-foot">
          {!problems?.change && <Failure error={save.error} />}
          {unsaved > 0 ? (
            <p className="muted">{unsaved === 1 ? "1 hearing is" : `${unsaved} hearings are`} not saved yet.</p>
          ) : (
            saved && <Saved key={saved.id} proposal={saved} />
          )}
          <div className="actions">
            {unsaved > 0 && <Button onClick={discard}>Discard</Button>}
            <Button type="submit" variant="primary" busy={save.isPending}>
              Save
            </Button>
          </div>
        </div>
      </form>
      {card && <CardDialog title={card.title} proposal={card} onStep={closingOnStep} onClose={save.reset} />}
    </>
  );

  function closingOnStep(proposal: Proposal): void {
    onStep(proposal);
    save.reset();
  }
}
