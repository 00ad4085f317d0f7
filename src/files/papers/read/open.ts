import { isUtf8 } from "node:buffer";
import { PAPER_LIMITS } from "../../../contracts/papers.ts";
import { openDocx } from "./docx.ts";
import { type Paper, paginated, Unreadable } from "./paper.ts";
import { openPdf } from "./pdf.ts";
import { openPicture } from "./picture.ts";

/** A file's kind is told by its content, since its name may say anything. */
export async function openPaper(bytes: Buffer): Promise<Paper> {
  const paper = await openByKind(bytes);
  if (paper.pages <= PAPER_LIMITS.pages) return paper;
  paper.close?.();
  throw new Unreadable("too_long");
}

async function openByKind(bytes: Buffer): Promise<Paper> {
  const signature = bytes.toString("hex", 0, 4);
  if (bytes.length === 0) throw new Unreadable("damaged");
  if (signature === "504b0304") return openDocx(bytes);
  if (signature === "89504e47" || signature.startsWith("ffd8ff")) return openPicture(bytes);
  // Word keeps a .docx that has a password inside the container of the old .doc.
  if (signature === "d0cf11e0")
    throw new Unreadable(bytes.includes("EncryptedPackage", 0, "utf16le") ? "locked" : "other_format");
  if (bytes.subarray(0, 1024).includes("%PDF-")) return openPdf(bytes);
  return paginated(textIn(bytes, signature));
}

function textIn(bytes: Buffer, signature: string): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[signature.slice(0, 4)];
  const decoder = new TextDecoder(encoding ?? (isUtf8(bytes) ? "utf-8" : "windows-1252"));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: no plain text has these
  if (/[\0-\x08\x0e-\x19]|^\{\\rtf/.test(decoder.decode(bytes.subarray(0, 8192)))) throw new Unreadable("other_format");
  return decoder.decode(bytes);
}
