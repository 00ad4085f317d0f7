import { Ellipsis, Eye, EyeOff, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import { changeRecordType, type OwnSchemaInUse } from "../../../contracts/endpoints/fields.ts";
import { MAX_OWN_TYPES, type OwnType } from "../../../contracts/own.ts";
import { useAction } from "../../api/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { Failure } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { RemoveDialog } from "./confirmations.tsx";
import { FieldForm } from "./field-form.tsx";
import { Name } from "./shared.tsx";
import { TypeForm } from "./type-form.tsx";
import { recordTitles } from "./words.ts";

export function RecordTypes({ own }: { own: OwnSchemaInUse }): ReactNode {
  const change = useAction(changeRecordType);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const titles = recordTitles(own);

  function menuOf(type: OwnType): MenuItem[] {
    const { name, hidden } = type;
    const remove = {
      label: "Remove",
      icon: Trash2,
      onSelect: () => setDialog(<RemoveDialog item={type} onClose={onClose} />),
    };
    return [
      { label: "Edit", icon: Pencil, onSelect: () => setDialog(<TypeForm {...{ type, onClose }} />) },
      {
        label: "Add a field",
        icon: Plus,
        onSelect: () => setDialog(<FieldForm {...{ own, onClose }} record={name} />),
      },
      {
        label: hidden ? "Show again" : "Hide",
        icon: hidden ? Eye : EyeOff,
        onSelect: () => change.mutate({ params: { name }, body: { hidden: !hidden } }),
      },
      ...(own.counts[name] ? [] : [remove]),
    ];
  }

  const columns: Column<OwnType>[] = [
    {
      label: "Record type",
      kind: "lead",
      cell: (type) => (type.hidden ? <Name item={type} /> : <Link to={`/${type.name}`}>{type.label}</Link>),
    },
    { label: "Under", cell: ({ parent }) => titles.get(parent) },
    { label: "Other words", kind: "long", cell: ({ words }) => words.join(", ") },
    { label: "Fields", kind: "figure", cell: ({ name }) => own.fields.filter(({ record }) => record === name).length },
    { label: "Records", kind: "figure", cell: ({ name }) => formatCount(own.counts[name] ?? 0) },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: (type) => (
        <Menu trigger={<IconButton small icon={Ellipsis} label={`Manage ${type.label}`} />} items={menuOf(type)} />
      ),
    },
  ];

  const add = (
    <Button
      small
      icon={Plus}
      busy={own.types.length >= MAX_OWN_TYPES}
      onClick={() => setDialog(<TypeForm onClose={onClose} />)}
    >
      Add a record type
    </Button>
  );
  return (
    <Panel title="Record types" note={`${own.types.length} of at most ${MAX_OWN_TYPES}`} actions={add} flush>
      <Failure error={change.error} />
      <Roster
        label="Record types"
        columns={columns}
        rows={own.types}
        keyOf={({ name }) => name}
        textOf={({ label, singular, words }) => [label, singular, ...words].join(" ")}
        empty="None yet. A record type is a register of your own, such as certified copies."
      />
      {dialog}
    </Panel>
  );
}
