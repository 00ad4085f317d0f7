import { AtlasError } from "../contracts/errors.ts";
import { type Brain, Turn } from "../contracts/turn.ts";
import type { BrainLog } from "./model/model.ts";

export const TURN_PATH = "/v1/brain/turns";
/** Sent by a server in private mode, so that a brain that is not in it refuses, and nothing leaks by oversight. */
export const PRIVATE_HEADER = "atlas-private";

/** Time for the brain to give its own, better account of a model that hangs. */
const GRACE_MS = 5000;

const CAUSES: Record<number, string> = {
  400: "the brain does not accept this server's context: run the same version of both",
  401: "the brain has a different ATLAS_BRAIN_SECRET",
  409: "ATLAS_PRIVATE is set here but not for the brain",
};

interface RemoteOptions {
  url: string;
  secret: string;
  seconds: number;
  isPrivate?: boolean;
  log?: BrainLog;
}

/** A brain in another process. The broker trusts it no more than any other. */
export function remoteBrain({ url, secret, seconds, isPrivate, log }: RemoteOptions): Brain {
  function unavailable(cause: string, status?: number): AtlasError {
    log?.warn({ cause, status }, "the brain did not answer");
    return new AtlasError("unavailable", "Atlas cannot reach its brain just now. Please try again.");
  }

  return async (context, caller) => {
    const deadline = AbortSignal.timeout(Math.max(0, Math.round(seconds * 1000 - (context.spent_ms ?? 0))) + GRACE_MS);
    const failed = (): never => {
      caller?.throwIfAborted();
      throw unavailable(deadline.aborted ? `no reply within ${seconds} s` : "no usable reply from ATLAS_BRAIN_URL");
    };
    const response = await fetch(url.replace(/\/$/, "") + TURN_PATH, {
      method: "POST",
      headers: {
        authorization: `Bearer ${secret}`,
        "content-type": "application/json",
        ...(isPrivate && { [PRIVATE_HEADER]: "1" }),
      },
      body: JSON.stringify(context),
      redirect: "error",
      signal: caller ? AbortSignal.any([caller, deadline]) : deadline,
    }).catch(failed);
    if (!response.ok) {
      await response.body?.cancel();
      throw unavailable(CAUSES[response.status] ?? "the brain failed", response.status);
    }
    return Turn.safeParse(await response.json().catch(failed)).data ?? failed();
  };
}
