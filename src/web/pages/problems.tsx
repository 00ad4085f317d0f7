import type { ReactNode } from "react";
import { capitalise } from "../../answers/format.ts";
import { WRITING } from "../../contracts/permissions.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { useMe } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

/** The same for a page that does not exist and a record that is hidden. */
export const NotFound = (): ReactNode => (
  <Page title="Not found" subtitle="There is no such page or record.">
    <p>
      <Link to="/">Go to the home page</Link>
    </p>
  </Page>
);

export function NotAllowed({ needs }: { needs?: string }): ReactNode {
  const why =
    useMe().firm.read_only && WRITING.some((one) => one === needs)
      ? "This page is for making changes."
      : "Your role does not allow this page. An admin can change your role.";
  return <Page title="Not allowed" subtitle={why} />;
}

/** A filter that cannot be read is never dropped, since the list would then look like its answer. */
export const BadAddress = ({ record, error }: { record: RecordType; error: Error }): ReactNode => (
  <Page title={capitalise(record.plural)}>
    <Notice tone="bad">
      <p>The filters in this address cannot be read. {error.message}</p>
      <p>
        <Link to={`/${record.name}`}>Show all {record.plural}</Link>
      </p>
    </Notice>
  </Page>
);

export const Crashed = (): ReactNode => (
  <Page title="Something went wrong" subtitle="This page could not be shown.">
    <p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </p>
  </Page>
);
