import { type ReactNode, useState } from "react";
import type { Merge } from "../../../contracts/identity.ts";
import { Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { RecordSearch, UserSelect } from "../people/pickers.tsx";

const KINDS = [
  { value: "client", label: "Two clients" },
  { value: "matter", label: "Two matters" },
  { value: "user", label: "Two people" },
] as const;
type Kind = (typeof KINDS)[number]["value"];

const SIDES = [
  { side: "keep_id", legend: "The one to keep" },
  { side: "merge_id", legend: "The one to merge into it" },
] as const;

const NEITHER = { keep_id: "", merge_id: "" };

export function ChooseTwo({ onChosen, onClose }: { onChosen(merge: Merge): void; onClose(): void }): ReactNode {
  const [kind, setKind] = useState<Kind>("client");
  const [ids, setIds] = useState(NEITHER);
  return (
    <FormDialog
      title="Merge two records"
      verb="Next"
      onSubmit={() => onChosen({ table: `${kind}s`, ...ids })}
      onClose={onClose}
    >
      <Select
        label="What to merge"
        options={[...KINDS]}
        value={kind}
        onChange={({ target }) => {
          setKind(target.value as Kind);
          setIds(NEITHER);
        }}
      />
      {SIDES.map(({ side, legend }) => {
        const choose = (id: string): void => setIds({ ...ids, [side]: id });
        return kind === "user" ? (
          <UserSelect key={side} label={legend} value={ids[side]} onChange={choose} />
        ) : (
          <fieldset key={side + kind} className="merge-side stack">
            <legend>{legend}</legend>
            <RecordSearch kind={kind}>
              {({ id, label }) => (
                <label className="checkbox">
                  <input type="radio" name={side} required checked={id === ids[side]} onChange={() => choose(id)} />
                  {label}
                </label>
              )}
            </RecordSearch>
          </fieldset>
        );
      })}
    </FormDialog>
  );
}
