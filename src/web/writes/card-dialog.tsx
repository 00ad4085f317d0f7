import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import type { Proposal } from "../../contracts/proposal.ts";
import { recordPath } from "../../schema/list-path.ts";
import { useHost } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure, Loading } from "../ui/notice.tsx";
import { isGone, ProposalCard, subjectPath } from "./card.tsx";
import { ignoreHeldKey, ignoreSecondClick } from "./once.ts";

interface CardDialogProps {
  title: string;
  /** Nothing, while it is on its way or if it failed. */
  proposal?: Proposal;
  error?: Error | null;
  onStep?(proposal: Proposal): void;
  onClose(): void;
  /** Under the card: what it rests on. */
  children?: ReactNode;
}

/** The page is read again only on closing, since the row that opened this may then be gone. */
export function CardDialog({ title, proposal, error, onStep, onClose, children }: CardDialogProps): ReactNode {
  const { page, navigate } = useHost();
  const schema = useSchema();
  const cache = useQueryClient();
  const stepped = useRef<Proposal>(undefined);
  const back = useRef<HTMLButtonElement>(null);
  function close(): void {
    const last = stepped.current ?? proposal;
    const here = last?.changes.find(({ record, id }) => recordPath(record, id) === page?.split("?")[0]);
    if (last && here && isGone(last, here.id)) navigate(subjectPath(schema, last) ?? `/${here.record}`);
    if (last) cache.invalidateQueries();
    onClose();
  }
  function noteStep(next: Proposal): void {
    stepped.current = next;
    onStep?.(next);
    back.current?.focus();
  }
  return (
    <Dialog title={title} onClose={close}>
      {proposal && (
        <ProposalCard
          proposal={proposal}
          refreshes={false}
          takesFocus={proposal.warnings.length > 0}
          onStep={noteStep}
        />
      )}
      {!proposal && (error ? <Failure error={error} /> : <Loading />)}
      {children}
      <div className="actions closing" onClickCapture={ignoreSecondClick}>
        <Button ref={back} autoFocus onKeyDown={ignoreHeldKey} onClick={close}>
          Back to the page
        </Button>
      </div>
    </Dialog>
  );
}
