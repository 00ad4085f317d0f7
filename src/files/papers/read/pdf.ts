import type { PDFiumLibrary, PDFiumPage } from "@hyzyla/pdfium";
import { recognise } from "./ocr.ts";
import { type PageText, type Paper, Unreadable } from "./paper.ts";

/** A scanned page may carry this much as text: a court's stamp, or a digital signature. */
const STAMP_LETTERS = 300;
/** 200 dots an inch, and no more of them than an A3 page has at that. */
const SCALE = 200 / 72;
const MOST_PIXELS = 8_000_000;
/** Of a page's dots, the share that dust may darken. */
const DUST = 0.0005;

let library: Promise<PDFiumLibrary> | undefined;

export async function openPdf(bytes: Buffer): Promise<Paper> {
  library ??= import("@hyzyla/pdfium").then(({ PDFiumLibrary }) => PDFiumLibrary.init());
  const pdf = await (await library).loadDocument(bytes).catch((error: Error) => {
    throw new Unreadable(/password|security/i.test(error.message) ? "locked" : "damaged");
  });
  return { pages: pdf.getPageCount(), read: (page) => readPage(pdf.getPage(page - 1)), close: () => pdf.destroy() };
}

const lettersIn = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;

async function readPage(page: PDFiumPage): Promise<PageText> {
  // PDFium joins a word that was broken at the end of a line, and leaves a mark where its hyphen was.
  const text = page.getText().replaceAll("\x02", "-").replaceAll("\ufffe", "-");
  const letters = lettersIn(text);
  const mayBeScan = letters === 0 || (letters < STAMP_LETTERS && hasPicture(page));
  if (!mayBeScan) {
    release(page);
    return { text };
  }
  const picture = await pictureOf(page);
  const seen = picture && (await recognise(picture));
  if (seen && lettersIn(seen.text) > letters * 1.2) return seen;
  return { text, isIllegible: seen?.isIllegible };
}

const hasPicture = (page: PDFiumPage): boolean => [...page.objects()].some(({ type }) => /image|form/.test(type));

/** The library frees a page only by rendering it. Without this, a long file keeps every page in memory. */
function release(page: PDFiumPage): void {
  const { module, pageIdx } = page as unknown as { module: { _FPDF_ClosePage(page: number): void }; pageIdx: number };
  module._FPDF_ClosePage(pageIdx);
}

/** As a greymap, or nothing for a blank page. */
async function pictureOf(page: PDFiumPage): Promise<Buffer | undefined> {
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (originalWidth * originalHeight)));
  const { width, height, data } = await page.render({ scale, colorSpace: "Gray", render: "bitmap" });
  const dark = data.reduce((count, grey) => count + Number(grey < 160), 0);
  return dark > data.length * DUST ? Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]) : undefined;
}
