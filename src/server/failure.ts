import { AtlasError, ERROR_STATUS, type ErrorBody } from "../contracts/errors.ts";
import type { Log } from "../log.ts";

/** What the caller is told. A fault is logged, and its message stays here. */
export function describeFailure(error: unknown, log: Log): ErrorBody {
  if (error instanceof AtlasError)
    return { error: { code: error.code, message: error.message, details: error.details } };
  const reference = crypto.randomUUID();
  log.error({ err: error, reference }, "fault");
  return {
    error: { code: "internal", message: `Something went wrong in Atlas. Its log has more, under ${reference}.` },
  };
}

export function failureResponse(error: unknown, log: Log): Response {
  const body = describeFailure(error, log);
  const response = Response.json(body, { status: ERROR_STATUS[body.error.code] });
  if (body.error.code === "unauthenticated") response.headers.set("www-authenticate", "Bearer");
  return response;
}
