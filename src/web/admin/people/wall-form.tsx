import { type ReactNode, useState } from "react";
import type { Labelled } from "../../../contracts/admin.ts";
import { putUpWall } from "../../../contracts/endpoints/admin.ts";
import { useAction } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Field, Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type KINDS, RecordSearch, UserSelect } from "./pickers.tsx";

type Kind = keyof typeof KINDS;

const SCOPES: { value: Kind; label: string }[] = [
  { value: "client", label: "A client, with all its matters" },
  { value: "matter", label: "One matter" },
];

export function WallForm({ onClose }: { onClose(): void }): ReactNode {
  const me = useMe().user;
  const putUp = useAction(putUpWall);
  const [userId, setUserId] = useState("");
  const [kind, setKind] = useState<Kind>("client");
  const [subject, setSubject] = useState<Labelled>();
  const [reason, setReason] = useState("");
  const body = { user_id: userId, [`${kind}_id`]: subject?.id, reason: reason.trim() || undefined };

  return (
    <FormDialog
      title="Put up a wall"
      verb="Put up the wall"
      action={putUp}
      onSubmit={() => putUp.mutate({ body }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <UserSelect label="Person" value={userId} onChange={setUserId} />
      <Select
        label="What to hide"
        options={SCOPES}
        value={kind}
        onChange={({ target }) => {
          setKind(target.value as Kind);
          setSubject(undefined);
        }}
      />
      <RecordSearch key={kind} kind={kind}>
        {(match) => (
          <label className="checkbox">
            <input
              type="radio"
              name="subject"
              required
              checked={match.id === subject?.id}
              onChange={() => setSubject(match)}
            />
            {match.label}
          </label>
        )}
      </RecordSearch>
      {subject && (
        <p>
          <span className="muted">Chosen:</span> {subject.label}
        </p>
      )}
      <Field
        label="Reason"
        hint="Optional. Not shown to the person behind the wall."
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      {userId === me.id && <Notice tone="warn">You will not be able to see this wall, or to lift it.</Notice>}
    </FormDialog>
  );
}
