import { LAWYER } from "../../access/tables.ts";
import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";

export const notes: Declaration = {
  name: "notes",
  singular: "note",
  plural: "notes",
  parent: matters.name,
  permission: "matters:read",
  taught: true,
  words: "note, file note, case note, remark, comment, noting",
  sheets: "case note, matter note, file note",
  key: ["written_on", "body"],
  fields: {
    ...linkTo(matters),
    author_id: {
      type: "ref",
      entity: "user",
      label: "Author",
      headings: `written by, created by, author name, by, ${LAWYER}`,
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
      headings: "date, note date, created on, created at",
      reads: "written",
      words: "date",
      starts: "today",
      verbs: "written, wrote, write, added, add, made, make, recorded, entered, dated, logged",
    },
    body: {
      type: "text",
      long: true,
      label: "Note",
      headings: "note, notes, text, note text, details, remarks, comment",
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
