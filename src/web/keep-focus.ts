import { useEffect } from "react";

const isUsable = (element: Element): boolean => element.getClientRects().length > 0 && !element.matches(":disabled");

/**
 * When what has the focus is removed, hidden or disabled, a browser sends the keyboard back to the top of the document.
 * This gives the focus to the nearest thing that surrounded it, so that Tab goes on from there. It waits a moment, and
 * so yields to any component that knows a better place.
 */
export function useKeptFocus(root: Document | ShadowRoot): void {
  useEffect(() => {
    /** What last had the focus, and then all that surrounded it. */
    let trail: HTMLElement[] = [];
    let timer: number | undefined;

    function check(): void {
      const [last, ...around] = trail;
      const active = root.activeElement ?? document.activeElement;
      if (!last || (active !== document.body && active !== last)) return;
      // Someone who clicks on nothing has let go of it themselves.
      if (isUsable(last)) trail = active === last ? trail : [];
      else [...around, ...root.querySelectorAll<HTMLElement>("dialog[open], main, .dock")].some(takesFocus);
    }
    function checkSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(check);
    }
    function remember(event: Event): void {
      const path = event.composedPath().filter((one) => one instanceof HTMLElement);
      trail = path.filter((one) => root.contains(one) && !one.matches("html, body"));
    }

    const listening = new AbortController();
    root.addEventListener("focusin", remember, listening);
    root.addEventListener("focusout", checkSoon, listening);
    const changes = new MutationObserver(checkSoon);
    changes.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "open"] });
    return () => {
      listening.abort();
      changes.disconnect();
      clearTimeout(timer);
    };
  }, [root]);
}

function takesFocus(element: HTMLElement): boolean {
  if (!isUsable(element)) return false;
  const release = (): void => {
    element.removeAttribute("tabindex");
    element.removeAttribute("data-holds-focus");
  };
  const isLent = element.tabIndex < 0 && !element.hasAttribute("tabindex");
  if (isLent) {
    element.tabIndex = -1;
    element.toggleAttribute("data-holds-focus", true);
    element.addEventListener("blur", release, { once: true });
  }
  element.focus({ preventScroll: true });
  const hasTaken = (element.getRootNode() as Document | ShadowRoot).activeElement === element;
  if (isLent && !hasTaken) release();
  return hasTaken;
}
