// The process that opens people's files. It has no database and none of Atlas's settings, and is ended if it hangs.
import { toPassages } from "../passages.ts";
import { openPaper } from "./open.ts";
import { type Fault, type Paper, Unreadable } from "./paper.ts";

export interface ReadPage {
  passages: string[];
  isOcr: boolean;
  isIllegible: boolean;
}

let bytes = Buffer.alloc(0);
let filled = 0;
let paper: Paper | undefined;

/** A file and a page's picture are large, and too few to prompt a collection by themselves. */
const collectGarbage = (): void => void globalThis.gc?.();

const STEPS = {
  begin(size: number): void {
    paper?.close?.();
    [paper, bytes, filled] = [undefined, Buffer.alloc(size), 0];
  },
  add(piece: Buffer): void {
    filled += piece.copy(bytes, filled);
  },
  async open(_: null): Promise<number> {
    paper = await openPaper(bytes);
    bytes = Buffer.alloc(0);
    collectGarbage();
    return paper.pages;
  },
  async read(page: number): Promise<ReadPage> {
    const { text = "", isOcr = false, isIllegible = false } = (await paper?.read(page)) ?? {};
    if (isOcr || isIllegible) collectGarbage();
    return { passages: toPassages(text), isOcr, isIllegible };
  },
};
export type Steps = typeof STEPS;
export type Outcome = { value?: unknown; fault?: Fault };

const answer = (outcome: Outcome): unknown => process.send?.(outcome);

process.on("message", async ({ step, given }: { step: keyof Steps; given: never }) => {
  try {
    answer({ value: await STEPS[step](given) });
  } catch (error) {
    answer({ fault: error instanceof Unreadable ? error.fault : "damaged" });
  }
});
process.on("disconnect", () => process.exit());
answer({});
