import { CalendarClock } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { listDeadlineRules } from "../../../contracts/endpoints/court.ts";
import type { Operation } from "../../../contracts/operation.ts";
import type { Day } from "../../../language/calendar.ts";
import { SHORTHAND_TITLES } from "../../../practice/diary/titles.ts";
import { matters, tasks } from "../../../practice/records.ts";
import { type Count, copyProblem, countDeadline, wordRule } from "../../../practice/tasks/counting.ts";
import { readValue } from "../../../schema/values.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { formatFullDay } from "../../cause-list/query.ts";
import { useMay, useMe } from "../../host.ts";
import { useRead } from "../../records/use-read.ts";
import { useRecordType, useSchema } from "../../schema.ts";
import { Button, type ButtonProps } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/field.tsx";
import { Failure, Notice } from "../../ui/notice.tsx";
import { CardDialog } from "../../writes/card-dialog.tsx";
import type { Subject } from "../../writes/change-menu.tsx";
import { Fields, problemsIn, valuesToSend } from "../../writes/fields.tsx";
import { entriesOf, type Section, type Texts } from "../../writes/form.ts";
import { SaveOrCancel } from "../../writes/save-or-cancel.tsx";
import { useSave } from "../../writes/use-save.ts";
import { entry, mend, PERIOD_ENTRIES, periodOf, textsOfRule, USUAL_PERIOD, wholePeriodOf } from "./deadline-fields.ts";

const TITLE = SHORTHAND_TITLES.count_deadline;
const OF_TASK = ["matter_id", "title", "assignee_id", "type"];
const COPY = [
  entry("applied_on", { type: "date", label: "Copy applied for", hint: "Only to leave out the time for the copy" }),
  entry("ready_on", { type: "date", label: "Copy ready" }),
];

interface About {
  /** `matter_id` where the page says which. With `task_id` that task's date is counted again, and none is added. */
  given?: Texts;
  /** The day of an order that it may well run from. */
  orderOn?: Day;
}

