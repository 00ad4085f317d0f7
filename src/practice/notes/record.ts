import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";

export const notes: Declaration = {
  name: "notes",
  singular: "note",
  plural: "notes",
  parent: matters.name,
  permission: "matters:read",
  words: "note, file note, case note, remark, comment, noting",
  key: ["written_on", "body"],
  fields: {
    ...linkTo(matters),
    author_id: {
      type: "ref",
      entity: "user",
      label: "Author",
      reads: "by",
      words: "author",
      starts: "me",
      fixed: true,
      verbs:
        "wrote, write, written, writes, authored, added, add, made, make, recorded, entered, put, put in, left, noted, logged",
    },
    written_on: {
      type: "date",
      label: "Written",
      reads: "written",
      words: "date",
      starts: "today",
      verbs: "written, wrote, write, added, add, made, make, recorded, entered, dated, logged",
    },
    body: {
      type: "text",
      long: true,
      label: "Note",
      reads: "mentioning",
      required: true,
      index: { tag: "w", as: "prose" },
    },
  },
  columns: ["written_on", "matter_id", "author_id", "body"],
  sort: { field: "written_on", direction: "desc" },
  tieBreak: "notes.serial",
  dateField: "written_on",
  personField: "author_id",
  searchField: "body",
};
