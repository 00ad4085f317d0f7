import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { previewImport, runImport } from "../../../contracts/endpoints/imports.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { type Correction, ImportReport, type Settlement, type Upload } from "../../../contracts/imports.ts";
import { useAction } from "../../api/hooks.ts";
import { readFiles } from "./files.ts";

export interface Import {
  upload?: Upload;
  /** The latest preview, which stays while the next is on its way, or what the import did. */
  report?: ImportReport;
  stage: "choosing" | "checking" | "blocked" | "ready" | "importing" | "done";
  error: Error | null;
  choose(files: File[]): void;
  correct(correction: Correction): void;
  /** Previews again, with these in place of the upload's own. */
  revise(changes: Omit<Upload, "files">): void;
  settle(settlements: Settlement[]): void;
  run(): void;
  clear(): void;
}

/** The server keeps nothing between calls, so every correction sends the files again for a new preview. */
export function useImport(): Import {
  const [upload, setUpload] = useState<Upload>();
  const [report, setReport] = useState<ImportReport>();
  const read = useMutation({ mutationFn: readFiles });
  const preview = useAction(previewImport, { changes: false });
  const save = useAction(runImport);
  // The second click of a double click can come before the button shows that it is busy.
  const sent = useRef<Upload>(undefined);

  function check(body: Upload): void {
    setUpload(body);
    save.reset();
    preview.mutate({ body }, { onSuccess: setReport });
  }

  function stage(): Import["stage"] {
    if (read.isPending || preview.isPending) return "checking";
    if (!upload) return "choosing";
    if (save.isPending) return "importing";
    if (save.isSuccess) return "done";
    return preview.isSuccess && !save.isError && report?.problem_count === 0 ? "ready" : "blocked";
  }

  /** The firm's records may have changed since the preview. */
  function showRefusal(error: Error): void {
    const { data } = ImportReport.safeParse(error instanceof AtlasError && error.details);
    if (data) setReport(data);
  }

  function clear(): void {
    for (const action of [preview, save]) action.reset();
    setUpload(undefined);
    setReport(undefined);
  }

  return {
    upload,
    report,
    stage: stage(),
    error: read.error ?? preview.error ?? save.error,
    choose(files) {
      // A file that was mended and chosen again keeps its corrections.
      const isSameAgain = !save.isSuccess && `${files.map(nameOf)}` === `${upload?.files.map(nameOf)}`;
      clear();
      read.mutate(files, { onSuccess: (files) => check({ ...(isSameAgain && upload), files }) });
    },
    correct: (correction) =>
      upload && check({ ...upload, corrections: withCorrection(upload.corrections, correction) }),
    revise: (changes) => upload && check({ ...upload, ...changes }),
    settle(chosen) {
      const others = upload?.settle?.filter(({ conflict }) => !chosen.some((one) => one.conflict === conflict)) ?? [];
      if (upload) check({ ...upload, settle: [...others, ...chosen] });
    },
    run() {
      if (!upload || sent.current === upload) return;
      sent.current = upload;
      save.mutate({ body: upload }, { onSuccess: setReport, onError: showRefusal });
    },
    clear,
  };
}

const nameOf = ({ name }: { name: string }): string => name;

/** A correction to a sheet's table voids those to its columns, whose fields were the other table's. */
const withCorrection = (earlier: Correction[] = [], next: Correction): Correction[] => [
  ...earlier.filter(
    ({ sheet, heading }) => sheet !== next.sheet || (next.heading !== undefined && heading !== next.heading),
  ),
  next,
];
