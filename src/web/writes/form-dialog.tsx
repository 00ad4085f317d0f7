import { type ReactNode, useRef, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Failure, Notice } from "../ui/notice.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { Fields, problemsIn, valuesToSend } from "./fields.tsx";
import type { Form } from "./form.ts";
import { SaveOrCancel } from "./save-or-cancel.tsx";
import { type KeptTyped, useSave } from "./use-save.ts";

const MOST_IN_ONE_COLUMN = 6;

interface FormDialogProps {
  form: Form;
  /** Which record it is about. */
  about?: string;
  onClose(): void;
  /** What stands above its fields. */
  children?: ReactNode;
  /** What is typed, where the children have choices of their own to keep in it. */
  typed?: KeptTyped;
}

export function FormDialog({ form, about, onClose, children, typed }: FormDialogProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const { edits, edit, discard, save, submit, onStep } = useSave(form.key, {
    typed,
    isReviewed: form.isReviewed,
    operation(edited) {
      const blank = Object.fromEntries(form.entries.map(({ name }) => [name, ""]));
      const texts = form.sendsAll ? { ...blank, ...form.initial, ...edited } : edited;
      return form.operation(valuesToSend(form, texts, element.current));
    },
  });
  const [isResumed] = useState(Object.keys(edits).length > 0);

  if (save.data) return <CardDialog title={form.title} proposal={save.data} onStep={onStep} onClose={onClose} />;
  return (
    <Dialog title={form.title} wide={Boolean(children) || form.entries.length > MOST_IN_ONE_COLUMN} onClose={onClose}>
      <form ref={element} className="stack" noValidate onSubmit={submit}>
        {about && <p className="muted">{about}</p>}
        {isResumed && <Notice>This is as you left it, and has not been saved. Cancel discards it.</Notice>}
        {children}
        <Fields section={form} edits={edits} error={save.error} onEdit={edit} />
        <div className="form-foot">
          {!problemsIn(save.error, form) && <Failure error={save.error} />}
          <SaveOrCancel busy={save.isPending} isReviewed={form.isReviewed} {...{ discard, onClose }} />
        </div>
      </form>
    </Dialog>
  );
}
