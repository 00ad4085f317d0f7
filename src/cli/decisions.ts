import { InvalidArgumentError } from "commander";
import type { Decision, Resemblance } from "../contracts/identity.ts";

/** Reads "TABLE:ID=ID", as `describeResemblances` writes it. */
function decisionIn(text: string, same: boolean): Decision {
  const [, table, id, like_id] = text.match(/^(\w+):(.+?)=(.+)$/s) ?? [];
  if (!table || !id || !like_id) throw new InvalidArgumentError("Write it as the question does: TABLE:ID=ID.");
  return { table, id, like_id, same };
}

export const decided =
  (same: boolean) =>
  (text: string, earlier: Decision[] = []): Decision[] => [...earlier, decisionIn(text, same)];

const MOST_SHOWN = 50;

const ADVICE = {
  import: "Say which with --same or --different and the line under it, here or after `atlas duplicate decide`.",
  list: "Say which with `atlas duplicate decide`, --same or --different, and the line under it.",
};

const forShell = (text: string): string => (/^[\w:=./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** One paragraph, or none. */
export function describeResemblances(resemblances: Resemblance[], where: keyof typeof ADVICE): string[] {
  if (resemblances.length === 0) return [];
  const shown = where === "list" ? resemblances : resemblances.slice(0, MOST_SHOWN);
  const lines = shown.flatMap(({ table, record, like, reason, guarded }) => [
    `  Is "${record.label}" the same as "${like.label}"? They have ${reason}.${guarded ? " Until you say, it has the same barriers." : ""}`,
    `    ${forShell(`${table}:${record.id}=${like.id}`)}`,
  ]);
  const more =
    resemblances.length > shown.length
      ? [`  … and ${resemblances.length - shown.length} more; --json lists them.`]
      : [];
  return [["These may be duplicates.", ...lines, ...more, ADVICE[where]].join("\n")];
}
