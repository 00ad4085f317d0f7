import { capitalise, formatCount, quote } from "../../answers/format.ts";
import type { ImportConflict, ImportReport, RecordChange } from "../../contracts/imports.ts";
import { printableLine } from "../../contracts/printable.ts";
import { describePlace } from "./findings.ts";

const PRINTED_OF_A_KIND = 20;
const ACTIONS: RecordChange["action"][] = ["added", "updated", "removed"];

const nameOf = ({ record, under }: RecordChange | ImportConflict): string => (under ? `${record} (${under})` : record);

function firstOf(title: string, lines: string[], count = lines.length): string[] {
  if (lines.length === 0) return [];
  const more = count - PRINTED_OF_A_KIND;
  return [
    `${title}:`,
    ...lines.slice(0, PRINTED_OF_A_KIND).map((line) => `  ${printableLine(line)}`),
    ...(more > 0 ? [`  … and ${formatCount(more)} more; --json lists more.`] : []),
  ];
}

export const describeTakenAsOne = ({ taken_as_one }: ImportReport): string[] =>
  firstOf(
    "Taken as one",
    taken_as_one.map(({ written, record, reason }) => `${quote(written)} is ${record.label}, by ${reason}`),
  );

function describeChange(change: RecordChange): string {
  const values = change.values.map(({ label, was, now }) => `${label} ${was ?? "(empty)"} → ${now ?? "(empty)"}`);
  return values.length ? `${nameOf(change)}: ${values.join("; ")}` : nameOf(change);
}

export function describeDetails({ changes, details, tables }: ImportReport): string[] {
  return changes.flatMap((made) =>
    ACTIONS.flatMap((action) => {
      const listed = details.filter((one) => one.table === made.table && one.action === action);
      const label = tables.find(({ name }) => name === made.table)?.label ?? made.table;
      return firstOf(`${capitalise(label)} ${action}`, listed.map(describeChange), made[action]);
    }),
  );
}

function describeConflict(conflict: ImportConflict): string {
  const { id, label, in_atlas, in_file, kept } = conflict;
  const [ours, theirs] = [in_atlas, in_file].map((value) => (value === null ? "empty" : quote(value)));
  const settled = kept ? ` Kept ${kept === "file" ? "the file's" : "Atlas's"}.` : "";
  const sides = `${label} is ${ours} in Atlas and ${theirs} in ${describePlace(conflict)}.`;
  return `  ${id}  ${printableLine(`${nameOf(conflict)}: ${sides}${settled}`)}`;
}

export function describeConflicts({ conflicts }: ImportReport): string[] {
  if (conflicts.length === 0) return [];
  const open = conflicts.find(({ kept }) => !kept);
  const advice = `Atlas's value stands until you choose: --keep ${open?.id}=file or =atlas for one, --keep file or atlas for all.`;
  return ["Changed on both sides:", ...conflicts.map(describeConflict), ...(open ? [advice] : [])];
}
