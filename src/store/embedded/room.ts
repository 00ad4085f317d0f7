import { statfsSync } from "node:fs";

/** With less than this free, changes are refused, and what is left is kept for the record of who asked what. */
export const LEAST_ROOM = 64 * 2 ** 20;

/** Whether the disk that holds `path` has fewer than `least` bytes free. One that does not say is taken to have room. */
export function isShortOfRoom(path: string, least = LEAST_ROOM): boolean {
  try {
    const { bavail, bsize, blocks } = statfsSync(path);
    return blocks > 0 && bavail * bsize < least;
  } catch {
    return false;
  }
}
