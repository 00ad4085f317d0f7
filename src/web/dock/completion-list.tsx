import type { ReactNode } from "react";
import type { Completion } from "../../contracts/dock.ts";
import { type Completing, keyOf } from "./use-completions.ts";

interface CompletionListProps extends Pick<Completing, "completions" | "active"> {
  id: string;
  onPick(completion: Completion): void;
}

/** The focus stays in the box, which takes the keys. So a phone's keyboard stays up when one is touched. */
export function CompletionList({ id, completions, active, onPick }: CompletionListProps): ReactNode {
  const count = completions.length;
  return (
    <>
      <span className="sr-only" aria-live="polite">
        {count > 0 && `${count} ${count === 1 ? "completion" : "completions"}. Use the arrow keys, then Enter.`}
      </span>
      {count > 0 && (
        <div
          id={id}
          className="completions"
          role="listbox"
          aria-label="Completions"
          onMouseDown={(event) => event.preventDefault()}
        >
          {completions.map((one, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the box takes the keys
            <div
              key={keyOf(one)}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={one === active}
              onClick={() => onPick(one)}
            >
              <span>{one.label}</span> <span className="muted">{one.note}</span>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
