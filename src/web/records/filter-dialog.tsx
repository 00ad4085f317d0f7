import { type FormEvent, type ReactNode, useId, useState } from "react";
import { capitalise } from "../../answers/format.ts";
import { MAX_PAGE_SIZE } from "../../contracts/limits.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Field as RecordField, RecordType } from "../../schema/declaration.ts";
import { fieldOf, SEARCH } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import { useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, Field, Select } from "../ui/field.tsx";
import { Empty, Failure, Loaded } from "../ui/notice.tsx";
import { fieldGroups } from "./labels.ts";
import { useRead } from "./use-read.ts";

const RANGE_INPUTS: Partial<Record<RecordField["type"], object>> = {
  date: { type: "date", min: "1000-01-01", max: "9999-12-31" },
  time: { type: "time" },
  money: { type: "number", step: 0.01 },
  number: { type: "number", step: 0.000001 },
};

const TESTS: Partial<Record<RecordField["type"], [is: string, not: string]>> = {
  text: ["has the words", "lacks the words"],
  flag: ["is yes", "is not yes"],
};

function testsFor({ type, filterOnly }: RecordField): { value: string; label: string }[] {
  const [is, not] = TESTS[type] ?? (type in RANGE_INPUTS ? ["is within", "is outside"] : ["is", "is not"]);
  const presence = filterOnly || type === "flag" ? {} : { blank: "is blank", filled: "is not blank" };
  return Object.entries({ is, not, ...presence }).map(([value, label]) => ({ value, label }));
}

/** Undefined while the form lacks a value. */
function filterFrom(field: string, { type }: RecordField, test: string, form: FormData): Filter | undefined {
  const bare = test === "not" || test === "blank" ? { field, not: true } : { field };
  if (type === "flag" || test === "blank" || test === "filled") return bare;
  const given = (name: string): string[] =>
    form
      .getAll(name)
      .map(String)
      .filter((value) => value.trim());
  const [values, [gte], [lte]] = [given("value"), given("gte"), given("lte")];
  if (values.length) return { ...bare, values };
  return gte || lte ? { ...bare, range: { gte, lte } } : undefined;
}

interface FilterDialogProps {
  record: RecordType;
  onAdd(filter: Filter): void;
  onClose(): void;
}

export function FilterDialog({ record, onAdd, onClose }: FilterDialogProps): ReactNode {
  const { permissions } = useMe();
  const names = Object.keys(record.fields).filter(
    (name) => !["id", SEARCH, `${record.entity}_id`].includes(name) && mayRead(fieldOf(record, name), permissions),
  );
  const fields = fieldGroups(useSchema(), record, names);
  const [{ name, test }, setChoice] = useState({ name: fields[0]?.options[0]?.value ?? "", test: "is" });
  const [error, setError] = useState<Error>();
  const field = fieldOf(record, name);

  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const filter = filterFrom(name, field, test, new FormData(event.currentTarget));
    if (!filter) setError(new Error("Give a value to filter by."));
    else {
      onAdd(filter);
      onClose();
    }
  }

  return (
    <Dialog title={`Filter ${record.plural}`} onClose={onClose}>
      <form className="stack" onSubmit={add} onChange={() => setError(undefined)}>
        <div className="pair">
          <Select
            label="Field"
            options={fields}
            value={name}
            onChange={({ target }) => setChoice({ name: target.value, test: "is" })}
          />
          <Select
            label="Condition"
            options={testsFor(field)}
            value={test}
            onChange={({ target }) => setChoice({ name, test: target.value })}
          />
        </div>
        {(test === "is" || test === "not") && <Value key={name} record={record} name={name} />}
        <Failure error={error} />
        <div className="actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

interface OfField {
  record: RecordType;
  name: string;
}

function Value({ record, name }: OfField): ReactNode {
  const field = fieldOf(record, name);
  const range = RANGE_INPUTS[field.type];
  if (field.type === "flag") return null;
  if (field.type === "option")
    return <AnyOf options={Object.entries(field.options).map(([key, { label }]) => ({ key, label }))} />;
  if (field.type === "category" || (field.type === "ref" && field.entity === "user" && !field.filterOnly)) {
    return <AnyInUse record={record} name={name} />;
  }
  if (!range) return <Field label={field.type === "ref" ? "Name or number" : "Words"} name="value" maxLength={300} />;
  const unit = field.type === "money" ? "rupees" : field.type === "number" && field.unit;
  const inUnit = unit ? `, in ${unit}` : "";
  return (
    <div className="pair">
      <Field label={`From${inUnit}`} name="gte" {...range} />
      <Field label={`To${inUnit}`} name="lte" {...range} />
    </div>
  );
}

/** The values on offer are read like any list, so they come only from records that the user may see. */
function AnyInUse({ record, name }: OfField): ReactNode {
  const read = useRead({ record: record.name, filters: [], groupBy: name }, { size: MAX_PAGE_SIZE });
  return (
    <Loaded from={read}>
      {({ groups = [], group_count = 0 }) => (
        <>
          <AnyOf
            options={groups
              .flatMap(({ key, label }) => (key ? { key, label } : []))
              .sort((a, b) => a.label.localeCompare(b.label))}
          />
          {group_count > groups.length && <Field label="Or another, in full" name="value" maxLength={300} />}
        </>
      )}
    </Loaded>
  );
}

function AnyOf({ options }: { options: { key: string; label: string }[] }): ReactNode {
  const id = useId();
  if (options.length === 0) return <Empty>None is recorded.</Empty>;
  return (
    <fieldset className="any-of" aria-labelledby={id}>
      <p id={id} className="muted">
        Any of
      </p>
      {options.map(({ key, label }) => (
        <Checkbox key={key} name="value" value={key} label={capitalise(label)} />
      ))}
    </fieldset>
  );
}
