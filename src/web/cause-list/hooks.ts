import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { z } from "zod";
import type { Holiday } from "../../contracts/court.ts";
import { listHolidays } from "../../contracts/endpoints/court.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import type { Day } from "../../language/calendar.ts";
import { IN_COURT } from "../../practice/digests/tools/diary.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useHost, useMe } from "../host.ts";
import { readCauseList } from "./query.ts";

export function useCauseList(filters: Filter[]): UseQueryResult<Read> {
  const { api } = useHost();
  return useQuery({ queryKey: ["cause-list", filters], queryFn: ({ signal }) => readCauseList(api, filters, signal) });
}

export const useHolidays = (): Holiday[] => useEndpoint(listHolidays).data?.holidays ?? [];

/** One parameter of the address. Setting it leaves the others, and the page stays where it is scrolled to. */
export function useParam(name: string): [string | null, (value?: string) => void] {
  const [search, setSearch] = useSearchParams();
  function set(value?: string): void {
    const others = [...search].filter(([key]) => key !== name);
    setSearch(value ? [...others, [name, value]] : others, { preventScrollReset: true });
  }
  return [search.get(name), set];
}

/** The day in the address, if it holds one. */
export function useDay(): [Day | undefined, (day?: Day) => void] {
  const [given, set] = useParam("date");
  return [z.iso.date().safeParse(given).data, set];
}

/** The user's id, or nobody's for the whole firm. Those who go to court start with their own, and the office with all. */
export function useWhose(): [string | undefined, (isMine: boolean) => void] {
  const { user } = useMe();
  const [given, set] = useParam("whose");
  const isMine = given ? given === "mine" : IN_COURT.some((role) => role === user.role);
  return [isMine ? user.id : undefined, (mine) => set(mine ? "mine" : "all")];
}
