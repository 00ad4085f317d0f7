import { Ellipsis, Pencil, Plus } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { useMay, useMe } from "../host.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { type Form, formsToChange, formToAdd } from "./forms.ts";

export { ProposalCard } from "./card.tsx";
export { AnswerFeedback } from "./feedback.tsx";

interface Subject {
  record: RecordType;
  row: Row;
}

function ChangeMenu({ record, row, trigger }: Subject & { trigger: ReactElement }): ReactNode {
  const [open, setOpen] = useState<Form>();
  const forms = formsToChange(record.name, row, useMe().today);
  if (!useMay("matters:write")) return null;
  return (
    <>
      {forms.length > 0 && (
        <Menu trigger={trigger} items={forms.map((form) => ({ label: form.title, onSelect: () => setOpen(form) }))} />
      )}
      {open && <FormDialog form={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** In the header of a client's or a matter's page. */
export const RecordActions = (subject: Subject): ReactNode => (
  <ChangeMenu {...subject} trigger={<Button icon={Pencil}>Change</Button>} />
);

/** In the last cell of each row of a table of records. A client or a matter is changed on its own page. */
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
  const { user, today } = useMe();
  const form = formToAdd(record.name, user.id, today, parent ? { [`${parent.record.entity}_id`]: parent.row.id } : {});
  const isOnAnothersPage = parent && form && Object.keys(form.fixed).length === 0;
  if (!useMay("matters:write") || !form || isOnAnothersPage) return null;
  return (
    <>
      <Button icon={Plus} small={Boolean(parent)} variant={parent ? "quiet" : "primary"} onClick={() => setOpen(true)}>
        {form.title}
      </Button>
      {isOpen && <FormDialog form={form} onClose={() => setOpen(false)} />}
    </>
  );
}
