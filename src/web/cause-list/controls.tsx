import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { type Day, plusDays } from "../../language/calendar.ts";
import { useMe } from "../host.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { formatFullDay } from "./query.ts";

interface DayControlsProps {
  day: Day;
  onShow(day: Day): void;
  children?: ReactNode;
}

export function DayControls({ day, onShow, children }: DayControlsProps): ReactNode {
  const { today } = useMe();
  return (
    <div className="day-controls">
      <IconButton small icon={ChevronLeft} label="Day before" onClick={() => onShow(plusDays(day, -1))} />
      <span aria-live="polite">{formatFullDay(day)}</span>
      <IconButton small icon={ChevronRight} label="Day after" onClick={() => onShow(plusDays(day, 1))} />
      {day !== today && (
        <Button variant="quiet" small onClick={() => onShow(today)}>
          Today
        </Button>
      )}
      {children}
    </div>
  );
}

export function WhoseToggle({ isMine, onChoose }: { isMine: boolean; onChoose(isMine: boolean): void }): ReactNode {
  return (
    <div className="row whose">
      {[true, false].map((mine) => (
        <button
          key={String(mine)}
          type="button"
          className="toggle"
          aria-pressed={mine === isMine}
          onClick={() => onChoose(mine)}
        >
          {mine ? "Mine" : "Everyone's"}
        </button>
      ))}
    </div>
  );
}
