import { AtlasError } from "../contracts/errors.ts";

/** The same words for a record that was removed and one that was hidden. */
export const overtaken = (cause?: unknown): AtlasError =>
  Object.assign(
    new AtlasError("conflict", "A record that this rests on was changed at the same moment, so nothing was saved."),
    { cause },
  );

const FOREIGN_KEY_VIOLATION = "23503";
const POLICY_CHECK = "ExecWithCheckOptions";

/** Writes check first. So one that a key or a policy still stops has lost a race with a removal or a new barrier. */
export function withRaceExplained(error: unknown): unknown {
  const { code, routine } = (error ?? {}) as { code?: unknown; routine?: unknown };
  return code === FOREIGN_KEY_VIOLATION || routine === POLICY_CHECK ? overtaken(error) : error;
}
