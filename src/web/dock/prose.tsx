import type { ReactNode } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Link } from "../ui/link.tsx";

/** No image and no link out of Atlas, even if a record's text were to arrive unescaped. Raw HTML is shown as text. */
const ALLOWED = ["p", "ul", "ol", "li", "strong", "em", "a", "table", "thead", "tbody", "tr", "th", "td"];
const RECORDS_PAGE = /^\/[a-z_]+\/[^/\\]+$/;

const COMPONENTS: Components = {
  a: ({ href = "", children }) => (RECORDS_PAGE.test(href) ? <Link to={href}>{children}</Link> : children),
};

export const Prose = ({ markdown }: { markdown: string }): ReactNode => (
  <div className="prose">
    <Markdown remarkPlugins={[remarkGfm]} allowedElements={ALLOWED} components={COMPONENTS} unwrapDisallowed>
      {markdown}
    </Markdown>
  </div>
);
