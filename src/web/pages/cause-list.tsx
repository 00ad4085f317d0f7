import type { ReactNode } from "react";
import { capitalise } from "../../answers/format.ts";
import { describeRecords } from "../../answers/reading.ts";
import { listPath } from "../../schema/list-path.ts";
import { withAssumptions } from "../../schema/query.ts";
import { recordNamed } from "../../schema/schema.ts";
import { CauseList } from "../cause-list/cause-list.tsx";
import { useMe } from "../host.ts";
import { useListQuery } from "../records/use-list-query.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Empty } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { BadAddress } from "./problems.tsx";

/** Any list of hearings, set out by day and court. */
export function CauseListPage(): ReactNode {
  const { today } = useMe();
  const schema = useSchema();
  const hearings = recordNamed(schema, "hearings");
  const state = useListQuery(hearings);
  if (state instanceof Error) return <BadAddress record={hearings} error={state} />;
  const filters = withAssumptions(hearings, state.query.filters, today);
  const dates = { record: hearings.name, filters: filters.filter(({ field }) => field === "date") };
  return (
    <Page title="Cause list" eyebrow={<Link to={listPath(state.query)}>Hearings</Link>}>
      <CauseList
        title={capitalise(describeRecords(schema, dates, []))}
        filters={filters}
        none={<Empty>Nothing is listed.</Empty>}
      />
    </Page>
  );
}
