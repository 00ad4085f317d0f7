import { Check, Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { headingOf, incidentalLines, isScattered, mainChanges, STATUS_SENTENCES } from "../../answers/proposal.ts";
import { cancelProposal, confirmProposal, getProposal, undoProposal } from "../../contracts/endpoints/proposals.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Proposal, RecordChange } from "../../contracts/proposal.ts";
import { recordPath } from "../../schema/list-path.ts";
import { findEntity, findRecord, type Schema } from "../../schema/schema.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { UpdatesAfter } from "../client-update/update-button.tsx";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure, Loaded, Notice } from "../ui/notice.tsx";
import { CardEditor, type CardEdits } from "./card-editor.tsx";
import { FieldsShown } from "./change-shown.tsx";
import { Offers } from "./offers.tsx";
import { ignoreHeldKey, ignoreSecondClick } from "./once.ts";
import { useKept } from "./use-kept.ts";

/** Whether, as the proposal stands, this record is not yet there, or there no longer. */
export const isGone = ({ status, changes }: Proposal, id: string): boolean =>
  changes.some((change) => change.id === id && change.action === (status === "confirmed" ? "remove" : "add"));

export function subjectPath(schema: Schema, proposal: Proposal): string | undefined {
  const { entity_type, id } = proposal.subject;
  const record = findEntity(schema, entity_type)?.name ?? proposal.changes[0]?.record;
  return record && !isGone(proposal, id) ? recordPath(record, id) : undefined;
}

interface CardProps {
  proposal: Proposal;
  /** Whether the rest of the screen is read again after each step. */
  refreshes?: boolean;
  /** It answers something that was just pressed. One that arrives in the Dock must not take the keys from its typist. */
  takesFocus?: boolean;
  onStep?(proposal: Proposal): void;
}

/** What will change, with the only buttons that can make it so. Editing it gives another proposal, in its place. */
export function ProposalCard({ proposal, ...rest }: CardProps): ReactNode {
  const [edited, setEdited] = useState<Proposal>();
  const shown = edited ?? proposal;
  return <Card key={shown.id} proposal={shown} {...rest} {...(edited && { takesFocus: true })} onEdited={setEdited} />;
}

function Replacement({ id, ...rest }: Omit<CardProps, "proposal"> & { id: string }): ReactNode {
  const read = useEndpoint(getProposal, { params: { id } });
  return <Loaded from={read}>{(proposal) => <ProposalCard proposal={proposal} {...rest} />}</Loaded>;
}

/** A new record that has a name leads to its page, unless the card's subject does. */
function Heading({ proposal: { status, subject }, change }: { proposal: Proposal; change: RecordChange }): ReactNode {
  const { record, id, action } = change;
  const isNamed = findRecord(useSchema(), record)?.entity;
  const isThere = status === "confirmed" && action === "add" && isNamed && id !== subject.id;
  return isThere ? <Link to={recordPath(record, id)}>{headingOf(change)}</Link> : headingOf(change);
}

function Card({
  proposal: given,
  refreshes = true,
  takesFocus,
  onStep,
  onEdited,
}: CardProps & { onEdited(proposal: Proposal): void }): ReactNode {
  const schema = useSchema();
  const input = { params: { id: given.id } };
  const current = useEndpoint(getProposal, input);
  const confirm = useAction(confirmProposal, { changes: refreshes });
  const cancel = useAction(cancelProposal, { changes: false });
  const undo = useAction(undoProposal, { changes: refreshes });
  const [edits, keep] = useKept<CardEdits>(`card/${given.id}`);
  const confirmButton = useRef<HTMLButtonElement>(null);
  useEffect(() => void (takesFocus && confirmButton.current?.focus()), [takesFocus]);
  if (current.error instanceof AtlasError && current.error.code === "not_found")
    return <Failure error={current.error} />;

  // It may have been undone elsewhere on the page.
  const undone = current.data?.status === "undone" ? current.data : undo.data;
  const proposal = undone ?? confirm.data ?? cancel.data ?? current.data ?? given;
  const { title, subject, changes, warnings, checks, status, replaced_by } = proposal;
  if (replaced_by) return <Replacement id={replaced_by} {...{ refreshes, onStep }} />;

  const [latest] = [confirm, cancel, undo].sort((a, b) => b.submittedAt - a.submittedAt);
  const take = (step: typeof confirm) => () =>
    step.mutate(input, { onSuccess: (next) => onStep?.(next), onError: () => current.refetch() });
  const isUndoing = proposal.operation === "undo";
  const removals = changes.filter(({ action }) => action === "remove");
  const removes = !isUndoing && removals.length === changes.length;
  const along = incidentalLines(changes);
  const hasValues = !isUndoing && removals.length === 0 && proposal.operation !== "cancel_bill";
  const isEditable = hasValues && (status === "pending" || status === "expired");
  const path = subjectPath(schema, proposal);
  function stopEditing(revised?: Proposal): void {
    keep();
    if (revised) onEdited(revised);
  }
  return (
    <section className="proposal" data-status={status} aria-label={title} onClickCapture={ignoreSecondClick}>
      <header>
        <strong>{title}</strong>
        {!isScattered(proposal) && (path ? <Link to={path}>{subject.label}</Link> : <span>{subject.label}</span>)}
      </header>
      {isEditable && edits ? (
        <CardEditor {...{ proposal, edits }} onEdit={keep} onDone={stopEditing} />
      ) : (
        <>
          {mainChanges(changes).map((change) => (
            <div key={change.id} className="proposal-change">
              <p className="proposal-heading muted">
                <Heading {...{ proposal, change }} />
              </p>
              <FieldsShown {...change} />
              {change.working && <p className="muted">{change.working}</p>}
            </div>
          ))}
          {along.length > 0 && (
            <details className="proposal-along muted">
              <summary>
                {along.length === 1 ? "1 other record changes" : `${along.length} other records change`} with it
              </summary>
              <ul>
                {along.map((line, at) => (
                  <li key={at}>{line}</li>
                ))}
              </ul>
            </details>
          )}
          {checks && (
            <div className="proposal-checks muted">
              {[...new Set(checks)].map((check) => (
                <p key={check}>{check}</p>
              ))}
            </div>
          )}
          {/* Last, so that on a phone they are in view with Confirm. */}
          {warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          <Offers proposal={proposal} onTaken={onEdited} />
          <Failure error={latest?.error} />
          <footer>
            <p role="status">
              {status === "confirmed" && <Check aria-hidden />}
              {removes && status === "confirmed" ? "Removed." : STATUS_SENTENCES[status]}
            </p>
            {status === "confirmed" && !isUndoing && (
              <Button small variant="quiet" icon={Undo2} busy={undo.isPending} onClick={take(undo)}>
                Undo
              </Button>
            )}
            <div className="actions">
              {isEditable && (
                <Button variant="quiet" icon={Pencil} busy={latest?.isPending} onClick={() => keep({})}>
                  Edit
                </Button>
              )}
              {status === "pending" && (
                <>
                  <Button busy={latest?.isPending} onClick={take(cancel)}>
                    Cancel
                  </Button>
                  <Button
                    ref={removes ? undefined : confirmButton}
                    aria-description={warnings.join(" ") || undefined}
                    onKeyDown={ignoreHeldKey}
                    variant={removes ? "danger" : "primary"}
                    busy={latest?.isPending}
                    onClick={take(confirm)}
                  >
                    {removes ? "Remove" : "Confirm"}
                  </Button>
                </>
              )}
            </div>
          </footer>
          <UpdatesAfter proposal={proposal} />
        </>
      )}
    </section>
  );
}
