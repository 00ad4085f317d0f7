import { formatTable } from "./table.ts";

const unescaped = (markdown: string): string => markdown.replace(/\\([!-/:-@[-`{-~])/g, "$1");

const withoutLinks = (markdown: string): string => markdown.replace(/^- \[((?:\\.|[^\\\]])*)\]\(\S*?\)/gm, "- $1");

/** A pipe in a cell is escaped, so " | " is always a border. */
const cellsOf = (line: string): string[] => line.slice(2, -2).split(" | ").map(unescaped);

function plainBlock(block: string): string {
  if (!block.startsWith("| ")) return unescaped(withoutLinks(block));
  const [header = [], , ...rows] = block.split("\n").map(cellsOf);
  return formatTable([header, header.map((cell) => "-".repeat(cell.length)), ...rows]);
}

/** Reads the Markdown that `toMarkdown` writes: paragraphs, lists and tables of escaped text. */
export const terminalText = (markdown: string): string => markdown.split("\n\n").map(plainBlock).join("\n\n");
