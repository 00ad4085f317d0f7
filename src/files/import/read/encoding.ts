import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { UnreadableFile } from "./sheet.ts";

const SAMPLE = 64 * 1024;
const UNREAD = "\ufffd";
/** What Windows-1252 makes of UTF-8's ₹, curly quotes, dashes, accents and Indian scripts. */
const GARBLED = /â‚¹|â€|Ã[\u00a1-\u00bf]|à[¤-µ][^\0-\x7f]/;

/** A text file as UTF-8. A byte-order mark outranks `encoding`. Excel's plain "CSV" is Windows-1252. */
export function toUtf8(bytes: Buffer, encoding = isUtf8(bytes) ? "utf-8" : "windows-1252"): Buffer {
  const text = legacyHookDecode(bytes, encoding);
  const sample = text.slice(0, SAMPLE);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 10 + sample.length / 50)
    throw new UnreadableFile("This is neither text nor an .xlsx workbook. If it is text, save it as CSV UTF-8.");
  const isMixed = encoding === "windows-1252" && GARBLED.test(text);
  if (!isMixed && (!text.includes(UNREAD) || bytes.includes(UNREAD))) return Buffer.from(text);
  const read = isMixed ? bytes.toString() : text;
  throw new UnreadableFile(
    "A letter here is not in the encoding of the rest. Save the file as CSV UTF-8 or .xlsx.",
    read.slice(0, read.indexOf(UNREAD)).split(/\r\n|\r|\n/).length,
  );
}
