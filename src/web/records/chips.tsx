import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Part } from "./reading.ts";

export const Chips = ({ parts, onRemove }: { parts: Part[]; onRemove(part: Part): void }): ReactNode =>
  parts.map((part) => (
    <span key={part.label} className="chip">
      {part.label}
      <button type="button" className="chip-remove" aria-label={`Remove: ${part.label}`} onClick={() => onRemove(part)}>
        <X aria-hidden />
      </button>
    </span>
  ));
