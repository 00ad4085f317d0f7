import type { ReactNode } from "react";
import type { Row } from "../../contracts/read.ts";
import { Cell } from "../records/cell.tsx";
import { Badge } from "../ui/notice.tsx";
import { RowActions } from "../writes/slots.tsx";
import { detailsOf, hallOf, itemOf, type Mark, storyOf } from "./facts.ts";
import { cell, hearings } from "./query.ts";

export const HearingMarks = ({ marks }: { marks: Mark[] }): ReactNode =>
  marks.length > 0 && (
    <span className="hearing-marks">
      {marks.map(({ text, tone }) => (
        <Badge key={text} tone={tone}>
          {text}
        </Badge>
      ))}
    </span>
  );

/** One entry of the cause list. */
export const Hearing = ({ row, marks }: { row: Row; marks: Mark[] }): ReactNode => (
  <li className="hearing">
    <span className="hearing-place">
      <strong>{itemOf(row) || "Item –"}</strong>
      <span>{hallOf(row)}</span>
      <span>{cell(row, "time")}</span>
    </span>
    <span className="hearing-matter">
      <Cell record={hearings} row={row} name="matter_id" />
      <span className="muted">{detailsOf(row).join(" · ")}</span>
      {storyOf(row).map((line) => (
        <span key={line} className="hearing-story">
          {line}
        </span>
      ))}
    </span>
    <span className="hearing-counsel">
      {cell(row, "counsel_id")}
      <HearingMarks marks={marks} />
    </span>
    <span className="hearing-outcome">
      <Cell record={hearings} row={row} name="outcome" />
      <RowActions record={hearings} row={row} />
    </span>
  </li>
);
