import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const NAMESAKES = 2000;

/** A register with a client of its own on each row, all of one name or each of another. Gives the number of records. */
export function writeNamesakes(folder: string, names: "one" | "many"): number {
  mkdirSync(folder, { recursive: true });
  const rows = Array.from({ length: NAMESAKES }, (_, index) => {
    const name = names === "one" ? "Anil Gupta" : `Anil Gupta${index.toString(36)}`;
    return `CS/${index}/2025,${name},${9_000_000_000 + index}\n`;
  });
  writeFileSync(join(folder, "cases.csv"), `Case No.,Client,Client Phone\n${rows.join("")}`);
  return NAMESAKES * 2;
}
