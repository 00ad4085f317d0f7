import type { ReactNode } from "react";
import { useParams } from "react-router";
import { getProposal } from "../../contracts/endpoints/proposals.ts";
import { useEndpoint } from "../api/hooks.ts";
import { Loaded } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { ProposalCard } from "./card.tsx";

/** Where a person confirms what was proposed in their name elsewhere, as over MCP. */
export function ProposalPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Page title="Proposed change">
      <Loaded from={useEndpoint(getProposal, { params: { id } })}>
        {(proposal) => <ProposalCard key={id} proposal={proposal} />}
      </Loaded>
    </Page>
  );
}
