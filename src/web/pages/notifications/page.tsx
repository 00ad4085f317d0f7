import type { ReactNode } from "react";
import { getNotifications } from "../../../contracts/endpoints/notifications.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { CalendarPanel } from "./calendar.tsx";
import { EmailPanel } from "./email.tsx";

export const NotificationsPage = (): ReactNode => (
  <Page title="Calendar and email" subtitle="Both are yours alone, and hold only what you may see.">
    <Loaded from={useEndpoint(getNotifications)}>
      {({ calendar, email }) => (
        <div className="side-by-side">
          <CalendarPanel calendar={calendar} />
          <EmailPanel email={email} />
        </div>
      )}
    </Loaded>
  </Page>
);
