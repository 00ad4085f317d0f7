import { type ReactNode, useState } from "react";
import { formatDay } from "../../answers/format.ts";
import { BODY_PLACEHOLDERS, LETTER_PLACEHOLDERS, UpdateTemplate } from "../../contracts/client-update.ts";
import { getUpdateTemplate, resetUpdateTemplate, saveUpdateTemplate } from "../../contracts/endpoints/client-update.ts";
import { type MatterFacts, wordUpdate } from "../../practice/client-update/template.ts";
import { useAction, useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { TextArea } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { Failure, Loaded } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { useKept } from "../writes/use-kept.ts";

const PARTS = [
  { name: "opening", label: "Opening", rows: 2 },
  { name: "body", label: "For each matter", rows: 7 },
  { name: "closing", label: "Closing", rows: 3 },
] as const;

const EXAMPLE: MatterFacts = {
  title: "Acme Corp v. Bolt Freight",
  file_number: "101",
  case_number: "CS 285/2025",
  court: "Delhi High Court",
  last_date: "10 Jun 2026",
  outcome: "adjourned",
  proceedings: "Reply to be filed in four weeks.",
  what_happened: "Adjourned. Reply to be filed in four weeks.",
  next_date: "14 Aug 2026",
  next_time: "10:30",
  next_purpose: "Arguments",
};

export const UpdateTemplatePage = (): ReactNode => (
  <Page
    title="Client update"
    subtitle="How the update that your people copy for a client is worded. Notes never go into it, and Atlas sends nothing."
  >
    <Loaded from={useEndpoint(getUpdateTemplate)}>
      {({ template, is_standard }) => <Editor saved={template} isStandard={is_standard} />}
    </Loaded>
    <Placeholders />
  </Page>
);

function Editor({ saved, isStandard }: { saved: UpdateTemplate; isStandard: boolean }): ReactNode {
  const [typed, keep] = useKept<UpdateTemplate>("update-template");
  const [isResetting, setResetting] = useState(false);
  const [save, reset] = [useAction(saveUpdateTemplate), useAction(resetUpdateTemplate)];
  // The last reply stands in until the page has been read again.
  const [latest] = [save, reset].sort((a, b) => b.submittedAt - a.submittedAt);
  const template = typed ?? latest?.data?.template ?? saved;
  const faults = UpdateTemplate.safeParse(template).error?.issues ?? [];
  const faultIn = (name: string): string | undefined =>
    faults.filter(({ path }) => path[0] === name).map(({ message }) => `This ${message}.`)[0];
  function done(): void {
    keep();
    setResetting(false);
  }
  return (
    <div className="side-by-side">
      <Panel title="Wording">
        {PARTS.map(({ name, ...area }) => (
          <TextArea
            key={name}
            {...area}
            value={template[name]}
            error={faultIn(name)}
            onChange={({ target }) => keep({ ...template, [name]: target.value })}
          />
        ))}
        <Failure error={save.error} />
        <div className="actions">
          <span className="muted" role="status">
            {typed ? "Not saved yet." : latest?.isSuccess && "Saved."}
          </span>
          {typed && <Button onClick={() => keep()}>Discard</Button>}
          {!typed && !isStandard && <Button onClick={() => setResetting(true)}>Use the standard wording</Button>}
          <Button
            variant="primary"
            busy={!typed || faults.length > 0 || save.isPending}
            onClick={() => save.mutate({ body: template }, { onSuccess: done })}
          >
            Save
          </Button>
        </div>
      </Panel>
      <Example template={faults.length ? undefined : template} />
      {isResetting && (
        <FormDialog
          title="Use the standard wording?"
          verb="Use it"
          danger
          action={reset}
          onSubmit={() => reset.mutate({}, { onSuccess: done })}
          onClose={() => setResetting(false)}
        >
          <p>The firm's own wording will be lost.</p>
        </FormDialog>
      )}
    </div>
  );
}

function Example({ template }: { template?: UpdateTemplate }): ReactNode {
  const { user, firm, today } = useMe();
  const letter = {
    client: "Acme Corp",
    contact: "Asha Rao",
    sender: user.name,
    firm: firm.name,
    today: formatDay(today),
  };
  return (
    <Panel title="Example" note="for an invented matter">
      <p className="update-example">
        {template ? wordUpdate(template, letter, [EXAMPLE]) : "Mend the wording to see an example."}
      </p>
    </Panel>
  );
}

const Placeholders = (): ReactNode => (
  <Panel title="Placeholders">
    <p>
      A line is left out when a placeholder in it has no value. To leave out only a part of a line, put square brackets
      round it: <code>{"{next_date}[ at {next_time}]"}</code>.
    </p>
    {Object.entries({ Anywhere: LETTER_PLACEHOLDERS, "For each matter": BODY_PLACEHOLDERS }).map(([where, known]) => (
      <section key={where} className="stack">
        <h3>{where}</h3>
        <dl className="facts">
          {Object.entries(known).map(([name, meaning]) => (
            <div key={name}>
              <dt>
                <code>{`{${name}}`}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    ))}
  </Panel>
);
