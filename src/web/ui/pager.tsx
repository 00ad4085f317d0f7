import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "../../answers/format.ts";
import { IconButton } from "./button.tsx";

interface PagerProps {
  /** From 1. */
  page: number;
  size: number;
  count: number;
  onPage(page: number): void;
}

export function Pager({ page, size, count, onPage }: PagerProps): ReactNode {
  const last = Math.max(1, Math.ceil(count / size));
  if (last === 1 && page === 1) return null;
  const shown = `${formatCount((page - 1) * size + 1)}–${formatCount(Math.min(count, page * size))}`;
  return (
    <nav className="pager" aria-label="Pages">
      <span className="muted">{`${page > last ? "None" : shown} of ${formatCount(count)}`}</span>
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        busy={page <= 1}
        onClick={() => onPage(Math.min(page - 1, last))}
      />
      <IconButton icon={ChevronRight} label="Next page" busy={page >= last} onClick={() => onPage(page + 1)} />
    </nav>
  );
}
