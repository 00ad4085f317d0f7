import { z } from "zod";
import { StorableText } from "../dock.ts";
import { endpoint } from "../endpoint.ts";
import { Direction, PAPER_LIMITS, PaperFile, PaperPage } from "../papers.ts";
import { Proposal } from "../proposal.ts";

const FILE = "application/octet-stream";
const name = StorableText.trim().min(1).max(1000).describe("The file's name");

export const PaperUpload = z.object({
  matter_id: StorableText.min(1).max(200),
  name,
  title: StorableText.optional().describe("By default, from the file's name"),
  date: z.iso.date().optional().describe("By default, a date in the file's name, or none"),
});
export type PaperUpload = z.infer<typeof PaperUpload>;

export const Uploaded = z.object({
  id: z.string(),
  title: z.string(),
  is_new: z.boolean().describe("False where the matter had this very file: that document is given, unchanged"),
});
export type Uploaded = z.infer<typeof Uploaded>;

const ItsFile = z.object({ file: PaperFile.nullable() });

export const uploadDocument = endpoint({
  method: "POST",
  path: "/v1/documents",
  summary: `Add a document to a matter. The body is the file, of at most ${PAPER_LIMITS.bytes / 2 ** 20} MB. Its text is read afterwards`,
  caller: "user",
  query: PaperUpload,
  takes: FILE,
  response: Uploaded,
});

export const attachDocumentFile = endpoint({
  method: "PUT",
  path: "/v1/documents/{id}/file",
  summary: "Give its file to a document that has none. A file is never replaced",
  caller: "user",
  query: z.object({ name }),
  takes: FILE,
  response: ItsFile,
});

export const downloadDocument = endpoint({
  method: "GET",
  path: "/v1/documents/{id}/file",
  summary: "A document's file, unchanged, as an attachment. This is audited",
  caller: "user",
  response: FILE,
});

export const getDocumentReading = endpoint({
  method: "GET",
  path: "/v1/documents/{id}/reading",
  summary: "A document's file, if it has one, and how far its text has been read",
  caller: "user",
  response: ItsFile,
});

export const getDocumentPage = endpoint({
  method: "GET",
  path: "/v1/documents/{id}/pages/{page}",
  summary: "The text of one page, counted from 1. This is audited",
  caller: "user",
  response: PaperPage,
});

export const listDirections = endpoint({
  method: "GET",
  path: "/v1/documents/{id}/directions",
  summary: "The next dates and time limits that an order names, each with its sentence. This is audited",
  caller: "user",
  response: z.object({ directions: z.array(Direction) }),
});

export const proposeDirections = endpoint({
  method: "POST",
  path: "/v1/documents/{id}/directions",
  summary:
    "Propose a hearing or a task for each of these directions, on one card. Nothing is saved until it is confirmed",
  caller: "user",
  body: z.object({ keys: z.array(z.string().max(100)).min(1).max(20) }),
  response: Proposal,
});
