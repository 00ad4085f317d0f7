import { PAPER_LIMITS } from "../../../contracts/papers.ts";
import { Archive, type XmlHandlers } from "../../import/read/archive.ts";
import { type Paper, paginated, Unreadable } from "./paper.ts";

const BODY = "word/document.xml";
/** Text that was moved away, a drawing's second copy, and a paragraph's tab stops. */
const UNSEEN = new Set(["moveFrom", "Fallback", "tabs"]);
const MARKS: Record<string, string> = { tab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };

/** Word has no fixed pages. These end where it last broke them, and tracked deletions are left out. */
export async function openDocx(bytes: Buffer): Promise<Paper> {
  const archive = await Archive.open(bytes);
  if (!archive.has(BODY)) throw new Unreadable("other_format");
  if (archive.unpackedBytes > PAPER_LIMITS.unpackedBytes) throw new Unreadable("too_large");

  const pieces: string[] = [];
  let [unseen, cells, isText, isPageEmpty] = [0, 0, false, true];
  const handlers: XmlHandlers = {
    open(tag, attributes) {
      if (UNSEEN.has(tag)) unseen++;
      if (tag === "tc") cells++;
      isText = tag === "t";
      if (unseen) return;
      if (tag !== "lastRenderedPageBreak" && !(tag === "br" && attributes["w:type"] === "page")) {
        if (Object.hasOwn(MARKS, tag)) pieces.push(MARKS[tag] ?? "");
      } else if (!isPageEmpty) {
        pieces.push("\f");
        isPageEmpty = true;
      }
    },
    text(text) {
      if (!isText || unseen) return;
      pieces.push(text);
      isPageEmpty = false;
    },
    close(tag) {
      isText = false;
      if (UNSEEN.has(tag)) unseen--;
      if (tag === "tc") cells--;
      if (tag === "tr") pieces.push("\n");
      if (tag === "p") pieces.push(cells ? " " : "\n\n");
    },
  };
  for (const part of [BODY, "word/footnotes.xml", "word/endnotes.xml"]) await archive.read(part, handlers);
  return paginated(pieces.join(""));
}
