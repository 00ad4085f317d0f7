import type { ReactNode } from "react";
import { formatDay } from "../../../answers/format.ts";
import {
  chooseEveningEmail,
  EVENING,
  type EveningEmail,
  type Notifications,
} from "../../../contracts/endpoints/notifications.ts";
import { useAction } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Checkbox, Select } from "../../ui/field.tsx";
import { Failure, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";

const HOURS = Array.from({ length: EVENING.last - EVENING.first + 1 }, (_, after) => EVENING.first + after).map(
  (hour) => ({ value: String(hour), label: `${hour - 12} pm` }),
);
const LISTS = [
  { value: "false", label: "My own hearings and matters" },
  { value: "true", label: "The whole firm's" },
];

export function EmailPanel({ email: { obstacle, last, ...saved } }: Pick<Notifications, "email">): ReactNode {
  const { user } = useMe();
  const save = useAction(chooseEveningEmail);
  // A choice shows at once, and is taken back if it cannot be saved.
  const chosen = { ...saved, ...(!save.isError && save.variables?.body) };
  const choose = (change: Partial<EveningEmail>): void => save.mutate({ body: { ...chosen, ...change } });
  return (
    <Panel title="Evening email" note={<span role="status">{save.isSuccess && "Saved"}</span>}>
      <p>Tomorrow's list, and what needs your attention.</p>
      {obstacle && <Notice>{obstacle}</Notice>}
      {(!obstacle || chosen.enabled) && (
        <Checkbox
          label={user.email ? `Send it to ${user.email}` : "Send it"}
          checked={chosen.enabled}
          onChange={({ target }) => choose({ enabled: target.checked })}
        />
      )}
      {!obstacle && chosen.enabled && (
        <>
          <Select
            label="At"
            options={HOURS}
            value={chosen.hour}
            onChange={({ target }) => choose({ hour: Number(target.value) })}
          />
          <Select
            label="Whose list"
            options={LISTS}
            value={String(chosen.whole_firm)}
            onChange={({ target }) => choose({ whole_firm: target.value === "true" })}
          />
        </>
      )}
      <Failure error={save.error} />
      {last?.outcome === "sent" && <p className="muted">Last sent on {formatDay(last.day)}.</p>}
      {last?.outcome === "failed" && (
        <Notice tone="warn">The email of {formatDay(last.day)} could not be sent. The server's log says why.</Notice>
      )}
    </Panel>
  );
}
