import type { Table } from "../../schema/table-type.ts";
import { matterChild } from "../matters/table.ts";

export const notes: Table = matterChild({
  columns: () => ({ body: "r.body", author_id: "r.author_id", written_on: "r.written_on" }),
  indexed: { body: { source: "notes", id: "r.id", tag: "w" } },
});
