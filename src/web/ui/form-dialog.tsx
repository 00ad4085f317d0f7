import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Failure } from "./notice.tsx";

interface FormDialogProps {
  title: string;
  /** On the button that does it. */
  verb: string;
  danger?: boolean;
  action?: { isPending?: boolean; error: Error | null };
  onSubmit(form: HTMLFormElement): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before a change. A refusal is shown in place, so that what was typed is kept. */
export const FormDialog = ({
  title,
  verb,
  danger,
  action,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode => (
  <Dialog title={title} onClose={onClose}>
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    >
      {children}
      <Failure error={action?.error} />
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant={danger ? "danger" : "primary"} busy={action?.isPending}>
          {verb}
        </Button>
      </div>
    </form>
  </Dialog>
);
