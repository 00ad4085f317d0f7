import type { Context, Question } from "../../contracts/context.ts";
import type { Reference } from "../../contracts/read.ts";
import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { type Selection, select } from "../../language/selection.ts";
import { nameWords } from "../../language/words.ts";
import { type Catalog, findTool } from "../catalog/catalog.ts";
import { referencesIn, sameReference } from "../catalog/tool.ts";
import { idsFound } from "./found.ts";
import { leavesOf } from "./json.ts";

/** The options of the open question that the user chose: one, or all that "both" covers. */
export function chosenOptions(context: Context): Question["options"] {
  const options = context.open_question?.options ?? [];
  if (context.choice_id !== undefined) return options.filter(({ choice }) => choice.id === context.choice_id);
  const selection = selectionIn(context);
  if (!selection || (selection.choices.length > 1 && !selection.together)) return [];
  return options.filter(({ choice }) => selection.choices.includes(choice));
}

/** What the message selects among the open question's choices, if it is a reply to that question. */
export function selectionIn({ open_question, message }: Context): Selection | undefined {
  const choices = open_question?.options.map(({ choice }) => choice);
  return choices && select(message, choices);
}

/** The calls that the user has already seen answered, or is being asked about. */
export const earlierCalls = ({ open_question, history }: Context): ToolIntent[] =>
  [open_question?.about?.intent, ...history.map(({ intent }) => intent)].filter((intent) => intent !== undefined);

/** The values that filter the list on screen. */
export const valuesOnPage = ({ current_context }: Context): string[] => [
  ...new URLSearchParams(current_context.page?.split("?")[1]).values(),
];

export function wasTyped(text: string, { message, open_question }: Context): boolean {
  const typed = nameWords(`${message} ${open_question?.about?.text ?? ""}`);
  const words = nameWords(text);
  return words.length > 0 && words.every((word) => typed.includes(word));
}

/** A party that an earlier call looked for, in the user's own words, may go on to name its matter. */
const wasSought = (text: string, { history }: Context): boolean =>
  history.some(
    ({ message, intent }) =>
      message.includes(text) && leavesOf(intent?.params ?? {}).some(({ value }) => value === text),
  );

/** The names and ids in a call that come from nowhere. A planner picks nothing. */
export function withoutOrigin(intent: ToolIntent, context: Context, catalog: Catalog): Reference[] {
  const referencesOf = ({ name, params }: ToolIntent): Reference[] => {
    const tool = findTool(catalog, name);
    return tool ? referencesIn(tool, params) : [];
  };
  const given = referencesOf(intent);
  const chosen = chosenOptions(context).flatMap((option) => referencesOf(option.intent));
  const passedOver = selectionIn(context) ? (context.open_question?.options ?? []) : [];
  const known = [
    ...context.current_context.records.map(({ entity_type, id }) => ({ entity_type, text: id })),
    ...earlierCalls(context).flatMap(referencesOf),
    // A call that ran comes back with ids in place of its names.
    ...context.tool_results.flatMap(({ tool, params }) => referencesOf(toolIntent(tool, params))),
  ];

  const hasOrigin = (reference: Reference): boolean => {
    const { entity_type, text } = reference;
    if (entity_type === "user" && text === "me") return true;
    if (isAmong(chosen, reference) || wasTyped(text, context)) return true;
    if (passedOver.some(({ choice }) => choice.id === text && choice.entity_type === entity_type)) return false;
    if (isAmong(known, reference) || valuesOnPage(context).includes(text) || wasSought(text, context)) return true;
    return context.tool_results.some((result) => {
      const ids = idsFound(result, entity_type, catalog);
      return ids.includes(text) && ids.every((id) => isAmong(given, { entity_type, text: id }));
    });
  };
  return given.filter((reference) => !hasOrigin(reference));
}

const isAmong = (references: Reference[], wanted: Reference): boolean =>
  references.some((reference) => sameReference(reference, wanted));
