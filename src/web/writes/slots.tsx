import { Ellipsis, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type RecordType, writePermission } from "../../schema/declaration.ts";
import { useMay, useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ChangeMenu, type Subject } from "./change-menu.tsx";
import { formToAdd } from "./form.ts";
import { FormDialog } from "./form-dialog.tsx";
import { Removals } from "./history.tsx";

export { ProposalCard } from "./card.tsx";
export { AnswerFeedback } from "./feedback.tsx";
export { RecordHistory } from "./history.tsx";

/** In the header of a record's page. */
export const RecordActions = (subject: Subject): ReactNode => (
  <ChangeMenu {...subject} trigger={<Button icon={Pencil}>Change</Button>} />
);

/** In the last cell of each row of a table of records. One that others belong to is changed on its own page. */
export const RowActions = (subject: Subject): ReactNode =>
  subject.record.entity ? null : (
    <ChangeMenu
      {...subject}
      trigger={<IconButton small icon={Ellipsis} label={`Change this ${subject.record.singular}`} />}
    />
  );

/** In the header of a list, and of a panel of related records, where `parent` is the record whose page it is. */
export function ListActions({ record, parent }: { record: RecordType; parent?: Subject }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const form = formToAdd(useSchema(), record, useMe(), parent ? { [`${parent.record.entity}_id`]: parent.row.id } : {});
  if (!useMay(writePermission(record.permission)) || (parent && parent.record.name !== record.parent)) return null;
  return (
    <>
      {!parent && <Removals record={record} />}
      <Button icon={Plus} small={Boolean(parent)} variant={parent ? "quiet" : "primary"} onClick={() => setOpen(true)}>
        {form.title}
      </Button>
      {isOpen && <FormDialog form={form} onClose={() => setOpen(false)} />}
    </>
  );
}
