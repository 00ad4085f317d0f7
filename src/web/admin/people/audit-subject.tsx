import { Search, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AuditedRecord, AuditFilter } from "../../../contracts/endpoints/audit.ts";
import { recordPath } from "../../../schema/list-path.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Link } from "../../ui/link.tsx";
import { type KINDS, RecordSearch } from "./pickers.tsx";

interface SubjectFilterProps {
  filter: AuditFilter;
  subject?: AuditedRecord;
  onChange(change: AuditFilter): void;
}

const ANY = { matter_id: undefined, client_id: undefined };

/** Narrows the audit log to one matter or client. */
export function SubjectFilter({ filter, subject, onChange }: SubjectFilterProps): ReactNode {
  const [kind, setKind] = useState<keyof typeof KINDS>();
  function choose(id: string): void {
    onChange({ ...ANY, [`${kind}_id`]: id });
    setKind(undefined);
  }
  return (
    <div className="row">
      <Button small icon={Search} onClick={() => setKind("matter")}>
        One matter
      </Button>
      <Button small icon={Search} onClick={() => setKind("client")}>
        One client
      </Button>
      {(filter.matter_id || filter.client_id) && (
        <p className="team-line">
          {subject && (
            <span>
              Only <Link to={recordPath(subject.record, subject.id)}>{subject.name}</Link>
            </span>
          )}
          <IconButton small icon={X} label="Show entries about anything" onClick={() => onChange(ANY)} />
        </p>
      )}
      {kind && (
        <Dialog title={`Entries about one ${kind}`} onClose={() => setKind(undefined)}>
          <RecordSearch kind={kind}>
            {({ id, label }) => (
              <button type="button" onClick={() => choose(id)}>
                {label}
              </button>
            )}
          </RecordSearch>
        </Dialog>
      )}
    </div>
  );
}
