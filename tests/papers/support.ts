import { crc32, deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { toPassages } from "../../src/files/papers/passages.ts";
import type { Greymap } from "../support/pdf.ts";

export interface Paper {
  id: string;
  matter_id: string;
  title: string;
  date?: string;
  pages?: string[];
  reading?: string;
  is_ocr?: boolean;
}

/** The rows, for `insertRows`, of documents whose reading is over. */
export function paperRows(papers: Paper[]) {
  const all = papers.map(({ pages = [], reading = "read", is_ocr = false, date = null, ...document }) => {
    const file_id = crypto.randomUUID();
    const passages = pages.flatMap((page, at) =>
      toPassages(page).map((text, place) => ({ file_id, page: at + 1, place: place + 1, is_ocr, text })),
    );
    const counts = { size: 0, pages: pages.length, pages_done: pages.length, passages: passages.length };
    // So that no server of the test's takes it up.
    const held_until = "infinity";
    const file = { id: file_id, name: "paper.pdf", digest: file_id, reading, held_until, ...counts };
    return { file, passages, document: { ...document, date, file_id } };
  });
  return {
    paper_files: all.map(({ file }) => file),
    paper_passages: all.flatMap(({ passages }) => passages),
    documents: all.map(({ document }) => document),
  };
}

export const docxOf = (body: string) =>
  Buffer.from(
    zipSync({ "word/document.xml": strToU8(`<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`) }),
  );

const numbers = (...values: number[]) =>
  Buffer.from(values.map((one) => one.toString(16).padStart(8, "0")).join(""), "hex");

export function pngOf({ width, height, data }: Greymap) {
  const chunk = (name: string, bytes: Buffer) => {
    const named = Buffer.concat([Buffer.from(name), bytes]);
    return [numbers(bytes.length), named, numbers(crc32(named))];
  };
  const rows = Array.from({ length: data.length / width }, (_, row) => [
    Buffer.of(0),
    data.subarray(row * width, (row + 1) * width),
  ]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", Buffer.concat([numbers(width, height), Buffer.of(8, 0, 0, 0, 0)])),
    ...chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}
