import { type ReactNode, useState } from "react";
import { formatCount, quote } from "../../../answers/format.ts";
import { addField, changeField, LostValues } from "../../../contracts/endpoints/fields.ts";
import type { AtlasError } from "../../../contracts/errors.ts";
import { type OwnField, OwnFieldType, type OwnSchema } from "../../../contracts/own.ts";
import { recordPath } from "../../../schema/list-path.ts";
import { useAction } from "../../api/hooks.ts";
import { Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Link } from "../../ui/link.tsx";
import { Notice } from "../../ui/notice.tsx";
import { LabelInput, renameHint, WordsInput } from "./shared.tsx";
import { changeFrom, recordTitles, TYPES, wordsIn } from "./words.ts";

interface FieldFormProps {
  own: OwnSchema;
  field?: OwnField;
  /** The record type that a new field is for, where that is known. */
  record?: string;
  onClose(): void;
}

/** Edits `field` or, given none, adds one. */
export function FieldForm({ own, field, onClose, ...given }: FieldFormProps): ReactNode {
  const [add, change] = [useAction(addField), useAction(changeField)];
  const [record, setRecord] = useState(given.record ?? "");
  const [label, setLabel] = useState(field?.label ?? "");
  const [type, setType] = useState(field?.type ?? "text");
  const [words, setWords] = useState(field?.words.join(", ") ?? "");
  const records = [...recordTitles(own)].map(([value, label]) => ({ value, label }));
  const lost = LostValues.safeParse((change.error as AtlasError | null)?.details).data;

  function save(): void {
    const settings = { label: label.trim(), type, words: wordsIn(words) };
    if (!field) add.mutate({ body: { record, ...settings } }, { onSuccess: onClose });
    else change.mutate({ params: { name: field.name }, body: changeFrom(field, settings) }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={field ? `Edit ${field.label}` : "Add a field"}
      verb={field ? "Save" : "Add"}
      action={field ? { isPending: change.isPending, error: lost ? null : change.error } : add}
      onSubmit={save}
      onClose={onClose}
    >
      {!field && (
        <Select
          label="Of"
          required
          options={[{ value: "", label: "Choose a record type" }, ...records]}
          value={record}
          onChange={({ target }) => setRecord(target.value)}
        />
      )}
      <LabelInput label="Name" hint={renameHint(field?.label, label)} value={label} onChange={setLabel} />
      <Select
        label="Type"
        hint={TYPES[type].hint}
        options={OwnFieldType.options.map((value) => ({ value, label: TYPES[value].label }))}
        value={type}
        onChange={({ target }) => {
          change.reset();
          setType(OwnFieldType.parse(target.value));
        }}
      />
      <WordsInput value={words} onChange={setWords} />
      {field && lost && <Lost {...lost} field={field} />}
      {field && !change.error && type !== field.type && <Notice>{retypeNote(field, type)}</Notice>}
    </FormDialog>
  );
}

const retypeNote = ({ type, guarded }: OwnField, to: OwnFieldType): string =>
  [
    "Every value is converted. If one cannot be, nothing changes.",
    type === "colleague" && "Only an admin who sees every record that has a value can change it back.",
    to === "date" && "05/08/2026 is read as 5 August.",
    guarded ? "It stays guarded." : to === "money" && "Those who see no money will lose sight of it.",
  ]
    .filter(Boolean)
    .join(" ");

const Lost = ({ count, examples, field }: LostValues & { field: OwnField }): ReactNode => (
  <Notice tone="bad">
    <p>
      {count === 1 ? "1 value" : `${formatCount(count)} values`} would be lost, so nothing was changed. Correct{" "}
      {count === 1 ? "it" : "them"} first.
    </p>
    <ul className="examples">
      {examples.map(({ value, why, id }) => (
        <li key={id}>
          <Link to={recordPath(field.record, id)}>{quote(value)}</Link> {why}.
        </li>
      ))}
    </ul>
  </Notice>
);
