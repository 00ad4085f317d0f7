import { type DestinationStream, type Logger, pino } from "pino";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** A fault's message may quote a record or a question, so only its kind and its place are logged. */
function withoutText(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, constraint } = error as { code?: unknown; constraint?: unknown };
  const frames = error.stack?.split(error.message || "\0").at(-1) ?? "";
  return { type: error.name, code, constraint, stack: frames.match(/(?<=^ {4}at ).*/gm) };
}

/** JSON lines on stderr. Log ids, counts and times: never a message, a record or a token. */
export function createLog(level: Settings["ATLAS_LOG_LEVEL"], destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: withoutText },
    },
    destination,
  );
}
