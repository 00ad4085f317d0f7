import { type UseQueryResult, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { formatCount } from "../../answers/format.ts";
import { getDocumentReading } from "../../contracts/endpoints/papers.ts";
import { faultOf, type PaperFile } from "../../contracts/papers.ts";
import { useEndpoint } from "../api/hooks.ts";
import { Notice } from "../ui/notice.tsx";

const ASK_EVERY_MS = 1000;

/** A document's file, asked for again until it has been read. Then all that is on screen is read again. */
export function useReading(id: string): UseQueryResult<{ file: PaperFile | null }> {
  const reading = useEndpoint(getDocumentReading, { params: { id } });
  const cache = useQueryClient();
  const { refetch } = reading;
  const isWaiting = reading.data?.file?.reading === "waiting";
  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && !isWaiting) void cache.invalidateQueries();
    wasWaiting.current = isWaiting;
    if (!isWaiting) return;
    const timer = setInterval(() => refetch({ cancelRefetch: false }), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isWaiting, refetch, cache]);
  return reading;
}

/** Nothing, for a file whose every page can be searched. */
export function ReadingNotice({ file }: { file: PaperFile }): ReactNode {
  const { reading, pages, pages_done, illegible_pages } = file;
  const fault = faultOf(reading);
  if (fault) return <Notice tone="warn">{`It is kept, but cannot be searched. ${fault}`}</Notice>;
  if (reading === "waiting")
    return (
      <div className="paper-progress" role="status">
        <span>{pages ? `Read ${formatCount(pages_done)} of ${formatCount(pages)} pages` : "Waiting to be read"}</span>
        <progress aria-label="Pages read" max={pages ?? undefined} value={pages ? pages_done : undefined} />
      </div>
    );
  if (illegible_pages.length === 0) return null;
  const which = `${illegible_pages.length === 1 ? "page" : "pages"} ${illegible_pages.join(", ")}`;
  return <Notice tone="warn">{`No text could be made out on ${which}.`}</Notice>;
}
