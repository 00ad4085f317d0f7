import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import { replaceReference } from "../../answers/catalog/tool.ts";
import { chosenOptions } from "../../answers/guards/origin.ts";
import type { Context, Question } from "../../contracts/context.ts";
import { toolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { select, tellingWords } from "../../language/selection.ts";
import { splitWords } from "../../language/words.ts";
import type { Situation } from "./draft.ts";

const DROP =
  /^(no+|nope|nah|nahi+n?|none( of (these|them))?|neither( of (these|them))?|cancel|never ?mind|(leave|forget) it|rehne do|chh?odo)\W*(thanks?( you)?\W*)?$/i;

const AGREE =
  /^(please\W+)?((yes|yeah|yep|ok(ay)?|haa?n|sure|confirm(ed)?|save|go ahead|do it)\b\W*(it|that|please|kar do)?\W*)+(please\W*)?$/i;
const LONGEST_ANSWER = 3;

/** Words never confirm a card, and these would otherwise be read as amending it. */
export const agreesToACard = (message: string, { earlier }: Situation): boolean =>
  earlier?.request.isChange === true && message.length < 40 && AGREE.test(message);

/** A few words that mean nothing else were a try at choosing a record, so the choice is put again. */
export function askAgain({ open_question: question, message }: Context): Plan | undefined {
  const isATry = splitWords(message).length <= LONGEST_ANSWER;
  return question?.about && isATry ? { action: "ask", question } : undefined;
}

/** The same call as the one that was asked about, with another name, or several ids, in place of the ambiguous name. */
function renamed(catalog: Catalog, { about }: Question, name: string | string[]): Plan | undefined {
  const tool = about && findTool(catalog, about.intent.name);
  return (
    tool && { action: "fetch", intent: toolIntent(tool.name, replaceReference(tool, about.intent.params, about, name)) }
  );
}

/** Reads the message as a reply to the open question, if it is one. */
export function readReply(context: Context, catalog: Catalog): Plan | undefined {
  const { open_question: question, message, choice_id } = context;
  if (!question) return undefined;
  if (DROP.test(message)) return { action: "refuse", refusal: { reason: "dropped" } };

  const { options, about } = question;
  const choices = options.map(({ choice }) => choice);
  const selection = choice_id === undefined ? select(message, choices) : undefined;
  // Words that fit one of the ten shown may fit others too, so they go back to the broker as more of the name.
  if (selection && !selection.byPosition && about && about.total > options.length)
    return withMoreWords(catalog, question, message);

  const chosen = chosenOptions(context);
  const ids = chosen.map(({ choice }) => choice.id);
  if (chosen[0] && chosen.length === 1) return { action: "fetch", intent: chosen[0].intent };
  if (chosen.length > 1 && about) return renamed(catalog, question, ids);
  if (!selection) return undefined;
  const left = options.filter(({ choice }) => selection.choices.includes(choice));
  return { action: "ask", question: { options: left, ...(about && { about: { ...about, total: left.length } }) } };
}

function withMoreWords(catalog: Catalog, question: Question, message: string): Plan | undefined {
  const more = tellingWords(message);
  return more.length
    ? renamed(catalog, question, `${question.about?.text} ${more.join(" ")}`)
    : { action: "ask", question };
}
