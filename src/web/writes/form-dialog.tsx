import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { confirmProposal, createProposal } from "../../contracts/endpoints/proposals.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { useHost } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure } from "../ui/notice.tsx";
import { ProposalCard } from "./card.tsx";
import type { Form } from "./forms.ts";
import { Input } from "./inputs.tsx";

const NEXT_HEARING: Record<string, string> = { next_date: "Next date", time: "Its time", purpose: "Its purpose" };
const nameOf = (field: string): string => field.replace("*", "");

function operationFrom({ operation, fields, fixed, initial, corrects }: Form, values: Form["initial"]): Operation {
  const sent = fields.map(nameOf).filter((name) => !corrects || values[name] !== initial[name]);
  return {
    operation,
    ...fixed,
    ...Object.fromEntries(sent.map((name) => [name, values[name]?.trim() || null])),
  } as Operation;
}

/** Saving a form is its confirmation, unless the proposal comes back with a warning to read first. */
export function FormDialog({ form, onClose }: { form: Form; onClose(): void }): ReactNode {
  const { api } = useHost();
  const cache = useQueryClient();
  const [values, setValues] = useState(form.initial);
  // If a confirmation's reply is lost, saving again confirms the same proposal, and so writes nothing twice.
  const unanswered = useRef<{ sent: string; proposal: Proposal }>(undefined);
  const save = useMutation({
    async mutationFn(body: Operation) {
      const sent = JSON.stringify(body);
      const proposal =
        unanswered.current?.sent === sent ? unanswered.current.proposal : await api.call(createProposal, { body });
      if (proposal.warnings.length) return proposal;
      unanswered.current = { sent, proposal };
      return api.call(confirmProposal, { params: { id: proposal.id } });
    },
    onError(error) {
      if (error instanceof AtlasError && ["conflict", "expired"].includes(error.code)) unanswered.current = undefined;
    },
  });
  // The page is read again only now, since the row that opened this dialog may then be gone.
  const close = (): void => {
    if (!save.isIdle) cache.invalidateQueries();
    onClose();
  };

  if (save.data) {
    return (
      <Dialog title={form.title} onClose={close}>
        <ProposalCard proposal={save.data} refreshes={false} />
        <div className="actions closing">
          <Button autoFocus onClick={close}>
            Back to the page
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={form.title} onClose={close}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!save.isPending) save.mutate(operationFrom(form, values));
        }}
      >
        {form.about && <p className="muted">{form.about}</p>}
        {form.fields.map((field) => {
          const name = nameOf(field);
          return (
            <Input
              key={name}
              record={form.record}
              name={name === "next_date" ? "date" : name}
              label={form.operation === "record_outcome" ? NEXT_HEARING[name] : undefined}
              required={field !== name}
              value={values[name] ?? ""}
              onChange={({ target: { value } }) => setValues((held) => ({ ...held, [name]: value }))}
            />
          );
        })}
        <Failure error={save.error} />
        <div className="actions closing">
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {form.fields.length ? "Save" : form.title}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
