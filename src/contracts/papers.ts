import { z } from "zod";

const MIB = 2 ** 20;

export const PAPER_LIMITS = { bytes: 100 * MIB, pages: 5000, unpackedBytes: 200 * MIB, pixels: 50_000_000 };

export const TOO_LARGE = `is larger than ${PAPER_LIMITS.bytes / MIB} MB, the most that one document may be. Split it into volumes.`;

/** How far Atlas has got with a file's text: a label, and for a file that cannot be searched, the reason. */
export const READINGS = {
  waiting: { label: "being read" },
  read: { label: "searchable" },
  no_file: { label: "no file", why: "It has no file." },
  damaged: { label: "damaged", why: "The file is damaged, or was cut short. Get another copy." },
  locked: { label: "locked", why: "The file is locked by a password. Save a copy without one." },
  other_format: {
    label: "other format",
    why: "Atlas reads PDF, Word (.docx), plain text, JPEG and PNG. Save a copy as one of those.",
  },
  too_long: {
    label: "too long",
    why: `It has more than ${PAPER_LIMITS.pages.toLocaleString("en-IN")} pages. Split it into volumes.`,
  },
  too_large: {
    label: "too large to read",
    why: `It unpacks to more than ${PAPER_LIMITS.unpackedBytes / MIB} MB, or is a picture of more than ${PAPER_LIMITS.pixels / 1e6} megapixels.`,
  },
  illegible: {
    label: "illegible",
    why: "No text could be made out in it. A scan must be clear, upright, printed and in English.",
  },
} satisfies Record<string, { label: string; why?: string }>;

export const Reading = z.enum(Object.keys(READINGS) as (keyof typeof READINGS)[]);
export type Reading = z.infer<typeof Reading>;
