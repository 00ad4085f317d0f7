import { type ReactNode, useState } from "react";
import { addRecordType, changeRecordType } from "../../../contracts/endpoints/fields.ts";
import type { OwnType } from "../../../contracts/own.ts";
import { useAction } from "../../api/hooks.ts";
import { useSchema } from "../../schema.ts";
import { Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { LabelInput, renameHint, WordsInput } from "./shared.tsx";
import { changeFrom, wordsIn } from "./words.ts";

/** Edits `type` or, given none, adds one. */
export function TypeForm({ type, onClose }: { type?: OwnType; onClose(): void }): ReactNode {
  const parents = useSchema().records.filter(({ takesOwnTypes }) => takesOwnTypes);
  const [add, change] = [useAction(addRecordType), useAction(changeRecordType)];
  const [label, setLabel] = useState(type?.label ?? "");
  const [singular, setSingular] = useState(type?.singular ?? "");
  const [parent, setParent] = useState(parents.at(-1)?.name ?? "");
  const [words, setWords] = useState(type?.words.join(", ") ?? "");

  function save(): void {
    const settings = { label: label.trim(), singular: singular.trim(), words: wordsIn(words) };
    if (!type) add.mutate({ body: { parent, ...settings } }, { onSuccess: onClose });
    else change.mutate({ params: { name: type.name }, body: changeFrom(type, settings) }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={type ? `Edit ${type.label}` : "Add a record type"}
      verb={type ? "Save" : "Add"}
      action={type ? change : add}
      onSubmit={save}
      onClose={onClose}
    >
      <LabelInput
        label="Name"
        hint={renameHint(type?.label, label) ?? "In the plural, such as “Certified copies”."}
        value={label}
        onChange={setLabel}
      />
      <LabelInput label="One is called" hint="Such as “certified copy”." value={singular} onChange={setSingular} />
      {!type && (
        <Select
          label="Each belongs to"
          hint="It is shown on that record's page, and hidden with it. This cannot be changed later."
          options={parents.map(({ name, singular }) => ({ value: name, label: `A ${singular}` }))}
          value={parent}
          onChange={({ target }) => setParent(target.value)}
        />
      )}
      <WordsInput value={words} onChange={setWords} />
    </FormDialog>
  );
}
