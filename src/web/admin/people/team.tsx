import { Lock, LockOpen, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { joinWith } from "../../../answers/format.ts";
import type { MatterAccess } from "../../../contracts/admin.ts";
import { addToTeam, getMatterAccess, removeFromTeam, setRestricted } from "../../../contracts/endpoints/admin.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Badge, Failure, Loaded, Notice } from "../../ui/notice.tsx";
import { titleOf } from "../words.ts";
import { UserSelect } from "./pickers.tsx";

interface TeamProps {
  matterId: string;
  /** Called once the admin's own change has hidden the matter from them. */
  onShutOut(): void;
}

interface ChangeProps extends Pick<TeamProps, "onShutOut"> {
  matter: MatterAccess;
  onClose(): void;
}

export function Team({ matterId, onShutOut }: TeamProps): ReactNode {
  const access = useEndpoint(getMatterAccess, { params: { id: matterId } });
  const [dialog, setDialog] = useState<ReactNode>();
  const endings = { onShutOut, onClose: () => setDialog(undefined) };
  return (
    <>
      <Loaded from={access}>
        {(matter) => (
          <>
            <div className="team-line">
              <p>
                {matter.restricted
                  ? "Restricted: only its team can see this matter."
                  : "Open to the firm: all who read matters can see this one, unless walled off."}
              </p>
              <Button
                small
                icon={matter.restricted ? LockOpen : Lock}
                onClick={() => setDialog(<RestrictDialog matter={matter} {...endings} />)}
              >
                {matter.restricted ? "Open to the firm" : "Restrict"}
              </Button>
            </div>
            <ul className="team" aria-label="Team">
              {matter.team.map((member) => (
                <li key={member.id} className="team-line">
                  <span>
                    {member.name} <span className="muted">{titleOf(member.role)}</span>{" "}
                    {member.walled && <Badge tone="warn">Walled off</Badge>}{" "}
                    {!member.active && <Badge>Deactivated</Badge>}
                  </span>
                  <IconButton
                    small
                    icon={X}
                    label={`Take ${member.name} off the team`}
                    onClick={() => setDialog(<RemoveDialog matter={matter} member={member} {...endings} />)}
                  />
                </li>
              ))}
            </ul>
            <AddMember matter={matter} />
          </>
        )}
      </Loaded>
      {dialog}
    </>
  );
}

function AddMember({ matter: { id, team } }: { matter: MatterAccess }): ReactNode {
  const add = useAction(addToTeam);
  const [userId, setUserId] = useState("");
  return (
    <>
      <form
        className="team-add"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate({ params: { id, user_id: userId } }, { onSuccess: () => setUserId("") });
        }}
      >
        <UserSelect label="Add to the team" except={team.map(({ id }) => id)} value={userId} onChange={setUserId} />
        <Button type="submit" busy={add.isPending}>
          Add
        </Button>
      </form>
      <Failure error={add.error} />
    </>
  );
}

const ShutOutWarning = (): ReactNode => (
  <Notice tone="warn">You will no longer see this matter, and will not be able to undo this.</Notice>
);

function Losers({ losers }: { losers: MatterAccess["would_lose"] }): ReactNode {
  const lawyer = losers.find(({ responsible }) => responsible);
  const others = losers.filter((one) => one !== lawyer).map(({ name }) => name);
  return (
    <>
      {lawyer && (
        <Notice tone="warn">{lawyer.name}, its responsible lawyer, is not on the team and will lose it.</Notice>
      )}
      {others.length > 0 && <p>{`${joinWith("and", others)} will lose it${lawyer ? " too" : ""}.`}</p>}
    </>
  );
}

function RestrictDialog({ matter: { id, restricted, team, would_lose }, onClose, onShutOut }: ChangeProps): ReactNode {
  const me = useMe().user;
  const change = useAction(setRestricted);
  const shutsOut = !restricted && !team.some((member) => member.id === me.id);
  const input = { params: { id }, body: { restricted: !restricted } };
  return (
    <FormDialog
      title={restricted ? "Open this matter to the firm?" : "Restrict this matter?"}
      verb={restricted ? "Open it" : "Restrict it"}
      danger={restricted || shutsOut}
      action={change}
      onSubmit={() => change.mutate(input, { onSuccess: shutsOut ? onShutOut : onClose })}
      onClose={onClose}
    >
      <p>
        {restricted
          ? "All who read matters will see it, unless walled off. An import will not restrict it again."
          : "To anyone outside its team, whatever their role, it will be as if it did not exist."}
      </p>
      <Losers losers={would_lose} />
      {shutsOut && <ShutOutWarning />}
    </FormDialog>
  );
}

function RemoveDialog({
  matter,
  member,
  onClose,
  onShutOut,
}: ChangeProps & { member: MatterAccess["team"][number] }): ReactNode {
  const me = useMe().user;
  const remove = useAction(removeFromTeam);
  const shutsOut = matter.restricted && member.id === me.id;
  const params = { id: matter.id, user_id: member.id };
  return (
    <FormDialog
      title={`Take ${member.name} off the team?`}
      verb="Take off the team"
      danger
      action={remove}
      onSubmit={() => remove.mutate({ params }, { onSuccess: shutsOut ? onShutOut : onClose })}
      onClose={onClose}
    >
      <p>
        {matter.restricted
          ? "The matter is restricted, so this hides it from them."
          : "The matter is open to the firm, so this does not hide it from them. A wall does."}
      </p>
      {shutsOut && <ShutOutWarning />}
    </FormDialog>
  );
}
