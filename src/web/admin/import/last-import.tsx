import { type ReactNode, useState } from "react";
import { formatInstant } from "../../../answers/format.ts";
import { describeMade } from "../../../answers/imports.ts";
import { lastImport, undoImport } from "../../../contracts/endpoints/imports.ts";
import type { LastImport } from "../../../contracts/imports.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";

const Made = ({ last }: { last: LastImport }): ReactNode => (
  <ul className="examples">
    {last.changes.map((made) => (
      <li key={made.table}>{describeMade(made)}</li>
    ))}
  </ul>
);

/** The admin's own last upload, with a way to take it back. */
export function LastImportPanel({ onUndone }: { onUndone(): void }): ReactNode {
  const timeZone = useMe().firm.time_zone;
  const last = useEndpoint(lastImport).data?.last;
  const undo = useAction(undoImport);
  const [asked, ask] = useState<LastImport>();
  if (undo.data)
    return (
      <Notice tone="good">
        {["The import has been undone.", ...undo.data.notices].map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </Notice>
    );
  if (!last) return null;
  return (
    <Panel
      title="Last import"
      note={`${last.files.join(", ")} · ${formatInstant(last.at, timeZone)}`}
      actions={<Button onClick={() => ask(last)}>Undo import</Button>}
    >
      <Made last={last} />
      {asked && (
        <FormDialog
          title="Undo this import?"
          verb="Undo it"
          danger
          action={undo}
          onSubmit={() => undo.mutate({ params: { id: asked.id } }, { onSuccess: onUndone })}
          onClose={() => {
            ask(undefined);
            undo.reset();
          }}
        >
          <Made last={asked} />
          <p>
            What it added is deleted, and what it changed goes back. Walls and restrictions that it put on other records
            stay, and so do its new fields.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}
