import {
  QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { Endpoint } from "../../contracts/endpoint.ts";
import { Read } from "../../contracts/read.ts";
import { type Input, type Output, pathTo } from "../../library/caller.ts";
import { useHost } from "../host.ts";

/** Coming back to the tab after this long reads the page again. Leaving a page forgets it. */
const FRESH_FOR_MS = 30_000;

/** A failure is shown at once, with a button to try again, and the browser's guess that it is offline is ignored. */
export const createCache = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: "always", gcTime: 0, staleTime: FRESH_FOR_MS },
      mutations: { networkMode: "always" },
    },
  });

/** Reads an endpoint. With `keepPrevious`, the last reply stays on screen while the next is on its way. */
export function useEndpoint<Of extends Endpoint>(
  endpoint: Of,
  input: Input<Of> = {},
  { enabled = true, keepPrevious = false } = {},
): UseQueryResult<Output<Of>> {
  const { api, me } = useHost();
  // Records that were read under other declarations cannot be shown under these.
  const declared = endpoint.response === Read ? me.own : undefined;
  return useQuery({
    queryKey: [declared, pathTo(endpoint, input.params, input.query), input.body],
    queryFn: ({ signal }) => api.call(endpoint, { ...input, signal }),
    placeholderData: (last, query) => (keepPrevious && query?.queryKey[0] === declared ? last : undefined),
    enabled,
  });
}

/** Calls an endpoint on demand. Unless it `changes` nothing, all that is on screen is then read again. */
export function useAction<Of extends Endpoint>(
  endpoint: Of,
  { changes = true } = {},
): UseMutationResult<Output<Of>, Error, Input<Of>> {
  const { api, refreshMe } = useHost();
  const cache = useQueryClient();
  return useMutation({
    mutationFn: (input: Input<Of>) => api.call(endpoint, input),
    onSuccess: () => void (changes && refreshMe().then(() => cache.invalidateQueries())),
  });
}
