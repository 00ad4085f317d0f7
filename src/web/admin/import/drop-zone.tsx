import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { ACCEPTED, MAX_MEGABYTES } from "./files.ts";

/** The browser's own file input lies over the whole of it, unseen, and takes both clicks and drops. */
export const DropZone = ({ names, onFiles }: { names?: string[]; onFiles(files: File[]): void }): ReactNode => (
  <label className={names ? "drop-zone filled" : "drop-zone"}>
    <FileSpreadsheet aria-hidden />
    <strong>{names ? names.join(", ") : "Choose files, or drop them here"}</strong>
    <span className="muted">
      {names
        ? "Choose files again"
        : `CSV files or an Excel workbook, up to ${MAX_MEGABYTES} MB in all. One case register is enough.`}
    </span>
    <input
      type="file"
      multiple
      accept={ACCEPTED}
      onChange={({ target }) => {
        if (target.files?.length) onFiles([...target.files]);
        // Or choosing the same file again, once mended, would not count as a change.
        target.value = "";
      }}
    />
  </label>
);
