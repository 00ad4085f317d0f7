import { useMutation } from "@tanstack/react-query";
import { CalendarClock, ChevronsUpDown, KeyRound, LogOut, Monitor, Moon, Sun, Users } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { capitalise } from "../../answers/format.ts";
import { signInToDemo, signOut } from "../../contracts/endpoints/auth.ts";
import { NOTIFICATIONS_PATH } from "../../contracts/endpoints/notifications.ts";
import { useHost } from "../host.ts";
import { PasswordDialog } from "../sign-in/password-dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Menu } from "../ui/menu.tsx";
import { Failure } from "../ui/notice.tsx";
import { unlessRefused, useStored } from "../use-stored.ts";
import { startAfresh, useSignInOptions } from "./session.ts";

const THEMES = [
  { value: "", label: "Match the system", icon: Monitor },
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
];

export function Account(): ReactNode {
  const { api, me, navigate } = useHost();
  const [theme, setTheme] = useStored("localStorage", "theme");
  useLayoutEffect(() => document.documentElement.setAttribute("data-theme", theme), [theme]);
  const leave = useMutation({
    mutationFn: () => api.call(signOut),
    onSuccess() {
      unlessRefused(() => sessionStorage.clear());
      startAfresh("/sign-in");
    },
  });
  const [dialog, setDialog] = useState<"password" | "no way back">();
  const close = (): void => setDialog(undefined);
  const ways = useSignInOptions().data;
  const hasNoWayBack = me.has_password === false && ways && !(ways.oidc || ways.email || ways.demo);
  const password = {
    label: me.has_password ? "Change password" : "Set a password",
    icon: KeyRound,
    onSelect: () => setDialog("password"),
  };
  const items = [
    { label: "Calendar and email", icon: CalendarClock, onSelect: () => navigate(NOTIFICATIONS_PATH) },
    ...THEMES.map(({ value, ...item }) => ({
      ...item,
      note: value === theme ? "✓" : undefined,
      onSelect: () => setTheme(value),
    })),
    ...(me.has_password === undefined || me.demo_users ? [] : [password]),
    { label: "Sign out", icon: LogOut, onSelect: () => (hasNoWayBack ? setDialog("no way back") : leave.mutate()) },
  ];
  const trigger = (
    <button type="button" className="account-button">
      <span className="avatar" aria-hidden>
        {[...me.user.name][0]}
      </span>
      <span className="account-name">
        {me.user.name} <span className="muted">{capitalise(me.user.role)}</span>
      </span>
      <ChevronsUpDown aria-hidden />
    </button>
  );
  return (
    <div className="account">
      {me.demo_users && <DemoSwitch />}
      <Menu trigger={trigger} items={items} />
      {dialog === "password" && <PasswordDialog onClose={close} />}
      {dialog === "no way back" && (
        <Dialog title="You have no password" onClose={close}>
          <p>To sign in again you would need a new link, from an admin or from whoever runs Atlas.</p>
          <div className="actions">
            <Button busy={leave.isPending} onClick={() => leave.mutate()}>
              Sign out anyway
            </Button>
            <Button variant="primary" onClick={password.onSelect}>
              Set a password
            </Button>
          </div>
        </Dialog>
      )}
      {leave.error && (
        <Dialog title="You are still signed in" onClose={leave.reset}>
          <Failure error={leave.error} onRetry={leave.mutate} />
        </Dialog>
      )}
    </div>
  );
}

function DemoSwitch(): ReactNode {
  const { api, me } = useHost();
  const [isOpen, setOpen] = useState(false);
  const become = useMutation({
    mutationFn: (user_id: string) => api.call(signInToDemo, { body: { user_id } }),
    onSuccess: () => startAfresh(),
  });
  return (
    <>
      <Button small icon={Users} onClick={() => setOpen(true)}>
        Switch user
      </Button>
      {isOpen && (
        <Dialog title="See the demo as someone else" onClose={() => setOpen(false)}>
          <p className="muted">
            Nikhil Kulkarni is walled off from Copperleaf Infra. Ask about that client as him, and as anyone else.
          </p>
          <div className="choices">
            {me.demo_users?.map(({ id, name, role }) => (
              <button key={id} type="button" aria-current={id === me.user.id} onClick={() => become.mutate(id)}>
                {name} <span className="muted">{capitalise(role)}</span>
              </button>
            ))}
          </div>
          <Failure error={become.error} />
        </Dialog>
      )}
    </>
  );
}
