import { type ReactNode, useState } from "react";
import type { Holiday } from "../../../contracts/court.ts";
import { addHoliday, listHolidays, removeHoliday } from "../../../contracts/endpoints/court.ts";
import { matters } from "../../../practice/records.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { causeListPath, formatFullDay } from "../../cause-list/query.ts";
import { useHost } from "../../host.ts";
import { Link } from "../../ui/link.tsx";
import { Empty, Loaded } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import type { Section, Texts } from "../../writes/form.ts";
import { entry, mend } from "./deadline-fields.ts";
import { AddPanel, RemoveButton } from "./kept-list.tsx";

const FORM: Section = {
  // The courts that it suggests are those of the firm's matters.
  record: matters,
  initial: {},
  entries: [
    entry("name", { type: "text", label: "Name", required: true }),
    entry("starts_on", { type: "date", label: "Date", required: true }),
    entry("ends_on", { type: "date", label: "Last day", hint: "Only if it is longer than a day" }),
    entry("court", { type: "category", label: "Court", hint: "Leave it empty for every court" }),
  ],
};

const listedOn = ({ starts_on, ends_on, court }: Holiday): string =>
  causeListPath([
    { field: "date", range: { gte: starts_on, lte: ends_on } },
    ...(court ? [{ field: "court", values: [court] }] : []),
  ]);

export function HolidaysPage(): ReactNode {
  const { api, me } = useHost();
  const [showsPast, setShowsPast] = useState(false);
  function add({ name = "", starts_on = "", ends_on, court }: Texts): Promise<Holiday> {
    if (ends_on && ends_on < starts_on) throw mend("ends_on", "This is before the first day.");
    return api.call(addHoliday, {
      body: { name, starts_on, ends_on: ends_on || starts_on, court: court?.trim() || null },
    });
  }
  const columns: Column<Holiday>[] = [
    { label: "Holiday", kind: "lead", cell: ({ name }) => name },
    {
      label: "Days",
      cell: ({ starts_on, ends_on }) => [...new Set([starts_on, ends_on])].map(formatFullDay).join(" to "),
    },
    { label: "Court", cell: ({ court }) => court ?? "Every court" },
    {
      label: "Hearings",
      hideLabel: true,
      kind: "short",
      cell: (one) => <Link to={listedOn(one)}>What is listed</Link>,
    },
    {
      label: "Actions",
      hideLabel: true,
      kind: "corner",
      cell: ({ id, name }) => (
        <RemoveButton name={name} remove={() => api.call(removeHoliday, { params: { id } })}>
          A date on it will no longer draw a warning.
        </RemoveButton>
      ),
    },
  ];
  const past = (
    <button type="button" className="toggle" aria-pressed={showsPast} onClick={() => setShowsPast(!showsPast)}>
      Past ones too
    </button>
  );
  return (
    <Page
      title="Holidays"
      subtitle="A hearing or a due date on one of these days draws a warning. Atlas moves no date for you."
    >
      <AddPanel title="Add a holiday" section={FORM} sticky={["court"]} add={add} />
      <Panel title="The firm's list" actions={past} flush>
        <Loaded from={useEndpoint(listHolidays)}>
          {({ holidays }) => {
            const rows = holidays.filter(({ ends_on }) => showsPast || ends_on >= me.today);
            if (rows.length) return <Table label="Holidays" columns={columns} rows={rows} keyOf={({ id }) => id} />;
            return (
              <Empty>None is listed{holidays.length > 0 && " from today on"}. Atlas knows no court's calendar.</Empty>
            );
          }}
        </Loaded>
      </Panel>
    </Page>
  );
}
