import { realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Findings } from "./findings.ts";

/** What lies beside an import's sheets on the operator's disk, for rows to refer to. An upload has none. */
export class Enclosures {
  private readonly folders = new Set<string>();
  /** What is directly inside a named folder, is no sheet, and has not been asked for. */
  readonly unused = new Set<string>();
  /** Whether any of it has become a record, or is one already. */
  wereUsed = false;

  allow(folder: string): void {
    this.folders.add(resolve(folder));
  }

  get areAtHand(): boolean {
    return this.folders.size > 0;
  }

  /** The file at a path within one of the folders. A sheet may come from anyone, so no path or link leads out of them. */
  async find(given: string): Promise<{ path: string; size: number } | undefined> {
    for (const folder of this.folders) {
      const named = resolve(folder, given.replaceAll("\\", "/"));
      const path = await realpath(named).catch(() => undefined);
      const within = path ? relative(await realpath(folder), path) : "..";
      if (!path || within.split(sep)[0] === ".." || isAbsolute(within)) continue;
      const stats = await stat(path);
      if (!stats.isFile()) continue;
      this.unused.delete(join(folder, relative(folder, named).split(sep)[0] ?? ""));
      return { path, size: stats.size };
    }
    return undefined;
  }

  noteUnused(findings: Findings): void {
    for (const path of this.unused) findings.notice("Passed over, as neither CSV nor a workbook", basename(path));
  }
}
