import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { AtlasError } from "../../../contracts/errors.ts";
import { MAX_LINE_LENGTH, MAX_NOTE_LENGTH, type Operation } from "../../../contracts/operation.ts";
import { FieldProblems, type Proposal } from "../../../contracts/proposal.ts";
import type { Row } from "../../../contracts/read.ts";
import { hearings } from "../../cause-list/query.ts";
import { useRead } from "../../records/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Field, TextArea } from "../../ui/field.tsx";
import { Failure } from "../../ui/notice.tsx";
import { ProposalCard } from "../../writes/card.tsx";
import { Category } from "../../writes/inputs.tsx";
import { useSave } from "../../writes/use-save.ts";
import { Choices, NextDate } from "./outcome-inputs.tsx";
import { readTypedDay } from "./typed-day.ts";

const UNREAD = "Give one day, such as 14.08 or 14 Aug 2026.";

interface OutcomeFormProps {
  row: Row;
  onSaved(proposal: Proposal): void;
  onCancel(): void;
}

/** The rest of it opens once an outcome is chosen, so that a day's hearings fit a phone. */
export function OutcomeForm({ row, onSaved, onCancel }: OutcomeFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const day = String(row.date);
  const { edits, edit, discard, save, submit, onStep } = useSave(`outcome/${row.id}`, { operation, onSaved });
  const outcome = edits.outcome ?? String(row.outcome ?? "");
  const next = edits.next_date?.trim() ? readTypedDay(edits.next_date, day) : undefined;
  const after = [
    { field: "matter_id", values: [String(row.matter_id)] },
    { field: "date", range: { gt: day } },
  ];
  const later = useRead({ record: hearings.name, filters: after, show: ["court_hall"] }, { enabled: outcome !== "" });
  // The next hearing starts as this one was, unless the diary has it already.
  const like = later.data?.rows.find(({ date }) => date === next) ?? row;
  const textOf = (name: string, from = like): string => edits[name] ?? String(from[name] ?? "");

  function operation(): Operation {
    if (edits.next_date?.trim() && !next) throw new AtlasError("invalid", UNREAD, { fields: { next_date: UNREAD } });
    const given = (name: string): string | undefined => textOf(name).trim() || undefined;
    return {
      operation: "record_outcome",
      matter_id: String(row.matter_id),
      hearing_id: row.id,
      outcome,
      proceedings: edits.proceedings?.trim() || undefined,
      ...(next && { next_date: next, purpose: given("purpose"), court_hall: given("court_hall") }),
    };
  }
  const problems = FieldProblems.safeParse(save.error instanceof AtlasError && save.error.details).data?.fields;
  useEffect(() => {
    if (save.error) form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [save.error]);

  function set(name: string, text: string): void {
    if (save.error) save.reset();
    edit({ ...edits, [name]: text });
  }
  function choose(one: string): void {
    flushSync(() => set("outcome", one));
    form.current?.scrollIntoView({ block: "nearest" });
  }
  const control = (name: string, label: string, value = textOf(name)) => ({
    ...{ name, label, value, required: false, maxLength: MAX_LINE_LENGTH, error: problems?.[name] },
    onChange: ({ target }: { target: { value: string } }) => set(name, target.value),
  });
  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.currentTarget.requestSubmit();
  }
  function afterStep(proposal: Proposal): void {
    onStep(proposal);
    if (proposal.status === "cancelled") save.reset();
  }

  const card = save.data?.status === "pending" ? save.data : undefined;
  // A card that is cancelled hands the keyboard back to the date, which is what most warnings are about.
  useEffect(() => {
    const date = card && form.current?.querySelector<HTMLElement>("[name=next_date]");
    return () => void setTimeout(() => date?.isConnected && date.focus());
  }, [card]);
  return (
    <>
      <form
        ref={form}
        className="stack"
        noValidate
        hidden={Boolean(card)}
        onSubmit={outcome ? submit : (event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      >
        <Choices chosen={outcome} onChoose={choose} />
        {outcome && (
          <div className="outcome-fields">
            <TextArea
              {...control("proceedings", "What happened", textOf("proceedings", row))}
              rows={2}
              maxLength={MAX_NOTE_LENGTH}
            />
            <NextDate {...control("next_date", "Next date")} {...{ row, next }} listed={later.data?.rows} />
            {next && <Category {...control("purpose", "Listed for")} record={hearings.name} />}
            {next && <Field {...control("court_hall", "Hall")} autoComplete="off" />}
            {!problems?.next_date && <Failure error={save.error} />}
            <div className="actions">
              <Button type="submit" variant="primary" busy={save.isPending}>
                Save
              </Button>
              <Button
                variant="quiet"
                onClick={() => {
                  discard();
                  save.reset();
                  onCancel();
                }}
              >
                Cancel
              </Button>
            </div>
          </div>
        )}
      </form>
      {card && <ProposalCard proposal={card} refreshes={false} takesFocus onStep={afterStep} />}
    </>
  );
}
