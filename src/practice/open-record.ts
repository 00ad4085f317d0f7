import { text } from "../answers/blocks.ts";
import type { Tool } from "../answers/catalog/tool.ts";
import { wordRead } from "../answers/read.ts";
import { Read } from "../contracts/read.ts";
import { nameOfOne, ONE_RECORD, OneRecord } from "./digests/tools.ts";
import { recordPath } from "./routes.ts";

export const openRecord: Tool = {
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
    if (!record) return { kind: "answer", blocks: wordRead(read) };
    return {
      kind: "navigate",
      blocks: [text(`Opening ${record.label}.`)],
      path: recordPath(record.entity_type, record.id),
    };
  },
};
