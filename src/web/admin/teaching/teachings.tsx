import { Ellipsis, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { quote } from "../../../answers/format.ts";
import { type ListedTeaching, removeTeaching } from "../../../contracts/endpoints/teaching.ts";
import { type Teaching, waysToSay } from "../../../contracts/teaching.ts";
import { useAction } from "../../api/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { TeachingForm } from "./form.tsx";
import { KINDS } from "./words.ts";

const LAPSED = " (not in use: something that it names is gone)";

export function Teachings({ kind, teachings }: { kind: Teaching["kind"]; teachings: ListedTeaching[] }): ReactNode {
  const { heading, add, title, empty } = KINDS[kind];
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const edit = (teaching?: Teaching): void => setDialog(<TeachingForm {...{ kind, teaching, onClose }} />);
  const menuOf = (teaching: Teaching): MenuItem[] => [
    { label: "Edit", icon: Pencil, onSelect: () => edit(teaching) },
    { label: "Remove", icon: Trash2, onSelect: () => setDialog(<RemoveDialog {...{ teaching, onClose }} />) },
  ];

  const columns: Column<ListedTeaching>[] = [
    { label: title, kind: "lead", cell: (one) => one.title },
    { label: "Also said as", cell: ({ wordings }) => wordings.join("; ") },
    { label: "Means", cell: ({ meaning }) => meaning },
    { label: "Asker must see", cell: ({ names, lapsed }) => `${names.join("; ")}${lapsed ? LAPSED : ""}`.trim() },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: (one) => (
        <Menu trigger={<IconButton small icon={Ellipsis} label={`Manage ${one.title}`} />} items={menuOf(one)} />
      ),
    },
  ];

  const adder = (
    <Button small icon={Plus} onClick={() => edit()}>
      {add}
    </Button>
  );
  return (
    <Panel title={heading} actions={adder} flush>
      <Roster
        label={heading}
        columns={columns}
        rows={teachings.filter((one) => one.kind === kind)}
        keyOf={({ id }) => id}
        textOf={(one) => [...waysToSay(one), one.meaning].join(" ")}
        empty={empty}
      />
      {dialog}
    </Panel>
  );
}

function RemoveDialog({ teaching: { id, title }, onClose }: { teaching: Teaching; onClose(): void }): ReactNode {
  const remove = useAction(removeTeaching);
  return (
    <FormDialog
      title={`Remove ${quote(title)}`}
      verb="Remove"
      danger
      action={remove}
      onSubmit={() => remove.mutate({ params: { id } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>Atlas will no longer know it, for anyone in the firm.</p>
    </FormDialog>
  );
}
