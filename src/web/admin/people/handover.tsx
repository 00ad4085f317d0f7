import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { FirmUser } from "../../../contracts/admin.ts";
import { handOverWork, listWork, type WorkInMatter } from "../../../contracts/endpoints/leaving.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Loaded, Notice } from "../../ui/notice.tsx";
import type { UserDialogProps } from "./sign-in-dialogs.tsx";

const keyOf = ({ matter }: WorkInMatter): string => matter?.id ?? "";
const sizeOf = (work: WorkInMatter[]): number => work.reduce((sum, { items }) => sum + items.length, 0);
const things = (count: number): string => `${formatCount(count)} item${count === 1 ? "" : "s"}`;
const optionsOf = (none: string, users: FirmUser[]) => [
  { value: "", label: none },
  ...users.map(({ id, name, role }) => ({ value: id, label: `${name} · ${role}` })),
];

export const DeactivateDialog = (props: UserDialogProps): ReactNode => <HandoverDialog {...props} deactivate />;

/** Shows what someone holds, and gives it away. Only what is on screen is given. */
export function HandoverDialog({
  user,
  onClose,
  deactivate = false,
}: UserDialogProps & { deactivate?: boolean }): ReactNode {
  const params = { id: user.id };
  const held = useEndpoint(listWork, { params });
  const handOver = useAction(handOverWork);
  const [everything, setEverything] = useState("");
  const [chosen, setChosen] = useState(new Map<string, string>());
  const { work = [], colleagues = [] } = held.data ?? {};
  function takerOf(lot: WorkInMatter): string {
    const taker = chosen.get(keyOf(lot)) ?? everything;
    return lot.shut_out.includes(taker) ? "" : taker;
  }
  const give = work
    .filter(takerOf)
    .flatMap((lot) => lot.items.map(({ record, id }) => ({ record, id, to: takerOf(lot) })));
  const staying = sizeOf(work) - give.length;

  if (handOver.data && handOver.variables?.body) {
    const { given, left } = handOver.data;
    return (
      <Dialog title={deactivate ? `${user.name} is deactivated` : "Handed over"} onClose={onClose}>
        <p>{things(given)} handed over.</p>
        {given < handOver.variables.body.give.length && (
          <Notice tone="warn">The rest had changed meanwhile, or could no longer go to the colleague you chose.</Notice>
        )}
        {left.length > 0 && (
          <p>{`Still with ${user.name}: ${things(sizeOf(left))}. “Hand over work”, in their menu, lists that.`}</p>
        )}
        <div className="actions">
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }
  function submit(): void {
    if (!deactivate && give.length === 0) onClose();
    else handOver.mutate({ params, body: { give, deactivate } }, give.length ? {} : { onSuccess: onClose });
  }
  return (
    <FormDialog
      title={deactivate ? `Deactivate ${user.name}?` : `Hand over ${user.name}'s work`}
      verb={
        deactivate ? (give.length ? "Hand over and deactivate" : "Deactivate") : give.length ? "Hand over" : "Leave it"
      }
      danger={deactivate}
      action={{ ...handOver, isPending: handOver.isPending || held.isPending }}
      onSubmit={submit}
      onClose={onClose}
    >
      {deactivate && <p>They are signed out, and cannot sign in. Their name stays on their past work.</p>}
      <Loaded from={held}>
        {() =>
          work.length === 0 ? (
            <p>They hold no open work that you can see.</p>
          ) : (
            <>
              <Select
                label="Give all their open work to"
                hint={`${things(sizeOf(work))}, listed below by matter.`}
                options={optionsOf("Nobody", colleagues)}
                value={everything}
                onChange={({ target }) => {
                  setEverything(target.value);
                  setChosen(new Map());
                }}
              />
              <ul className="handover" aria-label="Open work">
                {work.map((lot) => (
                  <Lot
                    key={keyOf(lot)}
                    {...{ lot, colleagues }}
                    taker={takerOf(lot)}
                    barred={
                      takerOf(lot)
                        ? undefined
                        : colleagues.find(({ id }) => id === everything && lot.shut_out.includes(id))
                    }
                    onChoose={(id) => setChosen(new Map(chosen).set(keyOf(lot), id))}
                  />
                ))}
              </ul>
              {staying > 0 && (deactivate || !user.active) && (
                <Notice tone="warn">{`${things(staying)} will stay with ${user.name}, who cannot sign in to see to it.`}</Notice>
              )}
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}

interface LotProps {
  lot: WorkInMatter;
  colleagues: FirmUser[];
  taker: string;
  /** Whoever was to have everything, if they cannot have this. */
  barred?: FirmUser;
  onChoose(id: string): void;
}

function Lot({ lot: { matter, items, shut_out }, colleagues, taker, barred, onChoose }: LotProps): ReactNode {
  const able = colleagues.filter(({ id }) => !shut_out.includes(id));
  return (
    <li>
      <Select
        label={matter?.label ?? "In no matter"}
        options={optionsOf("Leave it with them", able)}
        error={barred && `${barred.name} cannot see this matter.`}
        value={taker}
        onChange={({ target }) => onChoose(target.value)}
      />
      <ul className="muted">
        {items.map(({ record, id, label }) => (
          <li key={`${record} ${id}`}>{label}</li>
        ))}
      </ul>
    </li>
  );
}
