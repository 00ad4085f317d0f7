import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Conversation, TurnRequest } from "../../contracts/dock.ts";
import { reopenConversation } from "../../contracts/endpoints/dock.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { identityOf, useHost } from "../host.ts";
import { useStored } from "../use-stored.ts";
import { ask } from "./ask.ts";

/** What the user did, and how it reads in the transcript. */
export interface Move {
  shown: string;
  request: Pick<TurnRequest, "message" | "choice_id" | "query">;
}

export interface Talk {
  id: string;
  turns: Conversation["turns"];
  /** Those of a reopened conversation that are not on screen yet. */
  earlier: { count: number; isLoading?: boolean; error?: Error };
  showEarlier(): void;
  /** What is under way. It has no `shown` while a conversation is being reopened. */
  pending?: { shown?: string; progress: string };
  failed?: { error: Error; retry(): void };
  draft: string;
  setDraft(text: string): void;
  send(move: Move): void;
  stop(): void;
  reopen(id: string): void;
  startOver(): void;
}

const isGone = (error: unknown): boolean => error instanceof AtlasError && error.code === "not_found";

/** The browser keeps the conversation's id and the unsent text across a reload. It keeps no answer. */
export function useConversation(): Talk {
  const host = useHost();
  const [id, setId] = useStored("sessionStorage", `conversation.${identityOf(host.me)}`);
  const [draft, setDraft] = useStored("sessionStorage", `draft.${identityOf(host.me)}`);
  const [turns, setTurns] = useState<Talk["turns"]>([]);
  const [earlier, setEarlier] = useState<Talk["earlier"]>({ count: 0 });
  const [pending, setPending] = useState<Talk["pending"]>();
  const [failed, setFailed] = useState<Talk["failed"]>();
  const running = useRef<AbortController>(undefined);
  const paging = useRef<AbortController>(undefined);
  // A reply or a retry comes later, when the page and the draft may have changed.
  const now = useRef({ host, id, draft, turns });
  now.current = { host, id, draft, turns };

  function begin(next?: Talk["pending"]): AbortSignal {
    running.current?.abort();
    running.current = new AbortController();
    setPending(next);
    setFailed(undefined);
    return running.current.signal;
  }

  function clearFor(next: string): void {
    paging.current?.abort();
    setId(next);
    setTurns([]);
    setEarlier({ count: 0 });
  }

  async function send(move: Move): Promise<void> {
    const { shown, request } = move;
    const signal = begin({ shown, progress: "Reading your question…" });
    const { api, page } = now.current.host;
    if (now.current.draft.trim() === request.message) setDraft("");
    try {
      // A question never follows up on turns that are not on screen.
      const conversation_id = (now.current.turns.length > 0 && now.current.id) || undefined;
      const body = { ...request, page, conversation_id };
      const reply = await ask(api, body, signal, (progress) => signal.aborted || setPending({ shown, progress }));
      signal.throwIfAborted();
      setId(reply.conversation_id);
      setTurns((shownSoFar) => [...shownSoFar, { message: shown, reply }]);
      setPending(undefined);
      if (reply.navigation) now.current.host.navigate(reply.navigation.path);
    } catch (error) {
      if (request.message && !now.current.draft) setDraft(request.message);
      if (signal.aborted) return;
      if (isGone(error)) setId("");
      setPending(undefined);
      setFailed({ error: error as Error, retry: () => send(move) });
    }
  }

  async function reopen(wanted: string): Promise<void> {
    const signal = begin({ progress: "Reading the records again…" });
    clearFor(wanted);
    try {
      const conversation = await now.current.host.api.call(reopenConversation, { params: { id: wanted }, signal });
      setTurns(conversation.turns);
      setEarlier({ count: conversation.earlier });
    } catch (error) {
      if (signal.aborted) return;
      if (isGone(error)) setId("");
      else setFailed({ error: error as Error, retry: () => reopen(wanted) });
    }
    setPending(undefined);
  }

  /** Beside whatever else is under way, so that a question may be asked meanwhile. */
  async function showEarlier(): Promise<void> {
    paging.current = new AbortController();
    const { signal } = paging.current;
    const query = { before: turns[0]?.reply.turn_id };
    setEarlier({ count: earlier.count, isLoading: true });
    try {
      const page = await host.api.call(reopenConversation, { params: { id }, query, signal });
      signal.throwIfAborted();
      setTurns((later) => [...page.turns, ...later]);
      setEarlier({ count: page.earlier });
    } catch (error) {
      if (!signal.aborted) setEarlier({ count: earlier.count, error: error as Error });
    }
  }

  const resume = useEffectEvent(() => void (id && reopen(id)));
  useEffect(() => {
    resume();
    return () => running.current?.abort();
  }, []);

  function startOver(): void {
    begin();
    clearFor("");
  }

  return {
    id,
    turns,
    earlier,
    showEarlier,
    pending,
    failed,
    draft,
    setDraft,
    send,
    stop: () => void begin(),
    reopen,
    startOver,
  };
}
