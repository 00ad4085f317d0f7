import type { ReactNode } from "react";
import { capitalise } from "../../../answers/format.ts";
import type { DeadlineRule } from "../../../contracts/court.ts";
import { addDeadlineRule, listDeadlineRules, removeDeadlineRule } from "../../../contracts/endpoints/court.ts";
import { DEADLINE_FIELDS } from "../../../contracts/operation.ts";
import { tasks } from "../../../practice/records.ts";
import { wordRule } from "../../../practice/tasks/counting.ts";
import { fieldOf } from "../../../schema/schema.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { useHost } from "../../host.ts";
import { Empty, Loaded } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import type { Section, Texts } from "../../writes/form.ts";
import { CountDeadline } from "./deadline.tsx";
import { entry, mend, PERIOD_ENTRIES, USUAL_PERIOD, wholePeriodOf } from "./deadline-fields.ts";
import { AddPanel, RemoveButton } from "./kept-list.tsx";

const FORM: Section = {
  record: tasks,
  initial: { ...USUAL_PERIOD, less_copy_time: "false" },
  entries: [
    entry("name", { type: "text", label: "Name", required: true }),
    ...PERIOD_ENTRIES,
    entry("less_copy_time", { type: "flag", label: "Less the time for the copy", default: "false" }),
    entry("type", { ...fieldOf(tasks, "type"), label: "Type of task" }),
  ],
};

export function DeadlineRulesPage(): ReactNode {
  const { api } = useHost();
  function add(texts: Texts): Promise<DeadlineRule> {
    const [period, less_copy_time] = [wholePeriodOf(texts), texts.less_copy_time === "true"];
    if (less_copy_time && period.counted_from !== "order")
      throw mend("less_copy_time", "This is only for a rule that counts from an order.");
    const type = DEADLINE_FIELDS.type.safeParse(texts.type).data;
    return api.call(addDeadlineRule, { body: { name: texts.name ?? "", ...period, less_copy_time, type } });
  }
  const columns: Column<DeadlineRule>[] = [
    { label: "Rule", kind: "lead", cell: ({ name }) => name },
    { label: "Counts", cell: wordRule },
    { label: "Type", kind: "short", cell: ({ type }) => capitalise(type ?? "") },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: ({ id, name }) => (
        <RemoveButton name={name} remove={() => api.call(removeDeadlineRule, { params: { id } })}>
          Dates that were counted by it stay as they are.
        </RemoveButton>
      ),
    },
  ];
  return (
    <Page
      title="Deadline rules"
      subtitle="Atlas counts, and knows no law. Which period applies is for the firm to say."
      actions={<CountDeadline />}
    >
      <Panel title="The firm's rules" flush>
        <Loaded from={useEndpoint(listDeadlineRules)}>
          {({ rules }) =>
            rules.length ? (
              <Table label="Deadline rules" columns={columns} rows={rules} keyOf={({ id }) => id} />
            ) : (
              <Empty>The firm has saved none yet.</Empty>
            )
          }
        </Loaded>
      </Panel>
      <AddPanel title="Add a rule" section={FORM} add={add} />
    </Page>
  );
}
