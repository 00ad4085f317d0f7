import { Menu as Base } from "@base-ui/react/menu";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useHost } from "../host.ts";

export interface MenuItem {
  label: string;
  note?: string;
  icon?: LucideIcon;
  onSelect(): void;
}

interface MenuProps {
  /** A button. */
  trigger: ReactElement;
  items: MenuItem[];
  align?: "start" | "end";
}

export function Menu({ trigger, items, align = "end" }: MenuProps): ReactNode {
  return (
    <Base.Root modal={false}>
      <Base.Trigger render={trigger} />
      <Base.Portal container={useHost().portal}>
        <Base.Positioner className="floating" positionMethod="fixed" sideOffset={4} align={align}>
          <Base.Popup className="menu">
            {items.map(({ label, note, icon: Icon, onSelect }) => (
              <Base.Item key={label} className="menu-item" onClick={onSelect}>
                {Icon && <Icon aria-hidden />}
                {label}
                {note && <span className="muted">{note}</span>}
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
