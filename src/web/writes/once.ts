import { type KeyboardEvent, type MouseEvent, useRef } from "react";

/** What the first click brought up, such as Confirm or Undo, may now lie under the second. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button, a")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The Enter that saved a form may still be down when the focus reaches Confirm. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Runs one thing at a time. State would not do, for a second click can come before it is drawn. */
export function useOneAtATime(): (work: () => Promise<unknown>) => void {
  const isBusy = useRef(false);
  const release = (): void => {
    isBusy.current = false;
  };
  return (work) => {
    if (isBusy.current) return;
    isBusy.current = true;
    work().then(release, release);
  };
}
