import { type KeyboardEvent, useState } from "react";
import type { Completion } from "../../contracts/dock.ts";
import { completeMessage } from "../../contracts/endpoints/dock.ts";
import { completes, phraseKey } from "../../language/phrases.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useHost } from "../host.ts";
import { suggestionsFor } from "../pages/suggestions.ts";
import { useSchema } from "../schema.ts";
import { useAfterPause } from "../use-after-pause.ts";

const MOST = 8;

export const keyOf = ({ note, label }: Completion): string => `${note} ${label}`;

export interface Completing {
  completions: Completion[];
  /** The one that the arrow keys have reached. Until then, Enter sends what was typed. */
  active?: Completion;
  /** Whether the key was for the list. */
  takesKey(event: KeyboardEvent): boolean;
}

/** How `typed` may go on. It is empty when nothing is being typed. */
export function useCompletions(
  typed: string,
  onPick: (completion: Completion) => void,
  onClose: () => void,
): Completing {
  const { me, page } = useHost();
  const suggested = suggestionsFor(useSchema(), page, me.permissions);
  const text = useAfterPause(typed);
  const isTyping = phraseKey(typed).length > 1;
  const { data, isPlaceholderData } = useEndpoint(
    completeMessage,
    { body: { text } },
    { enabled: isTyping && text === typed, keepPrevious: true },
  );
  const [reached, setReached] = useState<{ typed: string; key: string }>();

  // The last reply stays while the next is on its way, as far as it still fits, so that the list does not flicker.
  const isFresh = text === typed && !isPlaceholderData;
  const found = (data?.completions ?? []).filter(({ start, label }) => isFresh || completes(label, typed.slice(start)));
  const suggestions = suggested
    .filter((one) => completes(one, typed) && !found.some(({ text }) => phraseKey(text) === phraseKey(one)))
    .map((one): Completion => ({ kind: "question", start: 0, text: one, label: one, note: "Suggestion" }));
  const all = isTyping ? [...found, ...suggestions] : [];
  const completions = [...new Map(all.map((one) => [keyOf(one), one])).values()].slice(0, MOST);
  const active = completions.find((one) => reached?.typed === typed && reached.key === keyOf(one));

  function takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (completions.length === 0 || shiftKey) return false;
    if (key === "ArrowDown" || key === "ArrowUp") {
      const place = active ? completions.indexOf(active) : undefined;
      const next = key === "ArrowDown" ? (place ?? -1) + 1 : (place ?? 0) - 1;
      const one = completions.at(next % completions.length);
      setReached(one && { typed, key: keyOf(one) });
    } else if (key === "Escape") onClose();
    else if (active && (key === "Enter" || key === "Tab")) onPick(active);
    else return false;
    return true;
  }
  return { completions, active, takesKey };
}
