import { Send, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sendQuestion, withdrawQuestion } from "../../contracts/endpoints/teaching.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { useAction } from "../api/hooks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/notice.tsx";

const NOTES = {
  unsent: "",
  asking:
    "Your firm's admins will read the words of this question, with your name. They read no other message of yours.",
  sent: "Sent. An admin can teach Atlas what it means.",
};

const isDealtWith = (error: Error): boolean => error instanceof AtlasError && error.code === "not_found";

/** A question's words may be private, so the asker is told who will read them before they go. */
export function SendToAdmins({ turnId }: { turnId: string }): ReactNode {
  const [state, setState] = useState<keyof typeof NOTES>("unsent");
  const send = useAction(sendQuestion);
  const withdraw = useAction(withdrawQuestion);
  const params = { id: turnId };
  const isSent = state === "sent";

  function toggle(): void {
    if (isSent)
      withdraw.mutate({ params }, { onSettled: (_, error) => (!error || isDealtWith(error)) && setState("unsent") });
    else setState(state === "asking" ? "unsent" : "asking");
  }

  return (
    <>
      <Button
        variant="quiet"
        small
        icon={isSent ? Undo2 : Send}
        aria-expanded={isSent ? undefined : state === "asking"}
        onClick={toggle}
      >
        {isSent ? "Take it back" : "Send to the admins"}
      </Button>
      {state !== "unsent" && (
        <div className="send-to-admins">
          <p className="muted" role="status">
            {NOTES[state]}
          </p>
          {!isSent && (
            <div>
              <Button
                small
                variant="primary"
                busy={send.isPending}
                onClick={() => send.mutate({ params }, { onSuccess: () => setState("sent") })}
              >
                Send it
              </Button>
              <Button small onClick={toggle}>
                Keep it private
              </Button>
            </div>
          )}
          <Failure error={isSent ? withdraw.error : send.error} />
        </div>
      )}
    </>
  );
}
