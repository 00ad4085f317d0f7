import { AtlasError } from "../contracts/errors.ts";

const conflict = (reason: string, cause?: unknown): AtlasError =>
  Object.assign(new AtlasError("conflict", `${reason}, so nothing was saved.`), { cause });

/** The same words for a record that was removed and one that was hidden. */
export const overtaken = (cause?: unknown): AtlasError =>
  conflict("A record that this rests on is no longer there", cause);

const FOREIGN_KEY_VIOLATION = "23503";
const POLICY_CHECK = "ExecWithCheckOptions";
/** Only its wording says which end of a key failed. The second is that of the migrations' own triggers. */
const OF_A_REMOVAL = /^update or delete on|is not removed$/;

/**
 * Writes check first. So one that the database still stops has lost a race, or met a table that Atlas does not know.
 * It cannot be told which, so only what is in the way is said.
 */
export function withRaceExplained(error: unknown): unknown {
  const { code, routine, constraint, message = "" } = (error ?? {}) as Partial<Record<string, string>>;
  if (constraint === "keep_an_admin") return conflict("This would leave the firm with no admin who can sign in", error);
  if (code === FOREIGN_KEY_VIOLATION && OF_A_REMOVAL.test(message))
    return conflict("Another record still refers to what this would remove", error);
  return code === FOREIGN_KEY_VIOLATION || routine === POLICY_CHECK ? overtaken(error) : error;
}
