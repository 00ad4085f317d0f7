import { Merge as MergeIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { decideResemblance, listResemblances } from "../../../contracts/endpoints/duplicates.ts";
import type { Merge, Resemblance } from "../../../contracts/identity.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Loaded } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { ChooseTwo } from "./choose-two.tsx";
import { MergeDialog } from "./merge-dialog.tsx";
import { decisionOn, Questions } from "./questions.tsx";

export function DuplicatesPage(): ReactNode {
  const list = useEndpoint(listResemblances);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const confirm = (merge: Merge): void => setDialog(<MergeDialog proposed={merge} onClose={onClose} />);
  const answer = (one: Resemblance, same: boolean): void =>
    same
      ? confirm({ table: one.table, keep_id: one.like.id, merge_id: one.record.id })
      : setDialog(<ApartDialog resemblance={one} onClose={onClose} />);

  const merge = (
    <Button small icon={MergeIcon} onClick={() => setDialog(<ChooseTwo onChosen={confirm} onClose={onClose} />)}>
      Merge two records
    </Button>
  );
  return (
    <Page title="Duplicates" subtitle="Each answer is remembered at the next import, and goes in the audit log.">
      <Panel title="Waiting for an answer" actions={merge} flush>
        <Loaded from={list}>
          {({ resemblances }) => <Questions resemblances={resemblances} areSaved onAnswer={answer} />}
        </Loaded>
      </Panel>
      {dialog}
    </Page>
  );
}

function ApartDialog({ resemblance, onClose }: { resemblance: Resemblance; onClose(): void }): ReactNode {
  const decide = useAction(decideResemblance);
  const { record, like, guarded } = resemblance;
  return (
    <FormDialog
      title="Keep these apart?"
      verb="Keep them apart"
      danger={guarded}
      action={decide}
      onSubmit={() => decide.mutate({ body: decisionOn(resemblance, false) }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        {record.label} is not {like.label}.
        {guarded && " Once no question about it is left, the barriers that it borrowed are lifted."}
      </p>
    </FormDialog>
  );
}
