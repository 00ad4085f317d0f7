import sax from "sax";
import yauzl from "yauzl";
import { UnreadableFile } from "./sheet.ts";

const MAX_ENTRIES = 5000;

export interface XmlHandlers {
  open?(tag: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** The zipped XML parts of a workbook. The unzipper fails on a part that outgrows its declared size. */
export class Archive {
  private constructor(
    private readonly zip: yauzl.ZipFile,
    private readonly entries: Map<string, yauzl.Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    try {
      const zip = await yauzl.fromBufferPromise(bytes);
      if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} parts`);
      const entries = new Map<string, yauzl.Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      return new Archive(zip, entries);
    } catch (error) {
      throw damaged(error);
    }
  }

  get unpackedBytes(): number {
    return [...this.entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  }

  has(part: string): boolean {
    return this.entries.has(part.toLowerCase());
  }

  /** A part's text in pieces, each with the fraction read so far. */
  async *text(part: string): AsyncIterable<[piece: string, done: number]> {
    try {
      const entry = this.entries.get(part.toLowerCase());
      if (!entry) throw new Error(`${part} is missing`);
      const decoder = new TextDecoder();
      let bytes = 0;
      for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        bytes += chunk.length;
        yield [decoder.decode(chunk, { stream: true }), bytes / entry.uncompressedSize];
      }
    } catch (error) {
      throw damaged(error);
    }
  }

  /** Calls the handlers, with tags stripped of their prefix, and yields the fraction read after each piece. */
  async *walk(part: string, { open, text, close }: XmlHandlers): AsyncIterable<number> {
    const parser = sax.parser(true);
    const local = (tag: string): string => tag.slice(tag.indexOf(":") + 1);
    parser.onopentag = ({ name, attributes }) => open?.(local(name), attributes as Record<string, string>);
    parser.onclosetag = (name) => close?.(local(name));
    parser.ontext = (content) => text?.(content);
    parser.oncdata = parser.ontext;
    parser.onerror = () => {
      throw damaged(`${part} is not well-formed`);
    };
    for await (const [piece, done] of this.text(part)) {
      parser.write(piece);
      yield done;
    }
    parser.close();
  }

  async read(part: string, handlers: XmlHandlers): Promise<void> {
    if (this.has(part)) for await (const _done of this.walk(part, handlers));
  }
}

const damaged = (cause: unknown): UnreadableFile =>
  new UnreadableFile(
    `The workbook is damaged (${cause instanceof Error ? cause.message : cause}). Open it and save it again.`,
  );
