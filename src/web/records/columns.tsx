import { Columns3 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { chooseColumns, MAX_COLUMNS } from "../../contracts/endpoints/records.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { listableFields } from "../../schema/shown.ts";
import { useAction } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/field.tsx";
import { Failure } from "../ui/notice.tsx";
import { fieldGroups } from "./labels.ts";

/** The user's choice, less what has since been hidden, removed or put out of their reach. */
export function useChosenColumns(record: RecordType): string[] | undefined {
  const { columns, permissions } = useMe();
  const offered = listableFields(record, permissions);
  const chosen = columns[record.name]?.filter((name) => offered.includes(name));
  return chosen?.length ? chosen : undefined;
}

export function ColumnChooser({ record }: { record: RecordType }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" small icon={Columns3} onClick={() => setOpen(true)}>
        Columns
      </Button>
      {isOpen && <ColumnDialog record={record} onClose={() => setOpen(false)} />}
    </>
  );
}

function ColumnDialog({ record, onClose }: { record: RecordType; onClose(): void }): ReactNode {
  const groups = fieldGroups(useSchema(), record, listableFields(record, useMe().permissions));
  const chosen = useChosenColumns(record);
  const [ticked, setTicked] = useState(chosen ?? record.columns);
  const choose = useAction(chooseColumns);
  const save = (columns: string[]): void =>
    choose.mutate({ params: { record: record.name }, body: { columns } }, { onSuccess: onClose });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    save(ticked);
  };
  const toggle = (name: string): void =>
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  const fits = ticked.length > 0 && ticked.length <= MAX_COLUMNS;

  return (
    <Dialog title={`Columns for ${record.plural}`} onClose={onClose} wide>
      <form className="stack" onSubmit={submit}>
        <p className="muted" role="status">
          {fits
            ? "For you alone, here and in downloads. They come in the order that you tick them."
            : `Tick from 1 to ${MAX_COLUMNS} columns.`}
        </p>
        <div className="column-groups">
          {groups.map(({ label, options }) => (
            <fieldset key={label}>
              <legend>{label}</legend>
              {options.map(({ value, label }) => (
                <Checkbox key={value} label={label} checked={ticked.includes(value)} onChange={() => toggle(value)} />
              ))}
            </fieldset>
          ))}
        </div>
        <Failure error={choose.error} />
        <div className="actions">
          {chosen && (
            <Button variant="quiet" className="apart" onClick={() => save([])}>
              Use the usual ones
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={choose.isPending || !fits}>
            Save
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
