import { type Catalog, findTool } from "../catalog/catalog.ts";
import { referencesIn, sameReference } from "../catalog/tool.ts";
import type { Context, Question } from "../contracts/context.ts";
import type { Reference } from "../contracts/read.ts";
import type { ToolIntent } from "../contracts/tools.ts";
import { select } from "../language/selection.ts";
import { nameWords } from "../language/words.ts";

/** The options of the open question that the user chose: one, or all that "both" covers. */
export function chosenOptions({ open_question, choice_id, message }: Context): Question["options"] {
  const options = open_question?.options ?? [];
  if (choice_id !== undefined) return options.filter(({ choice }) => choice.id === choice_id);
  const selection = select(
    message,
    options.map(({ choice }) => choice),
  );
  if (!selection || (selection.choices.length > 1 && !selection.together)) return [];
  return options.filter(({ choice }) => selection.choices.includes(choice));
}

/** A name or id comes from the user's words or choice, the page, or an earlier question. A planner picks nothing. */
export function hasOrigin(reference: Reference, context: Context, catalog: Catalog): boolean {
  const { message, open_question, current_context, history } = context;
  const isAmong = (known: Reference[]): boolean => known.some((one) => sameReference(one, reference));
  const referencesOf = (intent?: ToolIntent): Reference[] => {
    const tool = intent && findTool(catalog, intent.name);
    return tool ? referencesIn(tool, intent.params) : [];
  };
  if (reference.entity_type === "user" && reference.text === "me") return true;
  if (isAmong(chosenOptions(context).flatMap(({ intent }) => referencesOf(intent)))) return true;

  const typed = nameWords(`${message} ${open_question?.about?.text ?? ""}`);
  const words = nameWords(reference.text);
  if (words.length > 0 && words.every((word) => typed.includes(word))) return true;

  if (
    open_question?.options.some(({ choice }) => choice.id === reference.text) &&
    select(
      message,
      open_question.options.map(({ choice }) => choice),
    )
  )
    return false;
  const onPage = current_context.records.map(({ entity_type, id }) => ({ entity_type, text: id }));
  const onList = [...new URLSearchParams(current_context.page?.split("?")[1]).values()];
  const earlier = [open_question?.about?.intent, ...history.map(({ intent }) => intent)].flatMap(referencesOf);
  return isAmong([...onPage, ...earlier]) || onList.includes(reference.text);
}
