import { ArrowRight, Check, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { EMPTY_VALUE, STATUS_SENTENCES } from "../../answers/proposal.ts";
import { cancelProposal, confirmProposal, getProposal, undoProposal } from "../../contracts/endpoints/proposals.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Proposal, RecordChange } from "../../contracts/proposal.ts";
import { recordPath } from "../../schema/list-path.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Failure, Notice } from "../ui/notice.tsx";

interface CardProps {
  proposal: Proposal;
  /** Whether the rest of the screen is read again after each step. */
  refreshes?: boolean;
}

/** What will change, with the only buttons that can make it so. */
export function ProposalCard({ proposal: given, refreshes = true }: CardProps): ReactNode {
  const input = { params: { id: given.id } };
  const current = useEndpoint(getProposal, input);
  const confirm = useAction(confirmProposal, { changes: refreshes });
  const cancel = useAction(cancelProposal, { changes: false });
  const undo = useAction(undoProposal, { changes: refreshes });
  if (current.error instanceof AtlasError && current.error.code === "not_found")
    return <Failure error={current.error} />;

  const { title, subject, changes, warnings, status } =
    undo.data ?? confirm.data ?? cancel.data ?? current.data ?? given;
  const [latest] = [confirm, cancel, undo].sort((a, b) => b.submittedAt - a.submittedAt);
  const take = (step: typeof confirm) => () => step.mutate(input, { onError: () => current.refetch() });
  const exists = status === "confirmed" || !changes.some(({ id, action }) => id === subject.id && action === "add");
  const path = exists ? recordPath(`${subject.entity_type}s`, subject.id) : undefined;
  return (
    <section className="proposal" data-status={status} aria-label={title}>
      <header>
        <strong>{title}</strong>
        {path ? <Link to={path}>{subject.label}</Link> : <span>{subject.label}</span>}
      </header>
      {changes.map((change) => (
        <ChangeShown key={change.id} {...change} />
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <Failure error={latest?.error} />
      <footer>
        <p role="status">
          {status === "confirmed" && <Check aria-hidden />}
          {STATUS_SENTENCES[status]}
        </p>
        {status === "pending" && (
          <div className="actions">
            <Button busy={latest?.isPending} onClick={take(cancel)}>
              Cancel
            </Button>
            <Button variant="primary" busy={latest?.isPending} onClick={take(confirm)}>
              Confirm
            </Button>
          </div>
        )}
        {/* It stands away from Confirm, so that a double click does not undo the change. */}
        {status === "confirmed" && (
          <Button small variant="quiet" icon={Undo2} busy={undo.isPending} onClick={take(undo)}>
            Undo
          </Button>
        )}
      </footer>
    </section>
  );
}

const Value = ({ of }: { of: string | null }): ReactNode => of ?? <span className="muted">{EMPTY_VALUE}</span>;

const ChangeShown = ({ heading, action, fields }: RecordChange): ReactNode => (
  <div className="proposal-change">
    <p className="proposal-heading muted">{heading}</p>
    <dl>
      {fields.map(({ field, label, before, after }) => (
        <div key={field}>
          <dt>{label}</dt>
          <dd>
            {action === "update" && (
              <>
                <span className="muted">{before ?? EMPTY_VALUE}</span>
                <ArrowRight role="img" aria-label="becomes" />
              </>
            )}
            <Value of={after} />
          </dd>
        </div>
      ))}
    </dl>
  </div>
);
