import { CalendarPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDay } from "../../../answers/format.ts";
import {
  createCalendarLink,
  type Notifications,
  revokeCalendarLink,
} from "../../../contracts/endpoints/notifications.ts";
import { todayIn } from "../../../language/calendar.ts";
import { useAction } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Field } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import { ignoreSecondClick } from "../../writes/once.ts";

const QUESTIONS = {
  replace: { title: "Make a new link?", verb: "Make a new link" },
  revoke: { title: "Revoke the link?", verb: "Revoke" },
};

export function CalendarPanel({ calendar }: Pick<Notifications, "calendar">): ReactNode {
  const { firm } = useMe();
  const [asking, setAsking] = useState<keyof typeof QUESTIONS>();
  const [create, revoke] = [useAction(createCalendarLink), useAction(revokeCalendarLink)];
  const url = create.data?.url;
  const action = asking === "revoke" ? revoke : create;
  function onSuccess(): void {
    if (asking === "revoke") create.reset();
    setAsking(undefined);
  }
  return (
    <Panel title="Private calendar">
      <p>
        Your hearings and deadlines, in the calendar on your phone or computer. A date that changes in Atlas moves there
        too, when your calendar app next looks. Google Calendar can take a day.
      </p>
      {url && <NewLink url={url} />}
      {!url && calendar && (
        <p className="muted">
          You made a link on {formatDay(todayIn(firm.time_zone, new Date(calendar.created_at)))}. It is shown only once,
          so for another device make a new one, and add that to each.
        </p>
      )}
      {!asking && <Failure error={create.error} />}
      <div className="row" onClickCapture={ignoreSecondClick}>
        {url || calendar ? (
          <>
            <Button onClick={() => setAsking("replace")}>Make a new link</Button>
            <Button variant="danger" onClick={() => setAsking("revoke")}>
              Revoke the link
            </Button>
          </>
        ) : (
          <Button variant="primary" busy={create.isPending} onClick={() => create.mutate({})}>
            Make my link
          </Button>
        )}
      </div>
      {asking && (
        <FormDialog
          {...QUESTIONS[asking]}
          danger
          action={action}
          onSubmit={() => action.mutate({}, { onSuccess })}
          onClose={() => setAsking(undefined)}
        >
          <p>
            The present link stops working at once. A calendar app keeps what it last fetched, so remove the calendar
            there too.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}

const NewLink = ({ url }: { url: string }): ReactNode => (
  <>
    <Notice tone="warn">Anyone who has this link can read your diary. It is shown only now.</Notice>
    <Field
      label="Your link"
      readOnly
      value={url}
      hint="On an iPhone or a Mac, or with Outlook, press Subscribe. For Google Calendar and Android, copy the link, open calendar.google.com on a computer, and choose Other calendars, From URL."
      onFocus={({ target }) => target.select()}
    />
    <div className="row">
      <a className="button primary" href={url.replace(/^https?/, "webcal")}>
        <CalendarPlus aria-hidden /> Subscribe
      </a>
      <CopyButton text={url}>Copy the link</CopyButton>
    </div>
  </>
);
