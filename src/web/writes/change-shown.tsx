import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { EMPTY_VALUE } from "../../answers/proposal.ts";
import type { RecordChange } from "../../contracts/proposal.ts";

const Value = ({ of }: { of: string | null }): ReactNode => of ?? <span className="muted">{EMPTY_VALUE}</span>;

/** What a change does to each field, or what the record that it removes holds. */
export const FieldsShown = ({ action, fields }: Pick<RecordChange, "action" | "fields">): ReactNode => (
  <dl className="changed-fields">
    {fields.map(({ field, label, before, after }) => (
      <div key={field}>
        <dt>{label}</dt>
        <dd>
          {action === "update" && (
            <>
              <span className="muted">{before ?? EMPTY_VALUE}</span>
              <ArrowRight role="img" aria-label="becomes" />
            </>
          )}
          <Value of={action === "remove" ? before : after} />
        </dd>
      </div>
    ))}
  </dl>
);
