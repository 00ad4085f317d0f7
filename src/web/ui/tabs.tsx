import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useHost } from "../host.ts";
import { Link } from "./link.tsx";
import { Menu } from "./menu.tsx";

export interface Tab {
  key: string;
  label: string;
  /** Beside the label. */
  note?: string;
  to: string;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** In a menu after the others. */
  more?: Tab[];
  current: string;
  className?: string;
  /** How a tab is opened, where that is not as any other link is. */
  onOpen?(path: string): void;
}

/** On a phone a row of links scrolls sideways. */
export function keepInView(link: HTMLElement | null): void {
  const bar = link?.parentElement;
  bar?.scrollTo({ left: (link?.offsetLeft ?? 0) - bar.clientWidth / 2 });
}

/** Each tab is an address, so it can be bookmarked and outlives a reload. */
export function Tabs({ label, tabs, more = [], current, className = "", onOpen }: TabsProps): ReactNode {
  const { navigate } = useHost();
  const open = onOpen ?? navigate;
  const trigger = (
    <button type="button" aria-label={`More: ${label}`}>
      More <ChevronDown aria-hidden />
    </button>
  );
  return (
    <nav className={`tabs ${className}`} aria-label={label}>
      <div>
        {tabs.map(({ key, label, note, to }) => (
          <Link
            key={key}
            ref={key === current ? keepInView : undefined}
            to={to}
            onFollow={open}
            aria-current={key === current ? "page" : undefined}
          >
            {label} {note && <span className="tab-note">{note}</span>}
          </Link>
        ))}
      </div>
      {more.length > 0 && (
        <Menu
          trigger={trigger}
          items={more.map(({ label, note, to }) => ({ label, note, onSelect: () => open(to) }))}
        />
      )}
    </nav>
  );
}
