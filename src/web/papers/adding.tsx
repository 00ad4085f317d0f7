import { useQueryClient } from "@tanstack/react-query";
import { Paperclip } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type PaperUpload, type Uploaded, uploadDocument } from "../../contracts/endpoints/papers.ts";
import { PAPER_LIMITS, TOO_LARGE } from "../../contracts/papers.ts";
import { documentPath } from "../../practice/documents/path.ts";
import { documents } from "../../practice/records.ts";
import { writePermission } from "../../schema/declaration.ts";
import { useHost, useMay } from "../host.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Link } from "../ui/link.tsx";
import { Badge, Failure } from "../ui/notice.tsx";
import { ReadingNotice, useReading } from "./reading.tsx";

/** A paper that is added to a hearing takes its matter and its day. */
export type Filing = Pick<PaperUpload, "matter_id" | "date">;

interface Sending {
  file: File;
  outcome?: Uploaded | Error;
}

export const useMayFile = (): boolean => useMay(writePermission(documents.permission));

/** A server that refuses a body part way looks to a browser like a lost connection, so the size is checked here. */
export const withinLimit = (file: File): Promise<File> =>
  file.size > PAPER_LIMITS.bytes ? Promise.reject(new Error(`That file ${TOO_LARGE}`)) : Promise.resolve(file);

/** Sends files one after another, and goes on if its dialog is closed. A failure opens that again. */
function useSending(filing: Filing): [send: (files: File[]) => void, dialog: ReactNode] {
  const { api } = useHost();
  const cache = useQueryClient();
  const [shown, setShown] = useState<Sending[]>([]);
  const queue = useRef(Promise.resolve());

  async function sendOne(file: File): Promise<void> {
    const outcome = await withinLimit(file)
      .then(() => api.call(uploadDocument, { query: { ...filing, name: file.name }, file }))
      .catch((error: Error) => error);
    setShown((all) => {
      const isLost = outcome instanceof Error && !all.some((one) => one.file === file);
      return isLost ? [...all, { file, outcome }] : all.map((one) => (one.file === file ? { file, outcome } : one));
    });
    void cache.invalidateQueries();
  }
  function send(files: File[]): void {
    setShown((all) => [...all, ...files.map((file) => ({ file }))]);
    for (const file of files) queue.current = queue.current.then(() => sendOne(file));
  }
  function close(): void {
    setShown([]);
    void cache.invalidateQueries();
  }
  const dialog = shown.length > 0 && (
    <Dialog title="Add papers" onClose={close}>
      <ul className="paper-list">
        {shown.map(({ file, outcome }, at) => (
          <li key={at}>
            {outcome && !(outcome instanceof Error) ? (
              <Added {...outcome} />
            ) : (
              <>
                <span>{file.name}</span>
                {outcome ? <Failure error={outcome} /> : <span className="muted">Sending…</span>}
              </>
            )}
          </li>
        ))}
      </ul>
      <div className="actions closing">
        <Button autoFocus onClick={close}>
          Back to the page
        </Button>
      </div>
    </Dialog>
  );
  return [send, dialog];
}

function Added({ id, title, is_new }: Uploaded): ReactNode {
  const file = useReading(id).data?.file;
  return (
    <>
      <div className="row">
        <Link to={documentPath({ id })}>{title}</Link>
        {!is_new && <Badge>Already in this matter</Badge>}
        {file?.reading === "read" && <Badge tone="good">Searchable</Badge>}
      </div>
      {file && <ReadingNotice file={file} />}
    </>
  );
}

interface ChooserProps extends ButtonProps {
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** A button that opens the browser's choice of files. */
export function Chooser({ multiple, onFiles, ...button }: ChooserProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Paperclip} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Or choosing the same file again would not count as a change.
          target.value = "";
        }}
      />
    </>
  );
}

export function AddPapers({ filing, ...button }: { filing: Filing } & ButtonProps): ReactNode {
  const [send, dialog] = useSending(filing);
  if (!useMayFile()) return null;
  return (
    <>
      <Chooser multiple onFiles={send} title="Or drop them anywhere on this page" {...button}>
        Add papers
      </Chooser>
      {dialog}
    </>
  );
}

/** While it is rendered, the whole window takes dropped files. */
export function PaperDrop({ filing, called }: { filing: Filing; called: string }): ReactNode {
  const [send, dialog] = useSending(filing);
  const [isOver, setOver] = useState(false);
  const mayFile = useMayFile();
  useEffect(() => {
    if (!mayFile) return;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") send([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) window.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  });
  return (
    <>
      {isOver && <div className="paper-drop">{`Drop papers to add them to ${called}`}</div>}
      {dialog}
    </>
  );
}
