import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";

interface SaveOrCancelProps {
  busy: boolean;
  isReviewed?: boolean;
  discard(): void;
  onClose(): void;
}

/** Cancel discards what was typed, which closing the dialog in any other way keeps. */
export function SaveOrCancel({ busy, isReviewed, discard, onClose }: SaveOrCancelProps): ReactNode {
  function cancel(): void {
    discard();
    onClose();
  }
  return (
    <div className="actions closing">
      <Button onClick={cancel}>Cancel</Button>
      <Button type="submit" variant="primary" busy={busy}>
        {isReviewed ? "Review" : "Save"}
      </Button>
    </div>
  );
}
