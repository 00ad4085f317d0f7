import { type ReactNode, useState } from "react";
import { quote } from "../../../answers/format.ts";
import { takeTurn } from "../../../contracts/endpoints/dock.ts";
import { addTeaching, changeTeaching, type TeachingInput } from "../../../contracts/endpoints/teaching.ts";
import { MAX_MEANING_LENGTH, MAX_WORDING_LENGTH, type Teaching } from "../../../contracts/teaching.ts";
import { useAction } from "../../api/hooks.ts";
import { Prose } from "../../dock/prose.tsx";
import { Field, TextArea } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Failure } from "../../ui/notice.tsx";
import { KINDS } from "./words.ts";

interface TeachingFormProps {
  kind: Teaching["kind"];
  /** The one that is edited. */
  teaching?: Teaching;
  /** The missed question that it is meant to mend. */
  sent?: string;
  onSaved?(): void;
  onClose(): void;
}

/** A question is asked before it can be saved, so that the admin sees how Atlas reads it. */
export function TeachingForm({ kind, teaching, sent, onSaved, onClose }: TeachingFormProps): ReactNode {
  const isQuestion = kind === "question";
  const [add, change, ask] = [
    useAction(addTeaching),
    useAction(changeTeaching),
    useAction(takeTurn, { changes: false }),
  ];
  const [title, setTitle] = useState(teaching?.title ?? "");
  const [others, setOthers] = useState(
    teaching?.wordings.join("\n") ?? (isQuestion ? sent?.replace(/\s+/g, " ") : "") ?? "",
  );
  const [meaning, setMeaning] = useState(teaching?.meaning ?? "");
  const reply = ask.variables?.body?.message === meaning ? ask.data : undefined;
  const answer = reply?.kind === "answer" ? reply : undefined;

  function save(body: TeachingInput): void {
    const onSuccess = (): void => {
      onSaved?.();
      onClose();
    };
    if (teaching) change.mutate({ params: { id: teaching.id }, body }, { onSuccess });
    else add.mutate({ body }, { onSuccess });
  }

  function submit(): void {
    const said = { title, wordings: others.split("\n").filter((line) => line.trim()) };
    if (!isQuestion) save({ kind, ...said, meaning });
    else if (answer) save({ kind, ...said, turn_id: answer.turn_id });
    else ask.mutate({ body: { message: meaning } });
  }

  return (
    <FormDialog
      title={teaching ? `Edit ${quote(teaching.title)}` : KINDS[kind].add}
      verb={isQuestion && !answer ? "Ask it" : "Save"}
      action={ask.isPending ? ask : teaching ? change : add}
      onSubmit={submit}
      onClose={onClose}
    >
      {sent && <p className="muted">The question that was sent: {quote(sent)}</p>}
      <Field
        label={KINDS[kind].title}
        hint={KINDS[kind].titleHint}
        required
        maxLength={MAX_WORDING_LENGTH}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <TextArea
        label="Also said as"
        hint="One on each line."
        rows={2}
        value={others}
        onChange={({ target }) => setOthers(target.value)}
      />
      <Field
        label="Means"
        hint={
          isQuestion
            ? "Ask it in words that Atlas answers. “Next week” and “my” are read afresh for each asker."
            : "The words that Atlas reads in its place."
        }
        required
        maxLength={MAX_MEANING_LENGTH}
        value={meaning}
        onChange={({ target }) => setMeaning(target.value)}
      />
      <div role="status" hidden={!reply}>
        {reply && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <section className="tried" aria-label="Atlas's reply" tabIndex={0}>
            {!answer && <strong>That is not an answer yet. Put it in other words, with any name in full.</strong>}
            <Prose markdown={reply.next_message_md} />
          </section>
        )}
      </div>
      <Failure error={ask.error} />
    </FormDialog>
  );
}
