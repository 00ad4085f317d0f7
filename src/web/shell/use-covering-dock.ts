import { useRef } from "react";
import { useLocation, useNavigate } from "react-router";

export interface CoveringDock {
  isOpen: boolean;
  setOpen(open: boolean): void;
  /** Closes it, onto another page. */
  leaveFor(path: string): void;
}

/** A Dock that covers the page is a step in the browser's history, so that Back closes it. */
export function useCoveringDock(): CoveringDock {
  const location = useLocation();
  const goTo = useNavigate();
  const { pathname, search, hash, state } = location;
  const isOpen = state?.isDockOpen === true;
  // History moves a moment later, and a second tap in that moment would go back a second step.
  const left = useRef<typeof location>(undefined);

  function setOpen(open: boolean): void {
    if (open === isOpen || left.current === location) return;
    left.current = location;
    if (open) void goTo({ pathname, search, hash }, { state: { isDockOpen: true }, preventScrollReset: true });
    else void goTo(-1);
  }
  const leaveFor = (path: string): void =>
    path === pathname + search ? setOpen(false) : void goTo(path, { replace: true });
  return { isOpen, setOpen, leaveFor };
}
