import { useMutation } from "@tanstack/react-query";
import { CalendarPlus, Download, FileSpreadsheet, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { type DownloadFormat, downloadRecords } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import { toSearch } from "../../schema/list-path.ts";
import { isDiary } from "../cause-list/query.ts";
import { useHost } from "../host.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Menu } from "../ui/menu.tsx";
import { Failure } from "../ui/notice.tsx";

const FORMATS = [
  { format: "xlsx", label: "Excel", icon: FileSpreadsheet },
  { format: "csv", label: "CSV", icon: FileText },
  { format: "ics", label: "Calendar", icon: CalendarPlus },
] as const;

interface DownloadMenuProps extends ButtonProps {
  query: Query;
  /** Without any, a sheet has every field of the record. */
  columns?: string[];
}

export function DownloadMenu({ query, columns = [], ...button }: DownloadMenuProps): ReactNode {
  const { api } = useHost();
  const search = new URLSearchParams([...toSearch(query), ...columns.map((name) => ["column", name])]);
  const download = useMutation({
    mutationFn: (format: DownloadFormat) =>
      api.download(downloadRecords, { params: { record: query.record, format }, query: search }),
  });
  const items = FORMATS.filter(({ format }) => format !== "ics" || isDiary(query)).map(({ format, label, icon }) => ({
    label,
    icon,
    onSelect: () => download.mutate(format),
  }));
  const trigger = (
    <Button icon={Download} {...button}>
      {download.isPending ? "Preparing…" : "Download"}
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger} items={items} />
      {download.error && (
        <Dialog title="Nothing was downloaded" onClose={download.reset}>
          <Failure error={download.error} />
        </Dialog>
      )}
    </>
  );
}
