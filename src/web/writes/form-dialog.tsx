import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { confirmProposal, createProposal } from "../../contracts/endpoints/proposals.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { useHost } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure, Notice } from "../ui/notice.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { Fields, problemsIn, valuesToSend } from "./fields.tsx";
import type { Form, Texts } from "./form.ts";
import { useOneAtATime } from "./once.ts";
import { useKept } from "./use-kept.ts";

const MOST_IN_ONE_COLUMN = 6;

export interface Typed {
  edits: Texts;
  /** A proposal of these very edits whose confirmation got no reply. Saving again confirms it, and so writes once. */
  unanswered?: string;
}

interface FormDialogProps {
  form: Form;
  /** Which record it is about. */
  about?: string;
  onClose(): void;
  /** What stands above its fields. */
  children?: ReactNode;
  /** What is typed, where the children have choices of their own to keep in it. */
  typed?: ReturnType<typeof useKept<Typed>>;
}

/** Saving a form is its confirmation, unless the proposal comes back with a warning to read first. */
export function FormDialog({ form, about, onClose, children, typed }: FormDialogProps): ReactNode {
  const { api } = useHost();
  const own = useKept<Typed>(form.key);
  const [kept, keep] = typed ?? own;
  const [isResumed] = useState(Object.keys(kept?.edits ?? {}).length > 0);
  const edits = kept?.edits ?? {};
  const element = useRef<HTMLFormElement>(null);
  const oneAtATime = useOneAtATime();
  const forgetOnceSaved = ({ status }: Proposal): void => void (status === "confirmed" && keep());

  async function confirm(id: string): Promise<Proposal> {
    keep({ edits, unanswered: id });
    return api.call(confirmProposal, { params: { id } }).catch((error) => {
      if (error instanceof AtlasError && ["conflict", "expired", "not_found"].includes(error.code)) keep({ edits });
      throw error;
    });
  }
  const save = useMutation({
    async mutationFn() {
      if (kept?.unanswered) return confirm(kept.unanswered);
      const blank = Object.fromEntries(form.entries.map(({ name }) => [name, ""]));
      const texts = form.sendsAll ? { ...blank, ...form.initial, ...edits } : edits;
      const proposal = await api.call(createProposal, {
        body: form.operation(valuesToSend(form, texts, element.current)),
      });
      return proposal.warnings.length || form.isReviewed ? proposal : confirm(proposal.id);
    },
    onSuccess: forgetOnceSaved,
  });

  if (save.data)
    return <CardDialog title={form.title} proposal={save.data} onStep={forgetOnceSaved} onClose={onClose} />;
  return (
    <Dialog title={form.title} wide={Boolean(children) || form.entries.length > MOST_IN_ONE_COLUMN} onClose={onClose}>
      <form
        ref={element}
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          oneAtATime(save.mutateAsync);
        }}
      >
        {about && <p className="muted">{about}</p>}
        {isResumed && <Notice>This is as you left it, and has not been saved. Cancel discards it.</Notice>}
        {children}
        <Fields section={form} edits={edits} error={save.error} onEdit={(next) => keep({ edits: next })} />
        <div className="form-foot">
          {!problemsIn(save.error, form) && <Failure error={save.error} />}
          <div className="actions closing">
            <Button
              onClick={() => {
                keep();
                onClose();
              }}
            >
              Cancel
            </Button>
            <Button type="submit" variant="primary" busy={save.isPending}>
              {form.isReviewed ? "Review" : "Save"}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
