import { deflateSync } from "node:zlib";

/** A picture with one byte for each dot. */
export interface Greymap {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface PdfPage {
  text?: string;
  /** Drawn over the whole page, under the text. */
  picture?: Greymap;
}

const stream = (entries: string, bytes: Buffer): Buffer =>
  Buffer.concat([Buffer.from(`<< ${entries} /Length ${bytes.length} >>\nstream\n`), bytes, Buffer.from("\nendstream")]);

function drawing({ text = "", picture }: PdfPage): Buffer {
  const lines = text.match(/\S.{0,80}(?=\s|$)/g)?.map((line) => `(${line.replace(/[\\()]/g, "\\$&")}) '`) ?? [];
  return Buffer.from(
    `${picture ? "q 595 0 0 842 0 0 cm /P Do Q" : ""} BT /F 12 Tf 16 TL 50 800 Td ${lines.join("\n")} ET`,
  );
}

/** A PDF of A4 pages. No password opens one that `isLocked`. */
export function pdfOf(pages: (string | PdfPage)[], { isLocked = false } = {}): Buffer {
  const objects: (string | Buffer)[] = ["<< /Type /Catalog /Pages 2 0 R >>", ""];
  const add = (object: string | Buffer): string => `${objects.push(object)} 0 R`;
  const font = add("<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>");
  const kids = pages.map((given) => {
    const page = typeof given === "string" ? { text: given } : given;
    const { width, height, data } = page.picture ?? {};
    const entries = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode`;
    const picture = data ? `/XObject << /P ${add(stream(entries, deflateSync(data)))} >>` : "";
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${add(stream("", drawing(page)))}
       /Resources << /Font << /F ${font} >> ${picture} >> >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Kids [${kids.join(" ")}] /Count ${kids.length} >>`;
  const key = `<${"ab".repeat(32)}>`;
  const lock = isLocked
    ? `/Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`)} /ID [${key} ${key}]`
    : "";

  const parts = ["%PDF-1.4\n", ...objects.flatMap((object, at) => [`${at + 1} 0 obj\n`, object, "\nendobj\n"])].map(
    (part) => Buffer.from(part),
  );
  let length = 0;
  const starts = parts.map((part) => {
    length += part.length;
    return length - part.length;
  });
  const index = objects.map((_, at) => `${String(starts[1 + at * 3]).padStart(10, "0")} 00000 n \n`).join("");
  const size = objects.length + 1;
  const end = `xref\n0 ${size}\n0000000000 65535 f \n${index}trailer\n<< /Size ${size} /Root 1 0 R ${lock} >>\nstartxref\n${length}\n%%EOF\n`;
  return Buffer.concat([...parts, Buffer.from(end)]);
}

/** What a scanner makes of a page with this text. */
export async function scanOf(text: string): Promise<Greymap> {
  const library = await (await import("@hyzyla/pdfium")).PDFiumLibrary.init();
  const pdf = await library.loadDocument(pdfOf([text]));
  return pdf.getPage(0).render({ scale: 2, colorSpace: "Gray", render: "bitmap" });
}
