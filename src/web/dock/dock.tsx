import { History, MessageSquareText, SquarePen, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useHost } from "../host.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Composer } from "./composer.tsx";
import { EarlierConversations } from "./earlier.tsx";
import { Transcript } from "./transcript.tsx";
import { type Move, useConversation } from "./use-conversation.ts";

const SHORTCUT = /Mac|iP/.test(navigator.platform) ? "⌘K" : "Ctrl K";

export const Launcher = ({
  name = "Atlas",
  isOpen,
  onOpen,
}: {
  name?: string;
  isOpen: boolean;
  onOpen(): void;
}): ReactNode => (
  <Button
    variant="primary"
    className="launcher"
    icon={MessageSquareText}
    hidden={isOpen}
    aria-keyshortcuts="Control+K Meta+K"
    onClick={onOpen}
  >
    <span>Ask {name}</span> <kbd aria-hidden>{SHORTCUT}</kbd>
  </Button>
);

export function Dock({ isOpen, setOpen }: { isOpen: boolean; setOpen(open: boolean): void }): ReactNode {
  const { name = "Atlas" } = useHost();
  const talk = useConversation();
  const [showsEarlier, setShowsEarlier] = useState(false);
  const input = useRef<HTMLTextAreaElement>(null);
  useFocusWhileOpen(isOpen, input);

  const onShortcut = useEffectEvent((event: globalThis.KeyboardEvent) => {
    if (event.key?.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    setOpen(true);
    input.current?.focus();
  });
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);

  function closeOnEscape({ key, target, nativeEvent }: KeyboardEvent): void {
    const isInPopup = (target as Element).closest("dialog, [role=menu], [aria-expanded=true][aria-haspopup]");
    if (key === "Escape" && !isInPopup && !nativeEvent.isComposing) setOpen(false);
  }

  /** The button that was pressed is about to go, and on a phone the focus would call up the keyboard. */
  function returnToTalk(): void {
    setShowsEarlier(false);
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }
  const then =
    <Args extends unknown[]>(act: (...args: Args) => void) =>
    (...args: Args): void => {
      act(...args);
      returnToTalk();
    };
  const send = then((move: Move) => talk.pending || talk.send(move));

  return (
    <aside className="dock" aria-label={name} hidden={!isOpen} onKeyDown={closeOnEscape}>
      <header className="dock-header">
        <h2>Ask {name}</h2>
        <IconButton icon={SquarePen} label="New conversation" onClick={then(talk.startOver)} />
        <IconButton
          icon={History}
          label="Earlier conversations"
          aria-pressed={showsEarlier}
          onClick={() => setShowsEarlier(!showsEarlier)}
        />
        <IconButton icon={X} label="Close the Dock" onClick={() => setOpen(false)} />
      </header>
      {showsEarlier ? (
        <EarlierConversations onOpen={then(talk.reopen)} onDeleted={(id) => id === talk.id && talk.startOver()} />
      ) : (
        <Transcript talk={talk} isShown={isOpen} send={send} />
      )}
      <Composer ref={input} talk={talk} send={send} />
    </aside>
  );
}

/** Opening takes the focus, and closing gives it back. A Dock that is open from the start takes nothing. */
function useFocusWhileOpen(isOpen: boolean, input: { current: HTMLElement | null }): void {
  const wasOpen = useRef(isOpen);
  const outside = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const remember = (event: FocusEvent): void => {
      const [target] = event.composedPath();
      if (target instanceof HTMLElement && !target.closest(".dock, .floating")) outside.current = target;
    };
    addEventListener("focusin", remember);
    return () => removeEventListener("focusin", remember);
  }, []);
  useEffect(() => {
    if (isOpen !== wasOpen.current) (isOpen ? input : outside).current?.focus({ preventScroll: true });
    wasOpen.current = isOpen;
  }, [isOpen, input]);
}
