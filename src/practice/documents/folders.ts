import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { SYSTEM_FILE } from "../../files/import/read/files.ts";
import type { Directory } from "../../files/import/resolve/directory.ts";
import type { Resolver } from "../../files/import/resolve/resolver.ts";

/** How far down a matter's folder is looked for: "papers/2026/SM-104", or "SM/26/104" with its slashes. */
const DEEPEST = 4;

export interface Filed {
  matter_id: string;
  path: string;
  /** Its path from the imported folder. */
  shown: string;
  size: number;
}

/** Links are not followed. */
const inside = async (folder: string) =>
  (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => !SYSTEM_FILE.test(entry.name) && (entry.isFile() || entry.isDirectory()))
    .sort((one, other) => one.name.localeCompare(other.name));

function mattersNamed(matters: Directory, names: string[]): string[] {
  const found = names.flatMap((_, from) => {
    const number = names.slice(from).join("/");
    return [...matters.find("number", { number }), ...matters.find("case_number", { case_number: number })];
  });
  return [...new Set(found.map(({ id }) => id))];
}

/** The files in each subfolder that bears one matter's number, and that no sheet has referred to. */
export async function* filesByMatter(resolver: Resolver): AsyncIterable<Filed> {
  const { enclosures, findings } = resolver.run;

  async function* walk(folder: string, names: string[], within?: string): AsyncIterable<Filed> {
    const named = mattersNamed(await resolver.directory("matters"), names);
    const shown = names.join("/");
    // A paper under the wrong matter would be behind the wrong walls.
    if (named.length > 1) return findings.notice("Passed over, as a folder that may be of several matters", shown);
    const matter_id = named[0] ?? within;
    for (const entry of await inside(folder)) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && (matter_id || names.length < DEEPEST))
        yield* walk(path, [...names, entry.name], matter_id);
      else if (matter_id) yield { matter_id, path, shown: `${shown}/${entry.name}`, size: (await stat(path)).size };
      else findings.notice("Passed over, as a folder that bears no matter's number", shown);
    }
  }

  for (const path of [...(enclosures?.unused ?? [])]) {
    if (!(await stat(path)).isDirectory()) continue;
    enclosures?.unused.delete(path);
    yield* walk(path, [basename(path)]);
  }
}
