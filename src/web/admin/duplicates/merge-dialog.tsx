import { type ReactNode, useEffect, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import { mergeRecords, previewMerge } from "../../../contracts/endpoints/duplicates.ts";
import type { Merge, Merged } from "../../../contracts/identity.ts";
import { useAction } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Column, Table } from "../../ui/table.tsx";

const DROPPED: Column<Merged["dropped"][number]>[] = [
  { label: "Field", kind: "lead", cell: ({ label }) => label },
  { label: "Kept", kind: "long", cell: ({ kept }) => kept },
  { label: "Dropped", kind: "long", cell: ({ dropped }) => dropped },
];

export function MergeDialog({ proposed, onClose }: { proposed: Merge; onClose(): void }): ReactNode {
  const [body, setBody] = useState(proposed);
  const { mutate: foresee, data, error, isPending } = useAction(previewMerge, { changes: false });
  const merge = useAction(mergeRecords);
  useEffect(() => foresee({ body }), [foresee, body]);

  return (
    <FormDialog
      title="Merge these two?"
      verb="Merge"
      danger
      action={{ isPending: isPending || merge.isPending, error: error ?? merge.error }}
      onSubmit={() => data && merge.mutate({ body }, { onSuccess: onClose })}
      onClose={onClose}
    >
      {data && <Consequences merged={data} />}
      <div>
        <Button small onClick={() => setBody({ ...body, keep_id: body.merge_id, merge_id: body.keep_id })}>
          Keep the other one instead
        </Button>
      </div>
    </FormDialog>
  );
}

const Consequences = ({ merged: { kept, merged, moved, dropped, shut_out } }: { merged: Merged }): ReactNode => (
  <>
    <p>
      <b>{merged.label}</b> becomes part of <b>{kept.label}</b>
      {moved.length > 0 && `, with ${moved.map(({ count, label }) => `${formatCount(count)} ${label}`).join(", ")}`}.
      The barriers of both will hold. This cannot be undone.
    </p>
    {dropped.length > 0 && (
      <Table label="Values that differ" columns={DROPPED} rows={dropped} keyOf={(_, index) => index} />
    )}
    {shut_out.length > 0 && (
      <Notice tone="warn">No longer able to see it: {shut_out.map(({ label }) => label).join(", ")}.</Notice>
    )}
  </>
);
