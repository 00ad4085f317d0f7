import { CommanderError } from "commander";
import { AtlasError, type ErrorBody, type ErrorCode } from "../contracts/errors.ts";
import { withRaceExplained } from "../store/races.ts";
import { toJson, warn } from "./terminal.ts";

const EXIT_CODES: Record<ErrorCode, number> = {
  internal: 1,
  invalid: 2,
  too_large: 2,
  not_found: 3,
  expired: 3,
  unauthenticated: 4,
  forbidden: 4,
  conflict: 5,
  unavailable: 6,
  timed_out: 6,
  rate_limited: 6,
};

/** Says on stderr why a command failed, and gives its exit code. */
export function reportFailure(thrown: unknown, asJson: boolean): number {
  const error = withRaceExplained(thrown);
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  if (error instanceof CommanderError && error.code === "commander.help") return EXIT_CODES.invalid;
  const failure = error instanceof AtlasError ? error : asAtlasError(error);
  const { code, details, cause } = failure;
  // An operator is told what a caller over HTTP is not, such as the database's address.
  const message = cause instanceof Error ? `${failure.message} (${describeCause(cause)})` : failure.message;
  const body: ErrorBody = { error: { code, message, details } };
  warn(asJson ? toJson(body) : `atlas: ${message}`);
  return EXIT_CODES[code];
}

const describeCause = (cause: Error): string =>
  cause instanceof AggregateError ? cause.errors.map(describeCause).join("; ") : cause.message;

/** The system's own message names a full disk or a missing file well enough. Anything else is a bug, worth its stack. */
function asAtlasError(error: unknown): AtlasError {
  if (error instanceof CommanderError) {
    return new AtlasError("invalid", `${error.message.replace(/^error: /, "")}\nAdd --help for usage.`);
  }
  if (!(error instanceof Error)) return new AtlasError("internal", String(error));
  return new AtlasError("internal", "syscall" in error ? error.message : (error.stack ?? error.message));
}
