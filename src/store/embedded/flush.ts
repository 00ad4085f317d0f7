import { open, readdir } from "node:fs/promises";
import { join } from "node:path";

const AT_ONCE = 32;

/** Windows cannot flush a folder, and has no need to. */
export const FLUSHES_FOLDERS = process.platform !== "win32";

async function flush(path: string, flags: "r" | "r+"): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** After this, a power cut does not undo the making, renaming or removal of what is directly in the folder. */
export const flushFolder = async (folder: string): Promise<void> => (FLUSHES_FOLDERS ? flush(folder, "r") : undefined);

export async function flushTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  for (let at = 0; at < files.length; at += AT_ONCE)
    await Promise.all(files.slice(at, at + AT_ONCE).map(({ name }) => flush(join(folder, name), "r+")));
  for (const entry of entries) if (entry.isDirectory()) await flushTree(join(folder, entry.name));
  await flushFolder(folder);
}
