import { BookmarkPlus, Ellipsis, WholeWord, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount, formatDay } from "../../../answers/format.ts";
import {
  DAYS_COUNTED,
  type SentQuestion,
  type Unsent,
  withdrawQuestion,
} from "../../../contracts/endpoints/teaching.ts";
import type { Teaching } from "../../../contracts/teaching.ts";
import { todayIn } from "../../../language/calendar.ts";
import { useAction } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { IconButton } from "../../ui/button.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { Badge, Failure } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { TeachingForm } from "./form.tsx";
import { KINDS } from "./words.ts";

function wordUnsent({ refused, marked }: Unsent): string {
  const were = (count: number): string => `${formatCount(count)} ${count === 1 ? "was" : "were"}`;
  if (refused + marked === 0) return `No other question was refused or marked down in the last ${DAYS_COUNTED} days.`;
  return `Of the other questions in the last ${DAYS_COUNTED} days, ${were(refused)} refused and ${were(marked)} marked down. Their words are not shown here.`;
}

export function SentQuestions({ questions, unsent }: { questions: SentQuestion[]; unsent: Unsent }): ReactNode {
  const { time_zone } = useMe().firm;
  const dismiss = useAction(withdrawQuestion);
  const [dialog, setDialog] = useState<ReactNode>();

  function menuOf({ turn_id: id, message }: SentQuestion): MenuItem[] {
    const done = (): void => dismiss.mutate({ params: { id } });
    const open = (kind: Teaching["kind"]) => (): void =>
      setDialog(<TeachingForm kind={kind} sent={message} onSaved={done} onClose={() => setDialog(undefined)} />);
    return [
      { label: KINDS.question.add, icon: BookmarkPlus, onSelect: open("question") },
      { label: KINDS.word.add, icon: WholeWord, onSelect: open("word") },
      { label: "Dismiss", icon: X, onSelect: done },
    ];
  }

  const columns: Column<SentQuestion>[] = [
    {
      label: "Question",
      kind: "lead",
      cell: ({ message, marked }) => (
        <>
          {message} {marked && <Badge tone="warn">Marked down</Badge>}
        </>
      ),
    },
    { label: "From", kind: "short", cell: ({ user }) => user },
    { label: "Sent", kind: "short", cell: ({ sent_at }) => formatDay(todayIn(time_zone, new Date(sent_at))) },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: (sent) => (
        <Menu
          trigger={<IconButton small icon={Ellipsis} label={`Deal with “${sent.message}”`} />}
          items={menuOf(sent)}
        />
      ),
    },
  ];

  return (
    <Panel title="Sent to the admins" flush>
      <Failure error={dismiss.error} />
      <Roster
        label="Sent questions"
        columns={columns}
        rows={questions}
        keyOf={({ turn_id }) => turn_id}
        textOf={({ message, user }) => `${message} ${user}`}
        empty="None. Anyone whose question is missed can send it here. You see no other question of theirs."
      />
      <p className="muted panel-body">{wordUnsent(unsent)}</p>
      {dialog}
    </Panel>
  );
}
