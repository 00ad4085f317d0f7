import type { RecordType } from "../../schema/record-type.ts";
import { matterFields } from "../matters/record.ts";

export const notes: RecordType = {
  name: "notes",
  singular: "note",
  permission: "matters:read",
  words: "note, file note, case note, remark, comment, noting",
  fields: {
    body: { type: "text", label: "Note", reads: "mentioning" },
    author_id: {
      type: "ref",
      entity: "user",
      label: "Author",
      reads: "by",
      words: "author",
      verbs:
        "wrote, write, written, writes, authored, added, add, made, make, recorded, entered, put, put in, left, noted, logged",
    },
    written_on: {
      type: "date",
      label: "Written",
      reads: "written",
      words: "date",
      verbs: "written, wrote, write, added, add, made, make, recorded, entered, dated, logged",
    },
    ...matterFields,
  },
  columns: ["written_on", "matter_id", "author_id", "body"],
  sort: { field: "written_on", direction: "desc" },
  dateField: "written_on",
  personField: "author_id",
  searchField: "body",
};
