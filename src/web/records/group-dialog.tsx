import { type ReactNode, useState } from "react";
import { capitalise } from "../../answers/format.ts";
import { Period, type Query } from "../../contracts/query.ts";
import { measuresOf } from "../../schema/measures.ts";
import { fieldOf } from "../../schema/schema.ts";
import { listableFields, mayRead } from "../../schema/shown.ts";
import { useMe } from "../host.ts";
import { useRecordType, useSchema } from "../schema.ts";
import { Select } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { fieldGroups } from "./labels.ts";

const PERIODS = Period.options.map((value) => ({ value, label: capitalise(value.replace("_", " ")) }));

interface GroupDialogProps {
  query: Query;
  onChange(query: Query): void;
  onClose(): void;
}

export function GroupDialog({ query, onChange, onClose }: GroupDialogProps): ReactNode {
  const record = useRecordType(query.record);
  const { permissions } = useMe();
  const groups = fieldGroups(useSchema(), record, listableFields(record, permissions));
  const likely = record.columns.find((name) => ["category", "option", "ref"].includes(fieldOf(record, name).type));
  const [groupBy, setGroupBy] = useState(query.groupBy ?? likely ?? groups[0]?.options[0]?.value ?? "");
  const [period, setPeriod] = useState(query.period ?? "month");
  const [measure, setMeasure] = useState(query.measure ?? "count");
  const isDate = fieldOf(record, groupBy).type === "date";
  const measures = Object.entries(measuresOf(record))
    .filter(([, { field }]) => mayRead(fieldOf(record, field), permissions))
    .map(([value, { label, isAverage }]) => ({ value, label: isAverage ? label : `${capitalise(label)}, added up` }))
    // An average may be both declared and derived.
    .filter(
      ({ value, label }, place, all) =>
        value === query.measure || all.findIndex((one) => one.label === label) === place,
    );

  function apply(): void {
    onChange({ record: record.name, filters: query.filters, groupBy, measure, ...(isDate && { period }) });
    onClose();
  }

  return (
    <FormDialog title={`Group ${record.plural}`} verb="Apply" onSubmit={apply} onClose={onClose}>
      <Select label="Group by" options={groups} value={groupBy} onChange={({ target }) => setGroupBy(target.value)} />
      {isDate && (
        <Select
          label="Period"
          options={PERIODS}
          value={period}
          onChange={({ target }) => setPeriod(Period.parse(target.value))}
        />
      )}
      {measures.length > 0 && (
        <Select
          label="Figure"
          options={[{ value: "count", label: `Number of ${record.plural}` }, ...measures]}
          value={measure}
          onChange={({ target }) => setMeasure(target.value)}
        />
      )}
    </FormDialog>
  );
}