export function CountDeadline({ given, orderOn, children = TITLE, ...button }: About & ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useMay("matters:write")) return null;
  return (
    <>
      <Button icon={CalendarClock} {...button} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <DeadlineDialog {...{ given, orderOn }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** In the header of a record's page. */
export function Counting({ record, row }: Subject): ReactNode {
  if (record.name === matters.name) return <CountDeadline given={{ matter_id: row.id }} />;
  if (record.name !== tasks.name || row.status !== "open") return null;
  const given = { task_id: row.id, ...(row.matter_id && { matter_id: String(row.matter_id) }) };
  return <CountDeadline given={given}>{row.due_working ? "Count again" : "Count its date"}</CountDeadline>;
}

const dayIn = (text = ""): Day | undefined => readValue({ type: "date", label: "" }, text).value ?? undefined;

/** The count as far as it has been typed, or nothing while it lacks a part. */
function countOf(texts: Texts, nextHearing?: Day): Count | undefined {
  const { counted_from: from, span, back } = periodOf(texts);
  const on = from === "next_hearing" ? nextHearing : dayIn(texts.from_date);
  const [applied_on, ready_on] = from === "order" ? [dayIn(texts.applied_on), dayIn(texts.ready_on)] : [];
  return on && span
    ? { from, on, span, back, copy: applied_on && ready_on ? { applied_on, ready_on } : undefined }
    : undefined;
}

function DeadlineDialog({ given = {}, orderOn = "", onClose }: About & { onClose(): void }): ReactNode {
  const [schema, me, record] = [useSchema(), useMe(), useRecordType(tasks.name)];
  const form = useRef<HTMLFormElement>(null);
  const rules = useEndpoint(listDeadlineRules).data?.rules ?? [];
  const { edits, edit, discard, save, submit, onStep } = useSave(["deadline", ...Object.values(given)].join("/"), {
    operation,
  });
  const initial: Texts = { ...USUAL_PERIOD, assignee_id: me.user.id, from_date: orderOn, ...given };
  const texts = { ...initial, ...edits };
  const from = periodOf(texts).counted_from;
  const rule = rules.find(({ id }) => id === texts.rule_id);

  const asked = given.task_id ? [] : OF_TASK.filter((name) => !(name in given));
  const ofTask = entriesOf(schema, record, me).filter(({ name }) => asked.includes(name));
  const start = entry("from_date", {
    type: "date",
    label: `Date of ${from === "order" ? "the order" : from}`,
    required: true,
  });
  const section: Section = {
    record,
    initial,
    entries: [
      // One row of two, so that a number stays beside its unit.
      ...ofTask.slice(0, 2),
      ...PERIOD_ENTRIES,
      ...(from === "next_hearing" ? [] : [start]),
      ...(from === "order" && rule?.less_copy_time !== false ? COPY : []),
      ...ofTask.slice(2),
    ],
  };
  // What is typed in a field that is no longer shown counts for nothing.
  const shown = Object.fromEntries(section.entries.map(({ name }) => [name, texts[name] ?? ""]));

  function operation(): Operation {
    const { count, unit, start, applied_on, ready_on, ...values } = valuesToSend(section, shown, form.current);
    if (!applied_on !== !ready_on)
      throw mend(applied_on ? "ready_on" : "applied_on", "Give both of the copy's days, or neither.");
    const copy = applied_on && ready_on ? { applied_on, ready_on } : undefined;
    return { operation: "count_deadline", ...values, ...given, ...wholePeriodOf(shown), copy, rule_id: rule?.id };
  }
  function chooseRule(id: string): void {
    const chosen = rules.find((one) => one.id === id);
    const title = edits.title && edits.title !== rule?.name ? edits.title : (chosen?.name ?? "");
    edit({ ...edits, title, ...(chosen ? textsOfRule(chosen) : { rule_id: "" }) });
  }

  if (save.data) return <CardDialog title={TITLE} proposal={save.data} onStep={onStep} onClose={onClose} />;
  const options = rules.map((one) => ({ value: one.id, label: `${one.name}: ${wordRule(one)}` }));
  return (
    <Dialog title={TITLE} wide onClose={onClose}>
      <form ref={form} className="stack" noValidate onSubmit={submit}>
        {rules.length > 0 && (
          <Select
            label="The firm's rule"
            value={rule?.id ?? ""}
            options={[{ value: "", label: "None" }, ...options]}
            onChange={({ target }) => chooseRule(target.value)}
          />
        )}
        <Fields section={section} edits={edits} error={save.error} onEdit={edit} />
        <div className="form-foot">
          <Working texts={shown} matterId={texts.matter_id} awaitsCopy={rule?.less_copy_time} />
          {!problemsIn(save.error, section) && <Failure error={save.error} />}
          <SaveOrCancel busy={save.isPending} {...{ discard, onClose }} />
        </div>
      </form>
    </Dialog>
  );
}

/** The date as it is being typed, by the very code that will count it on saving. */
function Working({
  texts,
  matterId,
  awaitsCopy,
}: {
  texts: Texts;
  matterId?: string;
  awaitsCopy?: boolean;
}): ReactNode {
  const isTied = periodOf(texts).counted_from === "next_hearing" && Boolean(matterId);
  const query = { record: matters.name, filters: [{ field: "id", values: [matterId ?? ""] }], show: ["next_hearing"] };
  const matter = useRead(query, { enabled: isTied }).data?.rows[0];
  if (isTied && matter && !matter.next_hearing)
    return <Notice tone="warn">This matter has no next hearing to count from.</Notice>;
  const count = countOf(texts, matter?.next_hearing ? String(matter.next_hearing) : undefined);
  if (!count || copyProblem(count)) return null;
  const { due_on, working } = countDeadline(count);
  return (
    <Notice>
      <strong>Due on {formatFullDay(due_on)}.</strong> {working}
      {awaitsCopy && !count.copy && " No time for the copy is left out yet: count it again once the copy is ready."}
    </Notice>
  );
}
