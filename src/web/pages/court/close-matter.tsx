import { Archive } from "lucide-react";
import type { ReactNode } from "react";
import { createProposal } from "../../../contracts/endpoints/proposals.ts";
import { useAction } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { CardDialog } from "../../writes/card-dialog.tsx";

const TITLE = "Close the matter";

/** A matter that is disposed of and left open would wait for a next date for ever. */
export function CloseMatter({ id }: { id: string }): ReactNode {
  const propose = useAction(createProposal, { changes: false });
  const start = (): void =>
    propose.mutate({ body: { operation: "set_matter_status", matter_id: id, status: "closed" } });
  return (
    <>
      <Button small variant="quiet" icon={Archive} onClick={start}>
        {TITLE}
      </Button>
      {!propose.isIdle && (
        <CardDialog title={TITLE} proposal={propose.data} error={propose.error} onClose={propose.reset} />
      )}
    </>
  );
}
