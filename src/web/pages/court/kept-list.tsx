import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useMay } from "../../host.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import { Fields, problemsIn, valuesToSend } from "../../writes/fields.tsx";
import type { Section, Texts } from "../../writes/form.ts";
import { useOneAtATime } from "../../writes/once.ts";

// What the pages of holidays and of deadline rules share.

function useChange<Input>(change: (input: Input) => Promise<unknown>, onDone: () => void) {
  const cache = useQueryClient();
  return useMutation({ mutationFn: change, onSuccess: () => cache.invalidateQueries().then(onDone) });
}

interface AddPanelProps {
  title: string;
  section: Section;
  /** The fields that stay filled in for the next one. */
  sticky?: string[];
  add(texts: Texts): Promise<unknown>;
}

/** It stays open and takes the keyboard back, since a year's list is typed in at one sitting. */
export function AddPanel({ title, section, sticky = [], add }: AddPanelProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState<Texts>({});
  const oneAtATime = useOneAtATime();
  const adding = useChange<void>(
    async () => {
      const texts = Object.fromEntries(
        section.entries.map(({ name }) => [name, edits[name] ?? section.initial[name] ?? ""]),
      );
      valuesToSend(section, texts, form.current);
      return add(texts);
    },
    () => {
      setEdits(Object.fromEntries(Object.entries(edits).filter(([name]) => sticky.includes(name))));
      form.current?.querySelector("input")?.focus();
    },
  );
  if (!useMay("matters:write")) return null;
  return (
    <Panel title={title}>
      <form
        ref={form}
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          oneAtATime(adding.mutateAsync);
        }}
      >
        <Fields section={section} edits={edits} error={adding.error} onEdit={setEdits} />
        {!problemsIn(adding.error, section) && <Failure error={adding.error} />}
        <div className="actions">
          <p role="status" className="muted">
            {adding.isSuccess && "Added."}
          </p>
          <Button type="submit" variant="primary" icon={Plus} busy={adding.isPending}>
            Add
          </Button>
        </div>
      </form>
    </Panel>
  );
}

export function RemoveButton({
  name,
  remove,
  children,
}: {
  name: string;
  remove(): Promise<unknown>;
  children: ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  // Its row is gone by then, and the keyboard's place with it.
  const removing = useChange<void>(remove, () =>
    setTimeout(() => document.querySelector("main")?.focus({ preventScroll: true })),
  );
  if (!useMay("matters:write")) return null;
  return (
    <>
      <IconButton small icon={Trash2} label={`Remove ${name}`} onClick={() => setOpen(true)} />
      {isOpen && (
        <FormDialog
          title={`Remove ${name}?`}
          verb="Remove"
          danger
          action={removing}
          onSubmit={() => removing.mutate()}
          onClose={() => setOpen(false)}
        >
          <p>{children}</p>
        </FormDialog>
      )}
    </>
  );
}
