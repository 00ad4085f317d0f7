import { Ellipsis, Eye, EyeOff, Lock, LockOpen, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import { changeField, type OwnSchemaInUse } from "../../../contracts/endpoints/fields.ts";
import { MAX_OWN_FIELDS, type OwnField } from "../../../contracts/own.ts";
import { useAction } from "../../api/hooks.ts";
import { byUsualOrder } from "../../pages/navigation.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { Badge, Failure } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { GuardDialog, RemoveDialog } from "./confirmations.tsx";
import { FieldForm } from "./field-form.tsx";
import { Name } from "./shared.tsx";
import { recordTitles, TYPES } from "./words.ts";

export function Fields({ own }: { own: OwnSchemaInUse }): ReactNode {
  const change = useAction(changeField);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const titles = recordTitles(own);

  function menuOf(field: OwnField): MenuItem[] {
    const { name, hidden, guarded } = field;
    const opens = (opened: ReactNode) => () => setDialog(opened);
    return [
      { label: "Edit", icon: Pencil, onSelect: opens(<FieldForm {...{ own, field, onClose }} />) },
      {
        label: hidden ? "Show again" : "Hide",
        icon: hidden ? Eye : EyeOff,
        onSelect: () => change.mutate({ params: { name }, body: { hidden: !hidden } }),
      },
      {
        label: guarded ? "Open to everyone" : "Guard as money",
        icon: guarded ? LockOpen : Lock,
        onSelect: opens(<GuardDialog {...{ field, onClose }} />),
      },
      ...(own.counts[name]
        ? []
        : [{ label: "Remove", icon: Trash2, onSelect: opens(<RemoveDialog item={field} onClose={onClose} />) }]),
    ];
  }

  const columns: Column<OwnField>[] = [
    { label: "Field", kind: "lead", cell: (field) => <Name item={field} /> },
    { label: "Of", cell: ({ record }) => titles.get(record) },
    {
      label: "Type",
      kind: "short",
      cell: ({ type, guarded }) => (
        <>
          {TYPES[type].label} {guarded && <Badge tone="info">Guarded</Badge>}
          {!guarded && type === "money" && <Badge tone="warn">Open to everyone</Badge>}
        </>
      ),
    },
    { label: "Other words", kind: "long", cell: ({ words }) => words.join(", ") },
    { label: "Values", kind: "figure", cell: ({ name }) => formatCount(own.counts[name] ?? 0) },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: (field) => (
        <Menu trigger={<IconButton small icon={Ellipsis} label={`Manage ${field.label}`} />} items={menuOf(field)} />
      ),
    },
  ];

  const add = (
    <Button
      small
      icon={Plus}
      busy={own.fields.length >= MAX_OWN_FIELDS}
      onClick={() => setDialog(<FieldForm {...{ own, onClose }} />)}
    >
      Add a field
    </Button>
  );
  return (
    <Panel title="Fields" note={`${own.fields.length} of at most ${MAX_OWN_FIELDS}`} actions={add} flush>
      <Failure error={change.error} />
      <Roster
        label="Fields"
        columns={columns}
        rows={own.fields.toSorted((a, b) => byUsualOrder(a.record, b.record) || a.record.localeCompare(b.record))}
        keyOf={({ name }) => name}
        textOf={({ label, record, type, words }) => [label, titles.get(record), TYPES[type].label, ...words].join(" ")}
        empty="None yet. Add one here, or import a sheet that has columns of your own."
      />
      {dialog}
    </Panel>
  );
}
