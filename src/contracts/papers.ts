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

/** Why a file cannot be searched, if that is settled. */
export const faultOf = (reading: Reading): string | undefined => (READINGS[reading] as { why?: string }).why;

export const PaperFile = z.object({
  name: z.string(),
  size: z.number().describe("In bytes"),
  sha256: z.string(),
  reading: Reading.describe("`waiting` until it is `read`, or else why it cannot be searched"),
  pages: z.number().nullable().describe("Known once it has been opened"),
  pages_done: z.number(),
  ocr_pages: z.number().describe("How many were read from a picture"),
  illegible_pages: z.array(z.number()),
});
export type PaperFile = z.infer<typeof PaperFile>;

export const PaperPage = z.object({
  page: z.number(),
  is_ocr: z.boolean().describe("Its text was read from a picture, and may hold mistakes"),
  passages: z.array(z.string()).describe("End to end, they are the page's text"),
});
export type PaperPage = z.infer<typeof PaperPage>;

/** Both count from 1. */
export const Whereabouts = z.object({ page: z.number(), passage: z.number() });
export type Whereabouts = z.infer<typeof Whereabouts>;

export const Direction = Whereabouts.extend({
  key: z.string(),
  kind: z.enum(["hearing", "task"]),
  sentence: z.string().describe("As the paper has it"),
  date: z.string().nullable().describe("Null where the paper does not give enough to count from"),
  remark: z.string().optional().describe("How the date was counted, or why it was not"),
  is_in_diary: z.boolean(),
});
export type Direction = z.infer<typeof Direction>;
