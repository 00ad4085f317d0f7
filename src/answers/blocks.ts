import { printable } from "../contracts/printable.ts";

/** To one of Atlas's own pages. Code makes the path, from ids and numbers alone. */
interface Link {
  label: string;
  path: string;
}

/** An answer before it has a format. All of it is plain text, so that a record's text can never become markup. */
export type Block =
  | { type: "text"; text: string }
  /** An item that has a link starts with its label. */
  | { type: "list"; items: string[]; links?: (Link | undefined)[] }
  | { type: "table"; header: string[]; rows: string[][] };

/** A sentence that ends in "Ltd." gets no second stop. */
export const text = (sentence: string): Block => ({
  type: "text",
  text: sentence.replace(/(?<=\p{L}\.)\.(?= |$)/gu, ""),
});

export const escapeMarkdown = (plain: string): string =>
  printable(plain)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>#|~]|&(?=#?\w+;)|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .trim();

function withLink(item: string, link?: Link): string {
  if (!link) return escapeMarkdown(item);
  const path = link.path.replace(/[()]/g, (mark) => (mark === "(" ? "%28" : "%29"));
  return `[${escapeMarkdown(link.label)}](${path})${escapeMarkdown(item.slice(link.label.length))}`;
}

function blockToMarkdown(block: Block): string {
  if (block.type === "text") return escapeMarkdown(block.text);
  if (block.type === "list") return block.items.map((item, at) => `- ${withLink(item, block.links?.[at])}`).join("\n");
  // No space after "Ltd.", where a program that splits sentences would part a name from its figure.
  const line = (cells: string[]): string =>
    `|${cells.map((cell) => (cell.endsWith(".") ? ` ${cell}|` : ` ${cell} |`)).join("")}`;
  const escaped = (cells: string[]): string => line(cells.map(escapeMarkdown));
  return [escaped(block.header), line(block.header.map(() => "---")), ...block.rows.map(escaped)].join("\n");
}

export const toMarkdown = (blocks: Block[]): string => blocks.map(blockToMarkdown).join("\n\n");
