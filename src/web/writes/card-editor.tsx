import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { headingOf } from "../../answers/proposal.ts";
import { reviseProposal } from "../../contracts/endpoints/proposals.ts";
import type { Proposal, RecordChange } from "../../contracts/proposal.ts";
import { findRecord } from "../../schema/schema.ts";
import { parentLink } from "../../schema/writable.ts";
import { useHost } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/notice.tsx";
import { Fields, problemsIn, valuesToSend } from "./fields.tsx";
import { defaultsOf, entriesOf, type Section, type Texts, textsOf } from "./form.ts";
import { useOneAtATime } from "./once.ts";

/** By the id of the record. */
export type CardEdits = Record<string, Texts>;

interface EditorProps {
  proposal: Proposal;
  edits: CardEdits;
  onEdit(edits: CardEdits): void;
  /** With the proposal that replaces it, unless the edits were dropped. */
  onDone(proposal?: Proposal): void;
}

/** A new record can be given any of its values, and a correction other values for those that it changes. */
function useSections({ changes }: Proposal): (Section & { change: RecordChange })[] {
  const { me } = useHost();
  const schema = useSchema();
  return changes.flatMap((change) => {
    const record = findRecord(schema, change.record);
    if (!record || change.incidental) return [];
    const { action, values = {} } = change;
    const staysPut = changes.length > 1 ? parentLink(schema, record) : undefined;
    const entries = entriesOf(schema, record, me).filter(
      ({ name }) => name !== staysPut && (action === "add" || name in values),
    );
    return { change, record, entries, initial: { ...defaultsOf(entries), ...textsOf(record, values) } };
  });
}

export function CardEditor({ proposal, edits, onEdit, onDone }: EditorProps): ReactNode {
  const { api } = useHost();
  const sections = useSections(proposal);
  const element = useRef<HTMLFormElement>(null);
  const oneAtATime = useOneAtATime();
  const revise = useMutation({
    async mutationFn() {
      const changes = sections.map(({ change: { id }, ...section }, at) => {
        const fields = element.current?.querySelectorAll(".form-fields")[at] ?? null;
        return { id, values: valuesToSend(section, edits[id] ?? {}, fields, id) };
      });
      return api.call(reviseProposal, { params: { id: proposal.id }, body: { changes } });
    },
    onSuccess: (revised) => onDone(revised),
  });
  const { error } = revise;
  // The button that opened this is gone, and the keyboard's place with it.
  useEffect(
    () => element.current?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true }),
    [],
  );
  return (
    <form
      ref={element}
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        oneAtATime(revise.mutateAsync);
      }}
    >
      {sections.map(({ change, change: { id }, ...section }) => (
        <fieldset key={id} className="proposal-change">
          <legend className="proposal-heading muted">{headingOf(change)}</legend>
          <Fields
            {...{ section, error }}
            change={id}
            edits={edits[id] ?? {}}
            onEdit={(next) => onEdit({ ...edits, [id]: next })}
          />
        </fieldset>
      ))}
      <div className="form-foot">
        {!sections.some((section) => problemsIn(error, section, section.change.id)) && <Failure error={error} />}
        <div className="actions closing">
          <Button onClick={() => onDone()}>Discard edits</Button>
          <Button type="submit" variant="primary" busy={revise.isPending}>
            Update the card
          </Button>
        </div>
      </div>
    </form>
  );
}
