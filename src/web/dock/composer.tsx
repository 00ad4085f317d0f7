import { ArrowUp, Square } from "lucide-react";
import type { FormEvent, KeyboardEvent, ReactNode, Ref } from "react";
import { matchRoute } from "../../answers/catalog/route.ts";
import { formatCount } from "../../answers/format.ts";
import { MAX_MESSAGE_LENGTH } from "../../contracts/limits.ts";
import { useHost } from "../host.ts";
import { useRoutes } from "../schema.ts";
import { IconButton } from "../ui/button.tsx";
import type { Move, Talk } from "./use-conversation.ts";

interface ComposerProps {
  ref: Ref<HTMLTextAreaElement>;
  talk: Talk;
  send(move: Move): void;
}

export function Composer({ ref, talk: { draft, setDraft, pending, stop, turns }, send }: ComposerProps): ReactNode {
  const route = matchRoute(useRoutes(), useHost().page)?.route;
  const message = draft.trim();
  // Not `maxLength`, which would cut the end off a pasted question without a word.
  const excess = message.length - MAX_MESSAGE_LENGTH;
  const maySend = message !== "" && excess <= 0;

  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    if (maySend) send({ shown: message, request: { message } });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) submit(event);
    if (event.key === "ArrowUp" && !draft) setDraft(turns.at(-1)?.message ?? "");
  }

  const where = route?.entity_type ? `On this ${route.entity_type}'s page` : route && `On ${route.title}`;
  return (
    <form className="composer" onSubmit={submit}>
      <textarea
        ref={ref}
        aria-label="Your question"
        placeholder="Ask about the firm's records"
        rows={1}
        enterKeyHint="send"
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={onKeyDown}
      />
      {excess > 0 ? (
        <span className="field-error" role="alert">
          Too long: the most is {formatCount(MAX_MESSAGE_LENGTH)} characters
        </span>
      ) : (
        <span className="field-hint">{where}</span>
      )}
      {pending ? (
        <IconButton key="stop" variant="plain" small icon={Square} label="Stop" onClick={stop} />
      ) : (
        <IconButton key="send" type="submit" variant="primary" small icon={ArrowUp} label="Send" busy={!maySend} />
      )}
    </form>
  );
}
