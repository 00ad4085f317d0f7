import { ThumbsDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_COMMENT_LENGTH, markTurn, unmarkTurn } from "../../contracts/endpoints/audit.ts";
import { useAction } from "../api/hooks.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Failure } from "../ui/notice.tsx";

/** A thumbs-down, which counts at once, and then room to say why. */
export function AnswerFeedback({ turnId, onMarked }: { turnId: string; onMarked?(): void }): ReactNode {
  const [state, setState] = useState<"unmarked" | "marked" | "explained">("unmarked");
  const [comment, setComment] = useState("");
  const mark = useAction(markTurn, { changes: false });
  const unmark = useAction(unmarkTurn, { changes: false });
  const params = { id: turnId };
  const toggle = (): void =>
    state === "unmarked"
      ? mark.mutate(
          { params, body: {} },
          {
            onSuccess() {
              setState("marked");
              onMarked?.();
            },
          },
        )
      : unmark.mutate({ params }, { onSuccess: () => setState("unmarked") });

  return (
    <>
      <IconButton
        small
        className="thumb"
        icon={ThumbsDown}
        label="Wrong or unhelpful"
        aria-pressed={state !== "unmarked"}
        onClick={toggle}
      />
      <span className="muted feedback-status" role="status">
        {state === "unmarked" ? "" : "Marked for whoever runs Atlas here."}
      </span>
      {state === "marked" && (
        <form
          className="feedback"
          onSubmit={(event) => {
            event.preventDefault();
            mark.mutate({ params, body: { comment } }, { onSuccess: () => setState("explained") });
          }}
        >
          <Field
            label="What did you expect?"
            hideLabel
            autoFocus
            placeholder="What did you expect? (optional)"
            maxLength={MAX_COMMENT_LENGTH}
            value={comment}
            onChange={({ target }) => setComment(target.value)}
          />
          <Button type="submit" busy={mark.isPending}>
            Add
          </Button>
        </form>
      )}
      <Failure error={mark.error ?? unmark.error} />
    </>
  );
}
