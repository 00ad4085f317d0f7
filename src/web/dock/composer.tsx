import { ArrowUp, Square } from "lucide-react";
import { type FormEvent, type KeyboardEvent, type ReactNode, type Ref, useId, useState } from "react";
import { matchRoute } from "../../answers/catalog/route.ts";
import { formatCount } from "../../answers/format.ts";
import type { Completion } from "../../contracts/dock.ts";
import { MAX_MESSAGE_LENGTH } from "../../contracts/limits.ts";
import { useHost } from "../host.ts";
import { useRoutes } from "../schema.ts";
import { IconButton } from "../ui/button.tsx";
import { CompletionList } from "./completion-list.tsx";
import { useCompletions } from "./use-completions.ts";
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

  // Completions come only while someone is typing at the end of the box.
  const [isTyping, setTyping] = useState(false);
  const listId = useId();
  const { completions, active, takesKey } = useCompletions(isTyping && excess <= 0 ? draft : "", pick, () =>
    setTyping(false),
  );

  function pick({ kind, start, text }: Completion): void {
    setDraft(draft.slice(0, start) + text + (kind === "question" ? "" : " "));
    setTyping(false);
  }

  function submit(event: FormEvent | KeyboardEvent): void {
    event.preventDefault();
    setTyping(false);
    if (maySend) send({ shown: message, request: { message } });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (takesKey(event)) {
      event.preventDefault();
      // Escape closes the list, and not the Dock with it.
      event.stopPropagation();
      return;
    }
    if (event.key === "Enter" && !event.shiftKey) submit(event);
    if (event.key === "ArrowUp" && !draft) setDraft(turns.at(-1)?.message ?? "");
  }

  const where = route?.entity_type ? `On this ${route.entity_type}'s page` : route && `On ${route.title}`;
  return (
    <form className="composer" onSubmit={submit}>
      <CompletionList id={listId} completions={completions} active={active} onPick={pick} />
      <textarea
        ref={ref}
        aria-label="Your question"
        placeholder="Ask about the firm's records"
        rows={1}
        enterKeyHint="send"
        value={draft}
        aria-autocomplete="list"
        aria-controls={completions.length > 0 ? listId : undefined}
        aria-activedescendant={active && `${listId}-${completions.indexOf(active)}`}
        onChange={({ target }) => {
          setDraft(target.value);
          setTyping(target.selectionEnd === target.value.length);
        }}
        onBlur={() => setTyping(false)}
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
