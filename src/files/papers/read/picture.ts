import { PAPER_LIMITS } from "../../../contracts/papers.ts";
import { recognise } from "./ocr.ts";
import { type Paper, Unreadable } from "./paper.ts";

/** A photograph of one page, as JPEG or PNG. */
export function openPicture(bytes: Buffer): Paper {
  if (pixelsIn(bytes) > PAPER_LIMITS.pixels) throw new Unreadable("too_large");
  return { pages: 1, read: () => recognise(bytes) };
}

/** From its header, since a small file can unpack to any size. It throws if that is cut short. */
function pixelsIn(bytes: Buffer): number {
  if (bytes[0] !== 0xff) return bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
  const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
  let at = 2;
  while (!isFrame(bytes.readUInt8(at + 1))) at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  return bytes.readUInt16BE(at + 5) * bytes.readUInt16BE(at + 7);
}
