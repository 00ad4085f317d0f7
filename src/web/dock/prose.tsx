import type { ReactNode } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";

/** No link and no image, even if a record's text were to arrive unescaped. Raw HTML is shown as text. */
const ALLOWED = ["p", "ul", "ol", "li", "strong", "em", "table", "thead", "tbody", "tr", "th", "td"];

export const Prose = ({ markdown }: { markdown: string }): ReactNode => (
  <div className="prose">
    <Markdown remarkPlugins={[remarkGfm]} allowedElements={ALLOWED} unwrapDisallowed>
      {markdown}
    </Markdown>
  </div>
);
