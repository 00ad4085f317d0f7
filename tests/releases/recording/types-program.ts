import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A TypeScript program that uses each name, type or value, which a checkout's entries declare. */
export function typesProgram(checkout: string): string {
  const { name, exports } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  const lines = Object.entries<{ types?: string }>(exports).flatMap(([entry, { types }], at) => {
    if (!types) return [];
    const lists = readFileSync(join(checkout, types), "utf8").match(/(?<=^export (type )?\{)[^}]+/gm) ?? [];
    const names = lists.flatMap((list) => list.match(/\w+(?=\s*(,|$))/g) ?? []);
    return `export type { ${names.map((one) => `${one} as ${one}${at}`).join(", ")} } from "${name}${entry.slice(1)}";\n`;
  });
  return lines.join("");
}
