import { useQueryClient } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Proposal } from "../../../contracts/proposal.ts";
import type { Row } from "../../../contracts/read.ts";
import { matters } from "../../../practice/records.ts";
import { hallOf, itemOf, marksOf } from "../../cause-list/facts.ts";
import { HearingMarks } from "../../cause-list/hearing.tsx";
import { useHolidays } from "../../cause-list/hooks.ts";
import { cell, formatFullDay, hearings } from "../../cause-list/query.ts";
import { ClientUpdateButton } from "../../client-update/update-button.tsx";
import { useMe } from "../../host.ts";
import { Cell } from "../../records/cell.tsx";
import { Button } from "../../ui/button.tsx";
import { Badge } from "../../ui/notice.tsx";
import { CloseMatter } from "./close-matter.tsx";
import { CountDeadline } from "./deadline.tsx";
import { OutcomeForm } from "./outcome-form.tsx";
import { Saved } from "./saved.tsx";

interface OutcomeRowProps {
  row: Row;
  /** Whose hearings these are, if one person's. */
  person?: string;
  onSaved?(): void;
}

/** The next hearing on the page that still waits for its outcome. */
function nextWaiting(after: HTMLElement): HTMLElement | undefined {
  const firsts = document.querySelectorAll<HTMLElement>(".outcome-choices label:first-of-type input");
  return [...firsts].find(
    (input) => !after.contains(input) && after.compareDocumentPosition(input) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** One hearing after court: its form until it has an outcome, and then what was recorded. */
export function OutcomeRow({ row, person, onSaved }: OutcomeRowProps): ReactNode {
  const [{ today }, cache, holidays, titleId] = [useMe(), useQueryClient(), useHolidays(), useId()];
  const element = useRef<HTMLElement>(null);
  const [saved, setSaved] = useState<Proposal>();
  const [isChanging, setChanging] = useState(false);
  // Read again once the list has been told to keep this row.
  useEffect(() => void (saved && cache.invalidateQueries()), [saved, cache]);

  /** What had the keyboard is about to leave the page. */
  function turn(change: () => void, to: (here: HTMLElement) => HTMLElement | null | undefined = () => null): void {
    flushSync(change);
    const here = element.current;
    if (!here) return;
    // The row has shrunk, and on a phone its result and the client's update would be left above the screen.
    here.scrollIntoView({ block: "nearest" });
    const target = to(here) ?? here;
    target.focus({ preventScroll: true });
    if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
  }
  function done(proposal: Proposal): void {
    turn(() => {
      onSaved?.();
      setSaved(proposal);
      setChanging(false);
    }, nextWaiting);
  }
  const change = (): void =>
    turn(
      () => setChanging(true),
      (here) => here.querySelector<HTMLElement>("input:checked"),
    );

  const day = row.date === today ? "" : formatFullDay(String(row.date));
  const facts = [day, cell(row, "court"), hallOf(row), itemOf(row), cell(row, "purpose"), cell(row, "counsel_id")];
  return (
    <section ref={element} className="outcome-row" aria-labelledby={titleId} tabIndex={-1}>
      <div className="hearing-matter" id={titleId}>
        <Cell record={hearings} row={row} name="matter_id" />
        <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
        <HearingMarks marks={marksOf({ ...row, clash: false }, holidays, person)} />
      </div>
      {isChanging || !(row.outcome || saved) ? (
        <OutcomeForm row={row} onSaved={done} onCancel={() => turn(() => setChanging(false))} />
      ) : (
        <>
          {row.outcome && <Recorded row={row} />}
          <div className="row">
            {saved && <Saved key={saved.id} proposal={saved} onUndone={() => turn(() => setSaved(undefined))} />}
            <ClientUpdateButton small record={matters.name} id={String(row.matter_id)} />
            <CountDeadline
              small
              variant="quiet"
              given={{ matter_id: String(row.matter_id) }}
              orderOn={String(row.date)}
            />
            {row.outcome === "disposed" && row.matter_status !== "closed" && <CloseMatter id={String(row.matter_id)} />}
            <Button small variant="quiet" icon={Pencil} onClick={change}>
              Change
            </Button>
          </div>
        </>
      )}
    </section>
  );
}

const Recorded = ({ row }: { row: Row }): ReactNode => (
  <div className="outcome-recorded">
    <p className="row">
      <Cell record={hearings} row={row} name="outcome" />
      {row.next_hearing ? (
        <strong>Next date: {formatFullDay(String(row.next_hearing))}</strong>
      ) : (
        row.outcome !== "disposed" && <Badge tone="warn">No next date</Badge>
      )}
    </p>
    <Cell record={hearings} row={row} name="proceedings" />
  </div>
);
