import type { ReactNode } from "react";
import { getOwnSchema } from "../../../contracts/endpoints/fields.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { Fields } from "./fields.tsx";
import { RecordTypes } from "./types.tsx";

export const FieldsPage = (): ReactNode => (
  <Page
    title="Fields and record types"
    subtitle="What your firm keeps beside what is built in. A change holds at once, and goes in the audit log."
  >
    <Loaded from={useEndpoint(getOwnSchema)}>
      {(own) => (
        <>
          <Fields own={own} />
          <RecordTypes own={own} />
          <p className="muted">The counts are of the records that you may see.</p>
        </>
      )}
    </Loaded>
  </Page>
);
