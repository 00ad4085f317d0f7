import type { ReactNode } from "react";
import { capitalise } from "../../../answers/format.ts";
import type { Labelled } from "../../../contracts/admin.ts";
import type { Decision, Resemblance } from "../../../contracts/identity.ts";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Badge } from "../../ui/notice.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";

export const decisionOn = ({ table, record, like }: Resemblance, same: boolean): Decision => ({
  table,
  id: record.id,
  like_id: like.id,
  same,
});

interface QuestionsProps {
  resemblances: Resemblance[];
  /** Whether the records are saved, and so have pages. */
  areSaved?: boolean;
  onAnswer(resemblance: Resemblance, same: boolean): void;
}

export function Questions({ resemblances, areSaved, onAnswer }: QuestionsProps): ReactNode {
  const named = (table: string, { id, label }: Labelled): ReactNode =>
    areSaved && table !== "users" ? <Link to={`/${table}/${encodeURIComponent(id)}`}>{label}</Link> : label;
  const answer = (one: Resemblance, same: boolean, label: string): ReactNode => (
    <Button
      small
      aria-label={`${label}: ${one.record.label} and ${one.like.label}`}
      onClick={() => onAnswer(one, same)}
    >
      {label}
    </Button>
  );
  const columns: Column<Resemblance>[] = [
    { label: "New", kind: "lead", cell: ({ table, record }) => named(table, record) },
    { label: "May be", kind: "long", cell: ({ table, like }) => named(table, like) },
    {
      label: "They have",
      cell: ({ reason, guarded }) => (
        <>
          {capitalise(reason)} {guarded && <Badge tone="warn">Same barriers for now</Badge>}
        </>
      ),
    },
    {
      label: "Answer",
      hideLabel: true,
      kind: "figure",
      cell: (one) => (
        <span className="answers">
          {answer(one, true, "Same")}
          {answer(one, false, "Different")}
        </span>
      ),
    },
  ];
  return (
    <Roster
      label="Possible duplicates"
      columns={columns}
      rows={resemblances}
      keyOf={({ table, record, like }) => JSON.stringify([table, record.id, like.id])}
      textOf={({ record, like, reason }) => [record.label, like.label, reason].join(" ")}
      empty="None that you can see. An import asks here about a new client, matter or person that looks like one you have."
    />
  );
}
