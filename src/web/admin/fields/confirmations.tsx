import type { ReactNode } from "react";
import { changeField, removeField, removeRecordType } from "../../../contracts/endpoints/fields.ts";
import type { OwnField, OwnType } from "../../../contracts/own.ts";
import { useAction } from "../../api/hooks.ts";
import { FormDialog } from "../../ui/form-dialog.tsx";

export function GuardDialog({
  field: { name, label, type, guarded },
  onClose,
}: {
  field: OwnField;
  onClose(): void;
}): ReactNode {
  const change = useAction(changeField);
  const body = { guarded: !guarded, expected: { type } };
  return (
    <FormDialog
      title={guarded ? `Open ${label} to everyone?` : `Guard ${label} as money?`}
      verb={guarded ? "Open it" : "Guard it"}
      danger={guarded}
      action={change}
      onSubmit={() => change.mutate({ params: { name }, body }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        {guarded
          ? "Whoever may see a record will see its value, associates, clerks and viewers too. Walls still hold."
          : "Only admins, partners and accounts will see its values, and a search will no longer find them."}
      </p>
    </FormDialog>
  );
}

export function RemoveDialog({ item, onClose }: { item: OwnField | OwnType; onClose(): void }): ReactNode {
  const isType = "parent" in item;
  const remove = useAction(isType ? removeRecordType : removeField);
  return (
    <FormDialog
      title={`Remove ${item.label}?`}
      verb="Remove"
      danger
      action={remove}
      onSubmit={() => remove.mutate({ params: { name: item.name } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        {isType
          ? "Its fields go with it. It is removed only if it has no records."
          : "It is removed only if no record holds a value for it."}{" "}
        Otherwise it can be hidden.
      </p>
    </FormDialog>
  );
}
