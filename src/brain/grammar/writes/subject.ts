import type { Context } from "../../../contracts/context.ts";
import { nameWords } from "../../../language/words.ts";
import { isDefinite, mattersIn } from "./names.ts";
import type { Slots } from "./rules.ts";
import type { Sentence } from "./sentence.ts";

export const pageMatter = ({ current_context }: Context): { id: string; label: string } | undefined =>
  current_context.records.find(({ entity_type }) => entity_type === "matter");

/** The one matter that the previous turn named. */
function previousMatter({ history }: Context): string | undefined {
  const named = history.at(-1)?.intent?.params.matter_id;
  return typeof named === "string" ? named : undefined;
}

export function wasAboutTasks({ history }: Context): boolean {
  const intent = history.at(-1)?.intent;
  return intent?.name === "query_tasks" || /_task$/.test(String(intent?.params.operation));
}

function pointedAt({ pointer }: Slots, context: Context): string | undefined {
  const [page, previous] = [pageMatter(context)?.id, previousMatter(context)];
  if (pointer === "that") return previous ?? page;
  // "It" could be either, and a change to the wrong matter is worse than a question.
  if (pointer === "it" && page && previous && page !== previous) return undefined;
  const showsNoMatter = !page && /^\/matters\/[^/?]/.test(context.current_context.page ?? "");
  return showsNoMatter ? undefined : (page ?? previous);
}

/** The matter that was named or pointed at, or else the one that the text speaks of, or else the one in view. */
export function matterMeant(slots: Slots, sentence: Sentence): string | undefined {
  if (slots.matter) return slots.matter.text;
  const inView = pointedAt(slots, sentence.context);
  if (slots.pointer || !slots.text) return inView;

  const page = pageMatter(sentence.context);
  const known = page && page.id === inView ? nameWords(page.label) : [];
  const spoken = mattersIn(sentence, slots.text).filter(
    ({ text }) => !nameWords(text).every((word) => known.includes(word)),
  );
  const definite = spoken.filter((name) => isDefinite(sentence, name));
  const [only, ...others] = definite.length ? definite : spoken;
  if (!only) return inView;
  const isInDoubt =
    others.length > 0 || page || (!definite.length && (inView || only.match === "unknown" || only.match === "near"));
  return isInDoubt ? undefined : only.text;
}
