import { type ReactElement, type ReactNode, useState } from "react";
import { titleFor } from "../../answers/proposal.ts";
import { createProposal, getStoredValues } from "../../contracts/endpoints/proposals.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { Row } from "../../contracts/read.ts";
import { SHORTCUTS, type Shortcut } from "../../practice/diary/shortcuts.ts";
import { type RecordType, writePermission } from "../../schema/declaration.ts";
import { writableFields } from "../../schema/writable.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { useMay, useMe } from "../host.ts";
import { titleOf } from "../records/heading.ts";
import { useSchema } from "../schema.ts";
import { Menu, type MenuItem } from "../ui/menu.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { formOfShortcut, formToCorrect } from "./form.ts";
import { FormDialog } from "./form-dialog.tsx";

export interface Subject {
  record: RecordType;
  row: Row;
}

/** Then it stays as it is, and nothing is added to it. */
export const isStruckOut = ({ record: { struckOut }, row }: Subject): boolean =>
  Boolean(struckOut && row[struckOut.flag]);

function CorrectionDialog({ record, row, onClose }: Subject & { onClose(): void }): ReactNode {
  const [schema, me] = [useSchema(), useMe()];
  const { data, error } = useEndpoint(getStoredValues, { params: { record: record.name, id: row.id } });
  if (!data) return error && <CardDialog title={titleFor("update", record)} error={error} onClose={onClose} />;
  return <FormDialog form={formToCorrect(schema, record, me, row.id, data.values)} onClose={onClose} />;
}

/** All that the user may do to one record. What has nothing to ask goes straight to its card. */
export function ChangeMenu({ record, row, trigger }: Subject & { trigger: ReactElement }): ReactNode {
  const { today, permissions } = useMe();
  const mayWrite = useMay(writePermission(record.permission));
  const [open, setOpen] = useState<Shortcut | "correction">();
  const propose = useAction(createProposal, { changes: false });
  if (!mayWrite && writableFields(record, permissions).length === 0) return null;
  if (isStruckOut({ record, row })) return null;

  function start(shortcut: Shortcut): void {
    if (!shortcut.asks) propose.mutate({ body: shortcut.operation as Operation });
    setOpen(shortcut);
  }
  function close(): void {
    propose.reset();
    setOpen(undefined);
  }
  const shortcuts = SHORTCUTS[record.name]?.(row, today) ?? [];
  const removal: Shortcut = {
    title: titleFor("remove", record),
    operation: { operation: "remove_record", record: record.name, id: row.id },
  };
  const correct: MenuItem = { label: "Correct", onSelect: () => setOpen("correction") };
  const items: MenuItem[] = [
    ...shortcuts.map((shortcut) => ({ label: shortcut.title, onSelect: () => start(shortcut) })),
    correct,
    ...(record.struckOut ? [] : [{ label: "Remove", onSelect: () => start(removal) }]),
  ];
  return (
    <>
      <Menu trigger={trigger} items={mayWrite ? items : [correct]} />
      {open === "correction" && <CorrectionDialog {...{ record, row }} onClose={close} />}
      {typeof open === "object" &&
        (open.asks ? (
          <FormDialog form={formOfShortcut(record, row.id, open)} about={titleOf(record, row).title} onClose={close} />
        ) : (
          <CardDialog title={open.title} proposal={propose.data} error={propose.error} onClose={close} />
        ))}
    </>
  );
}
