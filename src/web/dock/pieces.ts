import { escapeMarkdown, toMarkdown } from "../../answers/blocks.ts";
import { STATUS_SENTENCES } from "../../answers/proposal.ts";
import { groupTable, rowTable } from "../../answers/tables.ts";
import type { Reply } from "../../contracts/dock.ts";
import { Read, readsIn } from "../../contracts/read.ts";
import type { Schema } from "../../schema/schema.ts";

/** Sentences, or a read to draw. `isWhole` when the answer rests on that read alone. */
export type Piece = { markdown: string } | { read: Read; isWhole: boolean };

const isTable = (markdown: string): boolean => markdown.startsWith("|");
const isList = (markdown: string): boolean => markdown.startsWith("- ");

/** A reply's message, with each table replaced by the read that it was made from, and no list of choices or offers. */
export function piecesOf(schema: Schema, reply: Reply): Piece[] {
  const { kind, next_message_md, tool_results, choices, offers, proposal } = reply;
  const blocks = next_message_md.split("\n\n").filter((block) => !((choices ?? offers) && isList(block)));
  // A proposal's card says all that the message does, up to any words that were set aside.
  if (proposal)
    return blocks
      .slice(blocks.lastIndexOf(escapeMarkdown(STATUS_SENTENCES[proposal.status])) + 1)
      .map((markdown) => ({ markdown }));

  const last = tool_results.at(-1);
  const result = kind === "answer" && last?.outcome === "executed" ? last.result : undefined;

  const { data: read } = Read.safeParse(result);
  if (read && !read.wider) {
    const isDrawn = (block: string): boolean => isTable(block) || (read.details !== undefined && isList(block));
    return [{ markdown: blocks.filter((block) => !isDrawn(block)).join("\n\n") }, { read, isWhole: true }];
  }

  const unplaced = result ? readsIn(result) : [];
  return blocks.map((markdown) => {
    const index = isTable(markdown) ? unplaced.findIndex((one) => tableOf(schema, one) === markdown) : -1;
    const [section] = index < 0 ? [] : unplaced.splice(index, 1);
    return section ? { read: section, isWhole: false } : { markdown };
  });
}

const tableOf = (schema: Schema, read: Read): string =>
  toMarkdown([read.groups ? groupTable(schema, read) : rowTable(schema, read)]);
