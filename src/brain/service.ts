import { createHash, timingSafeEqual } from "node:crypto";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Context } from "../contracts/context.ts";
import { AtlasError, ERROR_STATUS, type ErrorBody, parseOrReject } from "../contracts/errors.ts";
import type { Brain } from "../contracts/turn.ts";
import type { BrainLog } from "./model/model.ts";
import { PRIVATE_HEADER, TURN_PATH } from "./remote.ts";

const MOST_BYTES = 16 * 1024 * 1024;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

interface ServiceOptions {
  secret: string;
  isPrivate?: boolean;
  log?: BrainLog;
}

/** A brain over HTTP: a context in, a turn out. */
export function brainService(brain: Brain, { secret, isPrivate, log }: ServiceOptions): Hono {
  const app = new Hono();
  app.get("/healthz", (c) => c.json({ ok: true }));
  app.post(
    TURN_PATH,
    ({ req }, next) => {
      if (!timingSafeEqual(digest(req.header("authorization") ?? ""), digest(`Bearer ${secret}`)))
        throw new AtlasError("unauthenticated", "Send ATLAS_BRAIN_SECRET as a bearer token.");
      if (req.header(PRIVATE_HEADER) && !isPrivate)
        throw new AtlasError("conflict", "This brain is not in private mode.");
      return next();
    },
    bodyLimit({
      maxSize: MOST_BYTES,
      onError: () => Promise.reject(new AtlasError("too_large", "The context is too large.")),
    }),
    async (c) => {
      const body = await c.req.json().catch(() => Promise.reject(new AtlasError("invalid", "The body is not JSON.")));
      return c.json(await brain(parseOrReject(Context, body), c.req.raw.signal));
    },
  );
  app.notFound(() => {
    throw new AtlasError("not_found", `The brain answers only POST ${TURN_PATH}.`);
  });
  app.onError((error, c) => {
    const isKnown = error instanceof AtlasError;
    if (!isKnown && !c.req.raw.signal.aborted) log?.warn({ err: error }, "the brain failed");
    const { code, message } = isKnown ? error : new AtlasError("internal", "The brain failed.");
    return c.json({ error: { code, message } } satisfies ErrorBody, ERROR_STATUS[code]);
  });
  return app;
}
