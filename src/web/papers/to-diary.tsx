import { CalendarPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDay } from "../../answers/format.ts";
import { listDirections, proposeDirections } from "../../contracts/endpoints/papers.ts";
import type { Direction } from "../../contracts/papers.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/field.tsx";
import { Empty, Failure, Loaded } from "../ui/notice.tsx";
import { CardDialog } from "../writes/card-dialog.tsx";

const TITLE = "Dates for the diary";

/** Only this click looks for dates, and only the card's confirmation saves them. */
export function ToDiary({ id }: { id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon={CalendarPlus} onClick={() => setOpen(true)}>
        {TITLE}
      </Button>
      {isOpen && <Directions id={id} onClose={() => setOpen(false)} />}
    </>
  );
}

function labelOf({ kind, date }: Direction): string {
  if (!date) return "Time limit with no date";
  return `${kind === "hearing" ? "Hearing on" : "Task due"} ${formatDay(date)}`;
}

function Source({ of: { sentence, page, remark } }: { of: Direction }): ReactNode {
  return (
    <>
      <blockquote>{sentence}</blockquote>
      <span className="muted">{`Page ${page}.${remark ? ` ${remark}.` : ""}`}</span>
    </>
  );
}

function Directions({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { today } = useMe();
  const found = useEndpoint(listDirections, { params: { id } });
  const propose = useAction(proposeDirections, { changes: false });
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const all = found.data?.directions ?? [];
  const isOpen = ({ date, is_in_diary }: Direction): boolean => date !== null && !is_in_diary;
  const hasPassed = ({ date }: Direction): boolean => date !== null && date < today;
  const chosen = all.filter((one) => isOpen(one) && (ticks[one.key] ?? !hasPassed(one)));

  if (propose.data)
    return (
      <CardDialog title={TITLE} proposal={propose.data} onClose={onClose}>
        <ul className="paper-list">
          {chosen.map((one) => (
            <li key={one.key}>
              <strong>{labelOf(one)}</strong>
              <Source of={one} />
            </li>
          ))}
        </ul>
      </CardDialog>
    );
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <Loaded from={found}>
        {() =>
          all.length === 0 ? (
            <Empty>Atlas found no next date and no time limit here. Read it over yourself.</Empty>
          ) : (
            <ul className="paper-list">
              {all.map((one) => (
                <li key={one.key}>
                  <Checkbox
                    label={
                      labelOf(one) + (one.is_in_diary ? " (in the diary already)" : hasPassed(one) ? " (past)" : "")
                    }
                    disabled={!isOpen(one)}
                    checked={chosen.includes(one)}
                    onChange={({ target }) => setTicks({ ...ticks, [one.key]: target.checked })}
                  />
                  <Source of={one} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Failure error={propose.error} />
      <div className="actions closing">
        <Button onClick={onClose}>Cancel</Button>
        {all.some(isOpen) && (
          <Button
            variant="primary"
            disabled={chosen.length === 0}
            busy={propose.isPending}
            onClick={() => propose.mutate({ params: { id }, body: { keys: chosen.map(({ key }) => key) } })}
          >
            Review
          </Button>
        )}
      </div>
    </Dialog>
  );
}
