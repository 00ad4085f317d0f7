import { type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { formatCount } from "../../answers/format.ts";
import { READ_ONLY } from "../../contracts/permissions.ts";
import { FollowsSchema } from "../follows-schema.tsx";
import { useHost } from "../host.ts";
import { suggestionsFor } from "../pages/suggestions.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/notice.tsx";
import { Answer } from "./answer.tsx";
import { Prose } from "./prose.tsx";
import type { Move, Talk } from "./use-conversation.ts";

const OUTDATED = "The firm's fields have changed since this was answered. Ask it again.";

interface TranscriptProps {
  talk: Talk;
  /** While the Dock is closed, nothing in it has a place to scroll to. */
  isShown: boolean;
  send(move: Move): void;
}

export function Transcript({ talk, isShown, send }: TranscriptProps): ReactNode {
  const { turns, earlier, pending, failed } = talk;
  const scroller = useRef<HTMLDivElement>(null);
  const stage = `${turns.at(-1)?.reply.turn_id} ${Boolean(pending)} ${Boolean(failed)}`;
  // To the top of the latest turn, since a long answer begins with its point.
  useLayoutEffect(() => {
    const latest = [...(scroller.current?.querySelectorAll<HTMLElement>(".turn") ?? [])].at(-1);
    if (isShown && stage) scroller.current?.scrollTo({ top: latest?.offsetTop ?? 0 });
  }, [isShown, stage]);
  useKeptPlace(scroller, turns[0]?.reply.turn_id);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={scroller} className="dock-body" role="log" aria-label="Conversation" tabIndex={0}>
      {turns.length === 0 && !pending && <Welcome send={send} />}
      {earlier.count > 0 && (
        <div className="earlier-turns">
          <span className="muted">{`${formatCount(earlier.count)} earlier ${earlier.count === 1 ? "question" : "questions"}`}</span>
          <Button small busy={earlier.isLoading} onClick={talk.showEarlier}>
            Show earlier
          </Button>
          <Failure error={earlier.error} />
        </div>
      )}
      {turns.map(({ message, reply }, index) => (
        <article key={reply.turn_id} className="turn" data-turn={reply.turn_id}>
          <p className="said">{message}</p>
          <FollowsSchema fallback={<p className="muted">{OUTDATED}</p>}>
            <Answer reply={reply} isLatest={index === turns.length - 1} send={send} />
          </FollowsSchema>
        </article>
      ))}
      {pending && (
        <div className="turn">
          {pending.shown && <p className="said">{pending.shown}</p>}
          <div className="progress">
            <Prose markdown={pending.progress} />
          </div>
        </div>
      )}
      {failed && (
        <div className="turn">
          <Failure error={failed.error} onRetry={failed.retry} />
        </div>
      )}
    </div>
  );
}

/** When earlier turns come in above, the reader goes on from the last of them. */
function useKeptPlace(scroller: RefObject<HTMLElement | null>, firstId?: string): void {
  const wasFirst = useRef(firstId);
  useLayoutEffect(() => {
    const arrived = scroller.current?.querySelector(`[data-turn="${wasFirst.current}"]`)?.previousElementSibling;
    wasFirst.current = firstId;
    if (!(arrived instanceof HTMLElement) || !arrived.dataset.turn) return;
    scroller.current?.scrollTo({ top: arrived.offsetTop });
    // The button has gone, or is out of sight.
    if (!scroller.current?.parentElement?.querySelector("textarea:focus")) scroller.current?.focus();
  }, [scroller, firstId]);
}

function Welcome({ send }: { send(move: Move): void }): ReactNode {
  const { me, page } = useHost();
  const schema = useSchema();
  return (
    <div className="welcome">
      <h3>What do you need to know?</h3>
      <p className="muted">I answer from the records you may see, and show how I read your question.</p>
      {me.firm.read_only && <p className="muted">{READ_ONLY}</p>}
      <div className="choices">
        {suggestionsFor(schema, page, me.permissions).map((message) => (
          <button key={message} type="button" onClick={() => send({ shown: message, request: { message } })}>
            {message}
          </button>
        ))}
      </div>
    </div>
  );
}
