import { Ellipsis, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type RecordType, writePermission } from "../../schema/declaration.ts";
import { useMay, useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ChangeMenu, isStruckOut, type Subject } from "./change-menu.tsx";
import { formToAdd, type Texts } from "./form.ts";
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

export interface AdderProps {
  /** The id of the record whose page it is on, under the field that holds it. */
  within: Texts;
  onClose(): void;
}

/** A form that adds a record, in place of the one that its declaration gives. */
export interface Adder {
  title: string;
  Form(props: AdderProps): ReactNode;
}

interface ListActionsProps {
  record: RecordType;
  parent?: Subject;
  adder?: Adder;
}

/** In the header of a list, and of a panel of related records, where `parent` is the record whose page it is. */
export function ListActions({ record, parent, adder }: ListActionsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const within = parent ? { [`${parent.record.entity}_id`]: parent.row.id } : {};
  const form = formToAdd(useSchema(), record, useMe(), within);
  const onClose = (): void => setOpen(false);
  if (!useMay(writePermission(record.permission)) || (parent && parent.record.name !== record.parent)) return null;
  if (parent && isStruckOut(parent)) return null;
  return (
    <>
      {!parent && !record.struckOut && <Removals record={record} />}
      <Button icon={Plus} small={Boolean(parent)} variant={parent ? "quiet" : "primary"} onClick={() => setOpen(true)}>
        {(adder ?? form).title}
      </Button>
      {isOpen && (adder ? <adder.Form {...{ within, onClose }} /> : <FormDialog {...{ form, onClose }} />)}
    </>
  );
}
