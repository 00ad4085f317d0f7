import { text } from "../answers/blocks.ts";
import type { Tool } from "../answers/catalog/tool.ts";
import { wordRead } from "../answers/read.ts";
import { Read } from "../contracts/read.ts";
import { recordPath } from "../schema/list-path.ts";
import type { Schema } from "../schema/schema.ts";
import { nameOfOne, ONE_RECORD, OneRecord } from "./digests/digest.ts";

export const openRecord = (schema: Schema): Tool => ({
  name: "open_record",
  description: "Go to the page of one matter or client.",
  ability: "take you to a page, a matter or a client",
  parameters: OneRecord,
  required_permission: "matters:read",
  references: ONE_RECORD,
  describe: nameOfOne,
  present(result) {
    const read = Read.parse(result);
    const [record] = read.names;
    if (!record) return { kind: "answer", blocks: wordRead(schema, read) };
    return {
      kind: "navigate",
      blocks: [text(`Opening ${record.label}.`)],
      path: recordPath(read.query.record, record.id),
    };
  },
});
