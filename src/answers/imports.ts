import type { LastImport } from "../contracts/imports.ts";
import { capitalise, formatCount } from "./format.ts";

/** "Hearings: 3 added, 1 updated". */
export function describeMade(made: LastImport["changes"][number]): string {
  const counts = (["added", "updated", "removed"] as const).flatMap((action) =>
    made[action] ? `${formatCount(made[action])} ${action}` : [],
  );
  return `${capitalise(made.label)}: ${counts.join(", ")}`;
}
