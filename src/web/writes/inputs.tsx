import { type ReactNode, useId, useState } from "react";
import { capitalise, formatCount, formatDay } from "../../answers/format.ts";
import { listColleagues } from "../../contracts/endpoints/proposals.ts";
import { fieldOf } from "../../schema/schema.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useRead } from "../records/use-read.ts";
import { useRecordType } from "../schema.ts";
import { Field, Select, TextArea } from "../ui/field.tsx";
import { useAfterPause } from "../use-after-pause.ts";

interface Control {
  label: string;
  required: boolean;
  value: string;
  onChange(event: { target: { value: string } }): void;
}

interface InputProps extends Omit<Control, "label"> {
  record: string;
  name: string;
  label?: string;
}

const none = (required: boolean) => ({ value: "", label: required ? "Choose…" : "None" });
const TYPES: Record<string, string> = { email: "email", phone: "tel" };

/** The control for one field, as its record type declares it. */
export function Input({ record, name, label, ...rest }: InputProps): ReactNode {
  const field = fieldOf(useRecordType(record), name);
  const control = { ...rest, label: label ?? field.label };
  if (name === "body") return <TextArea {...control} rows={6} />;
  switch (field.type) {
    case "ref":
      return field.entity === "user" ? (
        <Colleague {...control} />
      ) : (
        <RecordPicker {...control} record={`${field.entity}s`} />
      );
    case "option": {
      const options = Object.entries(field.options).map(([value, option]) => ({
        value,
        label: capitalise(option.label),
      }));
      const own =
        rest.value && !Object.hasOwn(field.options, rest.value) ? [{ value: rest.value, label: rest.value }] : [];
      return <Select {...control} options={[...(rest.required ? [] : [none(false)]), ...options, ...own]} />;
    }
    case "category":
      return <Category {...control} record={record} name={name} />;
    case "date":
      // The browser may put the month first, so the day is also said in words.
      return <Field {...control} type="date" hint={rest.value ? formatDay(rest.value) : undefined} />;
    case "time":
      return <Field {...control} type="time" />;
    default:
      return <Field {...control} type={TYPES[name] ?? "text"} autoComplete="off" />;
  }
}

function Colleague(control: Control): ReactNode {
  const { data, error } = useEndpoint(listColleagues);
  const options = (data?.colleagues ?? []).map(({ id, label }) => ({ value: id, label }));
  const departed = data && control.value && !options.some(({ value }) => value === control.value);
  const kept = departed ? [{ value: control.value, label: "As it is now" }] : [];
  return <Select {...control} error={error?.message} options={[none(control.required), ...kept, ...options]} />;
}

/** It suggests the firm's own spellings, so that one court does not become two. */
function Category({ record, name, ...control }: Control & { record: string; name: string }): ReactNode {
  const list = useId();
  const { data } = useRead({ record, filters: [], groupBy: name });
  return (
    <>
      <Field {...control} list={list} autoComplete="off" />
      <datalist id={list}>{data?.groups?.map(({ key }) => key && <option key={key} value={key} />)}</datalist>
    </>
  );
}

function RecordPicker({ record, ...control }: Control & { record: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const search = useAfterPause(typed.trim());
  const { singular, searchField = "" } = useRecordType(record);
  const filters = search ? [{ field: searchField, values: [search] }] : [];
  const { data, error } = useRead({ record, filters }, { keepPrevious: true });
  const options = (data?.rows ?? []).map(({ id, number, title, name, city }) => ({
    value: id,
    label: [number, title, name, city].filter(Boolean).join(" · "),
  }));
  const more = (data?.count ?? 0) - options.length;
  const hint =
    more > 0
      ? `${formatCount(more)} more. Search to narrow the list.`
      : data?.count === 0
        ? "Nothing matches. Search by whole words."
        : undefined;
  return (
    <>
      <Field
        type="search"
        label={`Find a ${singular}`}
        maxLength={200}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          control.onChange({ target: { value: "" } });
        }}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Select {...control} hint={hint} error={error?.message} options={[none(true), ...options]} />
    </>
  );
}
