import { AtlasError, ERROR_STATUS, type ErrorBody } from "../contracts/errors.ts";
import { printable } from "../contracts/printable.ts";
import type { Log } from "../log.ts";
import { withRaceExplained } from "../store/races.ts";
import { isReadOnlyRefusal, readOnly } from "../store/read-only.ts";

/** What the caller is told. A fault is logged, and its message stays here. */
export function describeFailure(thrown: unknown, log: Log): ErrorBody {
  const error = isReadOnlyRefusal(thrown) ? readOnly() : withRaceExplained(thrown);
  if (error instanceof AtlasError) {
    const { code, message, details, cause } = error;
    if (cause) log.warn({ err: cause }, code);
    return { error: { code, message: printable(message), details } };
  }
  const reference = crypto.randomUUID();
  log.error({ err: error, reference }, "fault");
  const message = `Something went wrong in Atlas. Its log has more, under ${reference}.`;
  return { error: { code: "internal", message } };
}

export function failureResponse(error: unknown, log: Log): Response {
  const body = describeFailure(error, log);
  const { code, details } = body.error;
  const response = Response.json(body, { status: ERROR_STATUS[code] });
  if (code === "unauthenticated") response.headers.set("www-authenticate", "Bearer");
  if (code === "rate_limited" || code === "unavailable") {
    const { retry_after_seconds = 1 } = (details ?? {}) as { retry_after_seconds?: number };
    response.headers.set("retry-after", String(retry_after_seconds));
  }
  return response;
}
