import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { takeProposalOffer } from "../../contracts/endpoints/proposals.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { useAction } from "../api/hooks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/notice.tsx";

/** What else a card could do. Taking one saves nothing: it gives another card. */
export function Offers({ proposal, onTaken }: { proposal: Proposal; onTaken(next: Proposal): void }): ReactNode {
  const take = useAction(takeProposalOffer, { changes: false });
  if (!proposal.offers) return null;
  return (
    <>
      <div className="row proposal-offers">
        {proposal.offers.map(({ id, label }) => (
          <Button
            key={id}
            icon={CornerDownRight}
            busy={take.isPending}
            onClick={() => take.mutate({ params: { id: proposal.id, offer: id } }, { onSuccess: onTaken })}
          >
            {label}
          </Button>
        ))}
      </div>
      <Failure error={take.error} />
    </>
  );
}
