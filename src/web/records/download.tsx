import { useMutation } from "@tanstack/react-query";
import { CalendarPlus, Download, FileSpreadsheet, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { type DownloadFormat, downloadRecords } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import { hearings } from "../../practice/records.ts";
import { toSearch } from "../../schema/list-path.ts";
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

export function DownloadMenu({ query, ...button }: { query: Query } & ButtonProps): ReactNode {
  const { api } = useHost();
  const download = useMutation({
    mutationFn: (format: DownloadFormat) =>
      api.download(downloadRecords, { params: { record: query.record, format }, query: toSearch(query) }),
  });
  const isDiary = query.record === hearings.name && !query.groupBy;
  const items = FORMATS.filter(({ format }) => format !== "ics" || isDiary).map(({ format, label, icon }) => ({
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
