import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UnreadableFile } from "./sheet.ts";

const SAMPLE = 64 * 1024;
const UNREAD = "\ufffd";

/** A text file as UTF-8. It is in the encoding that its byte-order mark names, or else in `encoding`. */
export function toUtf8(bytes: Buffer, encoding = "utf-8"): Buffer {
  const text = legacyHookDecode(bytes, encoding);
  const sample = text.slice(0, SAMPLE);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 10 + sample.length / 50)
    throw new UnreadableFile("This is neither text nor an .xlsx workbook. If it is text, save it as CSV UTF-8.");
  if (!text.includes(UNREAD) || bytes.includes(UNREAD)) return Buffer.from(text);
  throw new UnreadableFile(
    `A letter here is not ${encoding.toUpperCase()}. Save the file as CSV UTF-8 or .xlsx, or name its encoding: --encoding windows-1252.`,
    text.slice(0, text.indexOf(UNREAD)).split(/\r\n|\r|\n/).length,
  );
}
