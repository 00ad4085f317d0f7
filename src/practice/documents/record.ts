import { READINGS } from "../../contracts/papers.ts";
import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";

const ofItsFile = (column: string): string =>
  `(select f.${column} from paper_files f where (f.firm_id, f.id) = (documents.firm_id, documents.file_id))`;

export const documents: Declaration = {
  name: "documents",
  singular: "document",
  plural: "documents",
  parent: matters.name,
  permission: "matters:read",
  taught: true,
  words: "document, paper, doc, pdf, attachment",
  sheets: "paper",
  key: ["title", "date"],
  fields: {
    ...linkTo(matters),
    title: {
      type: "text",
      label: "Title",
      headings: "document, document title, document name, name, description, particulars",
      reads: "titled",
      required: true,
    },
    date: { type: "date", label: "Date", headings: "dated, document date", reads: "dated", words: "date" },
    pages: { type: "number", label: "Pages", reads: "of", unit: "pages", sql: ofItsFile("pages") },
    reading: {
      type: "option",
      label: "Text",
      options: Object.fromEntries(Object.entries(READINGS).map(([key, { label }]) => [key, { label, words: "" }])),
      sql: `coalesce(${ofItsFile("reading")}, 'no_file')`,
    },
    contents: {
      type: "text",
      label: "Contents",
      reads: "mentioning",
      filterOnly: true,
      sql: "documents.file_id::text",
      index: { tag: "w", as: "prose", finds: "documents.file_id = any(array(select search_papers({query})))" },
    },
  },
  columns: ["date", "title", "matter_id", "pages", "reading"],
  sort: { field: "date", direction: "desc" },
  dateField: "date",
  searchField: "title",
  alsoSearched: ["contents"],
};
