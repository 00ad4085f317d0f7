import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { Labelled, Matches } from "../../../contracts/admin.ts";
import { findClients, findMatters, listUsers } from "../../../contracts/endpoints/admin.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { Field, Select } from "../../ui/field.tsx";
import { Loaded } from "../../ui/notice.tsx";
import { useAfterPause } from "../../use-after-pause.ts";

export const KINDS = {
  client: { endpoint: findClients, label: "Client", placeholder: "Search by name" },
  matter: { endpoint: findMatters, label: "Matter", placeholder: "Search by number or title" },
};

interface RecordSearchProps {
  kind: keyof typeof KINDS;
  /** What stands for one match. */
  children(match: Labelled): ReactNode;
}

export function RecordSearch({ kind, children }: RecordSearchProps): ReactNode {
  const { endpoint, label, placeholder } = KINDS[kind];
  const [typed, setTyped] = useState("");
  const search = useAfterPause(typed);
  const found = useEndpoint(endpoint, { query: { search } }, { keepPrevious: true });

  return (
    <>
      <Field
        type="search"
        {...{ label, placeholder }}
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className="matches">
        <Loaded from={found}>
          {(result) => (
            <>
              {result.matches.map((match) => (
                <div key={match.id}>{children(match)}</div>
              ))}
              <p className="muted" role="status">
                {remainder(result)}
              </p>
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

function remainder({ count, matches }: Matches): string {
  if (count === 0) return "Nothing matches.";
  return count > matches.length ? `And ${formatCount(count - matches.length)} more. Type to narrow the list.` : "";
}

interface UserSelectProps {
  label: string;
  /** The ids of those who are not on offer. */
  except?: string[];
  value: string;
  onChange(id: string): void;
}

export function UserSelect({ label, except = [], value, onChange }: UserSelectProps): ReactNode {
  const { data, error } = useEndpoint(listUsers);
  const options = (data?.users ?? [])
    .filter(({ id, active }) => active && !except.includes(id))
    .map(({ id, name, email, role }) => ({ value: id, label: `${name} · ${email ?? role}` }));
  return (
    <Select
      {...{ label, value }}
      required
      error={error?.message}
      options={[{ value: "", label: "Choose…" }, ...options]}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
