import type { ReactNode } from "react";
import { Link } from "../ui/link.tsx";
import { Page } from "../ui/page.tsx";

/** The same for a page that does not exist and a record that is hidden. */
export const NotFound = (): ReactNode => (
  <Page title="Not found" subtitle="There is no such page or record.">
    <p>
      <Link to="/">Go to the home page</Link>
    </p>
  </Page>
);

export const NotAllowed = (): ReactNode => (
  <Page title="Not allowed" subtitle="Your role does not allow this page. An admin can change your role." />
);
