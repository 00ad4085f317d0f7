import type { Context } from "../../contracts/context.ts";
import type { Plan } from "../../contracts/turn.ts";
import { tellingWords } from "../../language/selection.ts";
import type { Tag } from "../../language/sense.ts";
import { hasKind } from "../../language/tags.ts";
import type { Token } from "../../language/tokens.ts";
import { renamed, withMoreWords } from "./reply.ts";

const MOST_NARROWING_WORDS = 3;

/** With a question open, a name alone takes the place of the ambiguous one: "sorry, I meant Kaveri Cements". */
export function readCorrection(
  tokens: Token[],
  tags: Tag[],
  { open_question: question, message }: Context,
): Plan | undefined {
  if (!question?.about) return undefined;
  const { entity_type, total } = question.about;
  const telling = tellingWords(message);
  const isAllThatIsSaid = ({ from, to }: Tag): boolean =>
    telling.length > 0 && telling.every((word) => tokens.slice(from, to).some(({ text }) => text === word));
  const name = tags
    .filter(isAllThatIsSaid)
    .flatMap(({ senses }) => senses.filter((sense) => sense.kind === "name"))
    .find(({ entity, match }) => entity === entity_type && (match !== "unknown" || message.includes("mean")));

  // Where there were too many to list, a word or two narrows them: "the Pune one".
  const mayNarrow =
    total > question.options.length &&
    telling.length <= MOST_NARROWING_WORDS &&
    !tags.some((tag) => hasKind(tag, "record"));
  if (mayNarrow && name?.match !== "whole") return withMoreWords(question, message);
  return name && renamed(question, name.text);
}
