import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { Endpoint } from "../../contracts/endpoint.ts";
import type { Input } from "../../library/caller.ts";
import { api, sessionCache, startAfresh } from "../shell/session.ts";

/** Calls an endpoint that starts a session, and then goes on to `next`, which is the page on screen, or home. */
export const useEntry = <Of extends Endpoint>(
  endpoint: Of,
  next?: string,
): UseMutationResult<unknown, Error, Input<Of>> =>
  useMutation(
    {
      mutationFn: (input: Input<Of>) => api.call(endpoint, input),
      onSuccess: () => startAfresh(next ? undefined : "/"),
    },
    sessionCache,
  );
