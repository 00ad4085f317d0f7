import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { confirmProposal, createProposal } from "../../contracts/endpoints/proposals.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Operation } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { useHost } from "../host.ts";
import type { Texts } from "./form.ts";
import { useOneAtATime } from "./once.ts";
import { useKept } from "./use-kept.ts";

export interface Typed {
  edits: Texts;
  /** A proposal of these very edits whose confirmation got no reply. Saving again confirms it, and so writes once. */
  unanswered?: string;
}

export type KeptTyped = ReturnType<typeof useKept<Typed>>;

interface Saving {
  edits: Texts;
  edit(edits: Texts): void;
  discard(): void;
  /** Its data is the card: confirmed, or waiting to be read. */
  save: UseMutationResult<Proposal, Error, void>;
  submit(event: FormEvent): void;
  /** For each step that is taken on the card. */
  onStep(proposal: Proposal): void;
}

interface SaveOptions {
  /** It throws if what was typed needs mending. */
  operation(edits: Texts): Operation;
  /** The card is read first even with no warning. */
  isReviewed?: boolean;
  /** Where the caller keeps choices of its own with what is typed. */
  typed?: KeptTyped;
  onSaved?(proposal: Proposal): void;
}

/** Saving a form is its confirmation, unless there is a warning to read first. What is typed is kept under `key`. */
export function useSave(key: string, { operation, isReviewed, typed, onSaved }: SaveOptions): Saving {
  const { api } = useHost();
  const own = useKept<Typed>(key);
  const [kept, keep] = typed ?? own;
  const edits = kept?.edits ?? {};
  const oneAtATime = useOneAtATime();

  function onStep(proposal: Proposal): void {
    if (proposal.status !== "confirmed") return;
    keep();
    onSaved?.(proposal);
  }
  async function confirm(id: string): Promise<Proposal> {
    keep({ edits, unanswered: id });
    return api.call(confirmProposal, { params: { id } }).catch((error) => {
      if (error instanceof AtlasError && ["conflict", "expired", "not_found"].includes(error.code)) keep({ edits });
      throw error;
    });
  }
  const save = useMutation({
    async mutationFn() {
      if (kept?.unanswered) return confirm(kept.unanswered);
      const proposal = await api.call(createProposal, { body: operation(edits) });
      return proposal.warnings.length || isReviewed ? proposal : confirm(proposal.id);
    },
    onSuccess: onStep,
  });
  return {
    edits,
    edit: (next) => keep({ edits: next }),
    discard: () => keep(),
    save,
    submit(event) {
      event.preventDefault();
      oneAtATime(save.mutateAsync);
    },
    onStep,
  };
}
