import type { MouseEvent, ReactNode } from "react";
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

/** The second click of a double click can come before the button shows that it is busy. */
const ignoreRepeat = (event: MouseEvent): void => void (event.detail > 1 && event.preventDefault());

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
        <Button type="submit" onClick={ignoreRepeat} variant={danger ? "danger" : "primary"} busy={action?.isPending}>
          {verb}
        </Button>
      </div>
    </form>
  </Dialog>
);
