import { Check, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { STATUS_SENTENCES } from "../../../answers/proposal.ts";
import { undoProposal } from "../../../contracts/endpoints/proposals.ts";
import type { Proposal } from "../../../contracts/proposal.ts";
import { useAction } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { Failure } from "../../ui/notice.tsx";

/** In place of a confirmed card, on a page that shows the result itself. */
export function Saved({ proposal: { id }, onUndone }: { proposal: Proposal; onUndone?(): void }): ReactNode {
  const undo = useAction(undoProposal);
  return (
    <div className="row saved">
      <p role="status">
        <Check aria-hidden />
        {STATUS_SENTENCES[undo.data?.status ?? "confirmed"]}
      </p>
      <Button
        small
        variant="quiet"
        icon={Undo2}
        busy={undo.isPending || undo.isSuccess}
        onClick={() => undo.mutate({ params: { id } }, { onSuccess: onUndone })}
      >
        Undo
      </Button>
      <Failure error={undo.error} />
    </div>
  );
}
