import type { ReactNode } from "react";
import type { TakenAsOne } from "../../../contracts/identity.ts";
import type { ImportReport } from "../../../contracts/imports.ts";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { textOf } from "./about.tsx";

const TAKEN: Column<TakenAsOne>[] = [
  { label: "In the file", kind: "lead", cell: ({ written }) => written },
  { label: "Taken for", cell: ({ record }) => record.label },
  { label: "By", cell: ({ reason }) => reason },
];

export const NamesTakenAsOne = ({ report: { taken_as_one } }: { report: ImportReport }): ReactNode =>
  taken_as_one.length > 0 && (
    <Panel title="Names taken as one" flush>
      <Roster
        label="Names taken as one"
        columns={TAKEN}
        rows={taken_as_one}
        keyOf={(_, index) => index}
        textOf={textOf}
      />
    </Panel>
  );
