import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDay, quote } from "../../answers/format.ts";
import type { ConversationSummary } from "../../contracts/dock.ts";
import { deleteConversation, listConversations } from "../../contracts/endpoints/dock.ts";
import { CONVERSATIONS_A_PAGE } from "../../contracts/limits.ts";
import { todayIn } from "../../language/calendar.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, Failure, Loaded } from "../ui/notice.tsx";
import { Pager } from "../ui/pager.tsx";

export function EarlierConversations({
  onOpen,
  onDeleted,
}: Record<"onOpen" | "onDeleted", (id: string) => void>): ReactNode {
  const { firm } = useMe();
  const [page, setPage] = useState(1);
  const list = useEndpoint(listConversations, { query: { page } }, { keepPrevious: true });
  const removal = useAction(deleteConversation, { changes: false });
  const [doomed, setDoomed] = useState<ConversationSummary>();

  function dismiss(): void {
    setDoomed(undefined);
    removal.reset();
  }

  function remove(id: string): void {
    const onSuccess = (): void => {
      onDeleted(id);
      dismiss();
      list.refetch();
    };
    removal.mutate({ params: { id } }, { onSuccess });
  }

  return (
    <div className="dock-body earlier">
      <h3>Earlier conversations</h3>
      <Loaded from={list}>
        {({ conversations, count }) =>
          count === 0 ? (
            <Empty>None yet.</Empty>
          ) : (
            <ul>
              {conversations.map((one) => (
                <li key={one.id}>
                  <button type="button" className="earlier-title" onClick={() => onOpen(one.id)}>
                    <span>{one.title}</span>{" "}
                    <span className="muted">{formatDay(todayIn(firm.time_zone, new Date(one.updated_at)))}</span>
                  </button>
                  <IconButton icon={Trash2} label={`Delete ${quote(one.title)}`} onClick={() => setDoomed(one)} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {list.data && <Pager page={page} size={CONVERSATIONS_A_PAGE} count={list.data.count} onPage={setPage} />}
      {doomed && (
        <Dialog title="Delete this conversation?" onClose={dismiss}>
          <p>{quote(doomed.title)} will leave your history. The firm's audit log keeps what was asked.</p>
          <Failure error={removal.error} />
          <div className="actions">
            <Button onClick={dismiss}>Keep</Button>
            <Button variant="danger" busy={removal.isPending} onClick={() => remove(doomed.id)}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
