import type { QueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { AtlasError } from "../contracts/errors.ts";
import { useHost } from "./host.ts";

const EVERY_MS = 30_000;

/** Asks again who the user is while the tab is in view, and at once when the server refuses what the page offered. */
export function usePresentRole(cache: QueryClient): void {
  const { refreshMe } = useHost();
  const refresh = useEffectEvent(() => void refreshMe());
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), EVERY_MS);
    function onEvent({ action }: { type: string; action?: { type: string; error?: unknown } }): void {
      if (action?.type === "error" && action.error instanceof AtlasError && action.error.code === "forbidden")
        refresh();
    }
    const stops = [cache.getQueryCache().subscribe(onEvent), cache.getMutationCache().subscribe(onEvent)];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }, [cache]);
}
