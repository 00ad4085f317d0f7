import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Download } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { formatCount } from "../../answers/format.ts";
import { attachDocumentFile, downloadDocument, getDocumentPage } from "../../contracts/endpoints/papers.ts";
import type { PaperFile } from "../../contracts/papers.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useHost } from "../host.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Empty, Failure, Loaded, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/page.tsx";
import { Chooser, useMayFile, withinLimit } from "./adding.tsx";
import { ReadingNotice, useReading } from "./reading.tsx";
import { ToDiary } from "./to-diary.tsx";

/** On a document's page: its file, and its text a page at a time. */
export function DocumentText({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(id)}>{({ file }) => (file ? <Filed {...{ id, file }} /> : <NoFile id={id} />)}</Loaded>
  );
}

function NoFile({ id }: { id: string }): ReactNode {
  const { api } = useHost();
  const cache = useQueryClient();
  const attach = useMutation({
    mutationFn: async (file: File) =>
      api.call(attachDocumentFile, { params: { id }, query: { name: file.name }, file: await withinLimit(file) }),
    onSuccess: () => cache.invalidateQueries(),
  });
  const chooser = useMayFile() && (
    <Chooser small busy={attach.isPending} onFiles={([file]) => file && attach.mutate(file)}>
      Add its file
    </Chooser>
  );
  return (
    <Panel title="Text" actions={chooser}>
      <Failure error={attach.error} />
      <Empty>This document has no file, so there is nothing to search.</Empty>
    </Panel>
  );
}

function Filed({ id, file }: { id: string; file: PaperFile }): ReactNode {
  const { api } = useHost();
  const download = useMutation({ mutationFn: () => api.download(downloadDocument, { params: { id } }) });
  const actions = (
    <>
      {useMayFile() && file.reading === "read" && <ToDiary id={id} />}
      <Button small icon={Download} title={file.name} busy={download.isPending} onClick={() => download.mutate()}>
        Download the original
      </Button>
    </>
  );
  return (
    <Panel title="Text" actions={actions}>
      <Failure error={download.error} />
      <ReadingNotice file={file} />
      {file.pages_done > 0 && file.reading !== "illegible" && <Pages id={id} last={file.pages_done} />}
    </Panel>
  );
}

/** A printed line that ends within a sentence would break a second time on a narrow screen. */
const reflowed = (text: string): string => text.replace(/(?<![\n.:;])\n(?=\p{Ll})/gu, " ");

const bringIntoView = (mark: HTMLElement | null): void => mark?.scrollIntoView({ block: "center" });

function Pages({ id, last }: { id: string; last: number }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const within = (asked: unknown): number => Math.min(last, Math.max(1, Math.trunc(Number(asked)) || 1));
  const page = within(search.get("page"));
  const marked = Number(search.get("passage"));
  const read = useEndpoint(getDocumentPage, { params: { id, page: String(page) } });
  const turnTo = (asked: unknown): void =>
    setSearch({ page: String(within(asked)) }, { replace: true, preventScrollReset: true });
  return (
    <>
      {last > 1 && (
        <form
          className="paper-pager"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            turnTo(new FormData(event.currentTarget).get("page"));
          }}
        >
          <IconButton icon={ChevronLeft} label="Previous page" busy={page === 1} onClick={() => turnTo(page - 1)} />
          <Field key={page} label="Page" name="page" inputMode="numeric" defaultValue={page} />
          <span className="muted">of {formatCount(last)}</span>
          <IconButton icon={ChevronRight} label="Next page" busy={page === last} onClick={() => turnTo(page + 1)} />
        </form>
      )}
      <Loaded from={read}>
        {({ is_ocr, passages }) => (
          <>
            {is_ocr && <Notice>This page was read by OCR. Check names and figures against the original.</Notice>}
            {passages.length === 0 && <Empty>This page has no text.</Empty>}
            <div className="paper-text">
              {passages.map(reflowed).map((text, at) =>
                at + 1 === marked ? (
                  <mark key={at} ref={bringIntoView}>
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
