import type { QueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef } from "react";
import { todayIn } from "../language/calendar.ts";
import { useHost } from "./host.ts";

const EVERY_MS = 60_000;

/** Moves a tab that was left open to the new day. The device's clock only prompts the question: the server answers it. */
export function useNewDay(cache: QueryClient): void {
  const { me, refreshMe } = useHost();
  const check = useEffectEvent(() => {
    if (todayIn(me.firm.time_zone, new Date()) !== me.today) void refreshMe();
  });
  useEffect(() => {
    const timer = setInterval(() => check(), EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  // What is overdue or next depends on the day, even where the query does not name it.
  const shown = useRef(me.today);
  useEffect(() => {
    if (shown.current !== me.today) void cache.invalidateQueries();
    shown.current = me.today;
  }, [me.today, cache]);
}
