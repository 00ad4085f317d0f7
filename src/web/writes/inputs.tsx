import { type ReactNode, useId } from "react";
import { capitalise, formatDay, formatRupees } from "../../answers/format.ts";
import { listColleagues } from "../../contracts/endpoints/proposals.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { isOwn } from "../../schema/schema.ts";
import { readValue } from "../../schema/values.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useRead } from "../records/use-read.ts";
import { Field, Select, TextArea } from "../ui/field.tsx";
import type { Entry, Texts } from "./form.ts";
import { type Control, noChoice, RecordPicker } from "./record-picker.tsx";

interface InputProps {
  record: RecordType;
  entry: Entry;
  /** All that the form holds. */
  texts: Texts;
  error?: string;
  onType(text: string): void;
}

const KEYBOARDS: Record<string, "email" | "tel"> = { email: "email", phone: "tel" };
const YES_OR_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

/** The control for one field, as its record type declares it. */
export function Input({ record, entry: { name, label, field }, texts, error, onType }: InputProps): ReactNode {
  const value = texts[name] ?? "";
  const required = field.required === true;
  const control: Control = {
    name,
    label,
    value,
    required,
    error,
    hint: field.hint,
    onChange: ({ target }) => onType(target.value),
  };
  const blank = field.default ? [] : [noChoice(required)];
  // Said back in words: a browser may put the month first, and a zero too many is easily typed.
  const saidBack = (say: (stored: string) => string): string | undefined => {
    const stored = value && readValue(field, value).value;
    return [stored && say(stored), field.hint].filter(Boolean).join(" · ") || undefined;
  };
  switch (field.type) {
    case "ref":
      return field.entity === "user" ? (
        <Colleague {...control} />
      ) : (
        <RecordPicker {...control} from={record} entity={field.entity} texts={texts} />
      );
    case "option": {
      const options = Object.entries(field.options).map(([key, option]) => ({
        value: key,
        label: capitalise(option.label),
      }));
      const own = value && !Object.hasOwn(field.options, value) ? [{ value, label: value }] : [];
      return <Select {...control} options={[...blank, ...options, ...own]} />;
    }
    case "flag":
      return <Select {...control} options={[...blank, ...YES_OR_NO]} />;
    case "category":
      return <Category {...control} record={record.name} />;
    case "date":
      return <Field {...control} type="date" hint={saidBack(formatDay)} />;
    case "time":
      return <Field {...control} type="time" />;
    case "money":
      return <Field {...control} autoComplete="off" hint={saidBack(formatRupees)} />;
    case "number":
      return <Field {...control} autoComplete="off" inputMode="decimal" />;
    default:
      // The firm's own text may all be long, and seldom is.
      if (field.long && isOwn(name)) return <TextArea {...control} rows={Math.min(value.split("\n").length, 6)} />;
      if (field.long) return <TextArea {...control} className="prose-input" rows={5} />;
      return <Field {...control} inputMode={KEYBOARDS[name]} autoComplete="off" />;
  }
}

export function Colleague(control: Control): ReactNode {
  const { data, error } = useEndpoint(listColleagues);
  const options = (data?.colleagues ?? []).map(({ id, label }) => ({ value: id, label }));
  const isUnlisted = control.value && !options.some(({ value }) => value === control.value);
  const kept = isUnlisted ? [{ value: control.value, label: data ? "As it is now" : "Loading…" }] : [];
  return (
    <Select
      {...control}
      error={control.error ?? error?.message}
      options={[noChoice(control.required), ...kept, ...options]}
    />
  );
}

/** It suggests the firm's own spellings, so that one court does not become two. They are read when first wanted. */
export function Category({ record, ...control }: Control & { record: string }): ReactNode {
  const list = useId();
  const { data, refetch, isFetched } = useRead({ record, filters: [], groupBy: control.name }, { enabled: false });
  return (
    <>
      <Field {...control} list={list} autoComplete="off" onFocus={() => isFetched || refetch()} />
      <datalist id={list}>{data?.groups?.map(({ key }) => key && <option key={key} value={key} />)}</datalist>
    </>
  );
}
