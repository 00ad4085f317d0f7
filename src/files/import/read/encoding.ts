import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { UnreadableFile } from "./sheet.ts";

const SAMPLE_BYTES = 4096;

/** Text in any encoding that a spreadsheet saves, as UTF-8 without a byte-order mark. */
export function toUtf8(bytes: Buffer): Buffer {
  const encoding = wideEncoding(bytes) ?? narrowEncoding(bytes);
  if (encoding !== "utf-8") return Buffer.from(iconv.decode(bytes, encoding));
  return hasUtf8Mark(bytes) ? bytes.subarray(3) : bytes;
}

const hasUtf8Mark = (bytes: Buffer): boolean => bytes.toString("hex", 0, 3) === "efbbbf";

function wideEncoding(bytes: Buffer): string | undefined {
  const mark = bytes.toString("hex", 0, 4);
  if (mark === "fffe0000" || mark === "0000feff") return "utf-32";
  if (mark.startsWith("fffe") || mark.startsWith("feff")) return "utf-16";
  // Without a mark, UTF-16 shows by the zero beside each separator and Latin letter.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  return sample.filter((byte) => byte === 0).length > sample.length / 4 ? "utf-16" : undefined;
}

/** Windows-1252 reads any bytes, so it is chosen only where they are not UTF-8 with a fault in it. */
function narrowEncoding(bytes: Buffer): string {
  if (isUtf8(bytes)) return "utf-8";
  const text = bytes.toString();
  const faults = text.match(/\ufffd/g)?.length ?? 0;
  const sound = text.match(/[^\0-\x7f\ufffd]/g)?.length ?? 0;
  if (!hasUtf8Mark(bytes) && sound * 4 < faults) return "windows-1252";
  const row = text.slice(0, text.indexOf("\ufffd")).split(/\r\n|\r|\n/).length;
  throw new UnreadableFile("The file mixes UTF-8 with another encoding here. Save it again as CSV UTF-8.", row);
}
