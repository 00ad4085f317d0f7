import type { Cue } from "../../../language/vocabulary/cues.ts";

// Words and cues that more than one pass listens for.

/** Hindi's "of": "Acme ke matters". */
export const HINDI_OF = ["ke", "ki", "ka"];
export const HAVING = ["with", "have", "has", "having"];
export const MONEY = ["money", "paisa", "paise"];
export const HE_OR_SHE = ["he", "she", "him", "his", "her"];

export const BY_DATE: Cue[] = ["next", "last", "first", "oldest", "latest"];
export const RANKS: Cue[] = [...BY_DATE, "largest", "smallest", "top", "most"];
