import { MessageSquareShare } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ClientUpdate } from "../../contracts/client-update.ts";
import { getClientUpdate } from "../../contracts/endpoints/client-update.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { newsIn } from "../../practice/client-update/subjects.ts";
import { useEndpoint } from "../api/hooks.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextArea } from "../ui/field.tsx";
import { Loaded, Notice } from "../ui/notice.tsx";

const TITLE = "Update for the client";

interface About {
  /** The record type of a matter, or of a client. */
  record: string;
  id: string;
}

/** Shows the update before it is copied, since proceedings are written for the firm and not for the client. */
export function ClientUpdateButton({ record, id, children = TITLE, ...button }: About & ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={MessageSquareShare} {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <UpdateDialog {...{ record, id }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** On a card: nothing until news of a hearing is confirmed. */
export function UpdatesAfter({ proposal }: { proposal: Proposal }): ReactNode {
  const subjects = newsIn(proposal);
  if (subjects.length === 0) return null;
  return (
    <div className="row client-updates">
      {subjects.map(({ label, ...about }) => (
        <ClientUpdateButton key={about.id} {...about}>
          <span>{subjects.length > 1 ? `Update: ${label}` : TITLE}</span>
        </ClientUpdateButton>
      ))}
    </div>
  );
}

function UpdateDialog({ onClose, ...params }: About & { onClose(): void }): ReactNode {
  const update = useEndpoint(getClientUpdate, { params });
  return (
    <Dialog title={TITLE} wide onClose={onClose}>
      <Loaded from={update}>{(draft) => <Draft {...draft} />}</Loaded>
    </Dialog>
  );
}

/** Not the text, which on a phone would call up the keyboard. */
const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Draft({ text, warnings }: ClientUpdate): ReactNode {
  const [edited, setEdited] = useState<string>();
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn">
          {warnings.map((warning) => (
            <div key={warning}>{warning}</div>
          ))}
        </Notice>
      )}
      {text && (
        <>
          <TextArea
            label="The update"
            hideLabel
            className="client-update"
            hint="Read it over, and change what you like. Atlas sends nothing, and keeps no change made here."
            rows={13}
            value={edited ?? text}
            onChange={({ target }) => setEdited(target.value)}
          />
          <div className="actions closing">
            <CopyButton ref={takeFocus} variant="primary" text={edited ?? text} />
          </div>
        </>
      )}
    </>
  );
}
