import { Stamp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalise } from "../../../answers/format.ts";
import { getLetterhead, setLetterhead } from "../../../contracts/endpoints/reports.ts";
import { Letterhead, YEAR_MARK } from "../../../contracts/letterhead.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { useMay } from "../../host.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, TextArea } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure } from "../../ui/notice.tsx";
import { useKept } from "../../writes/use-kept.ts";

const TITLE = "Letterhead and bill numbers";

export function LetterheadButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useMay("billing:write")) return null;
  return (
    <>
      <Button icon={Stamp} onClick={() => setOpen(true)}>
        Letterhead
      </Button>
      {isOpen && <LetterheadDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function LetterheadDialog({ onClose }: { onClose(): void }): ReactNode {
  const stored = useEndpoint(getLetterhead);
  const save = useAction(setLetterhead);
  const [edits, keep] = useKept<Partial<Letterhead>>("letterhead");
  const [isTried, setTried] = useState(false);
  if (!stored.data)
    return (
      stored.error && (
        <Dialog title={TITLE} onClose={onClose}>
          <Failure error={stored.error} onRetry={stored.refetch} />
        </Dialog>
      )
    );

  const typed = { ...stored.data, ...edits };
  const { data: body, error } = Letterhead.safeParse(typed);
  const control = (name: keyof Letterhead) => {
    const problem = isTried ? error?.issues.find(({ path }) => path[0] === name)?.message : undefined;
    return {
      value: typed[name],
      error: problem && capitalise(`this ${problem}.`),
      onChange: ({ target }: { target: { value: string } }) => keep({ ...edits, [name]: target.value }),
    };
  };
  function close(): void {
    keep();
    onClose();
  }
  function submit(): void {
    setTried(true);
    if (body) save.mutate({ body }, { onSuccess: close });
  }
  return (
    <FormDialog title={TITLE} verb="Save" action={save} onSubmit={submit} onClose={close}>
      <TextArea label="Address" hint="With the firm's phone and email" rows={3} {...control("address")} />
      <Field label="Registrations" hint="Such as its PAN and GSTIN" {...control("registrations")} />
      <TextArea label="How to pay" hint="On bills and reminders" rows={2} {...control("how_to_pay")} />
      <TextArea label="Tax note" hint="On bills, word for word. Atlas adds no tax" rows={2} {...control("tax_note")} />
      <Field
        label="First bill number"
        hint={`Such as B/001. With B/${YEAR_MARK}/001 the count starts again each April. If empty, bills carry on from the recent ones`}
        {...control("series")}
      />
    </FormDialog>
  );
}
