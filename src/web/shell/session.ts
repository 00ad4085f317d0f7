import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { CSRF_HEADER, getMe, getSignInOptions, type Me } from "../../contracts/endpoints/auth.ts";
import type { Output } from "../../library/caller.ts";
import { type Api, createApi, isUnauthenticated } from "../api/client.ts";
import { createCache } from "../api/hooks.ts";

const ME = ["me"];

/** Holds who is signed in. Records are cached elsewhere, for each user apart. */
export const sessionCache = createCache();
// No provider mounts it, and without this it would not notice that the user has come back to the tab.
sessionCache.mount();

export const api: Api = createApi({
  origin: "",
  credentials: () => ({ [CSRF_HEADER]: sessionCache.getQueryData<Me | null>(ME)?.csrf_token ?? "" }),
  onUnauthenticated: () => sessionCache.setQueryData(ME, null),
});

/** Null when nobody is signed in. */
export const whoIsSignedIn = {
  queryKey: ME,
  staleTime: 0,
  queryFn: (): Promise<Me | null> =>
    api.call(getMe).catch((error) => (isUnauthenticated(error) ? null : Promise.reject(error))),
};

export const useSignInOptions = (): UseQueryResult<Output<typeof getSignInOptions>> =>
  useQuery({ queryKey: ["options"], queryFn: () => api.call(getSignInOptions) }, sessionCache);

/** After signing in or out, a page load leaves nothing of the last user in memory, and no link in the history. */
export function startAfresh(elsewhere?: "/" | "/sign-in"): void {
  if (elsewhere) location.replace(elsewhere);
  else location.reload();
}
