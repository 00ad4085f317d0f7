import type { ReactNode } from "react";
import { changeField, removeField } from "../../../contracts/endpoints/fields.ts";
import type { OwnField, OwnSchema } from "../../../contracts/own.ts";
import { useAction } from "../../api/hooks.ts";
import { FormDialog } from "../form-dialog.tsx";

export interface FieldDialogProps {
  own: OwnSchema;
  field: OwnField;
  onClose(): void;
}

export function GuardDialog({ field: { name, label, type, guarded }, onClose }: FieldDialogProps): ReactNode {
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

export function RemoveFieldDialog({ field: { name, label }, onClose }: FieldDialogProps): ReactNode {
  const remove = useAction(removeField);
  return (
    <FormDialog
      title={`Remove ${label}?`}
      verb="Remove"
      danger
      action={remove}
      onSubmit={() => remove.mutate({ params: { name } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>A field is removed only if no record holds a value for it. Any other can be hidden.</p>
    </FormDialog>
  );
}
