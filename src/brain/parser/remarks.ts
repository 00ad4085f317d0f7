import { GIVES_A_REASON, OPENS_A_REMARK, SAID_OF_A_PERSON } from "../../language/english/small-words.ts";
import { followsABreak, isWithin, type Span } from "../../language/tokens.ts";
import { memberOf } from "../../language/vocabulary.ts";
import type { Clause } from "./clause.ts";

const [isSaidOfAPerson, givesAReason] = [memberOf(SAID_OF_A_PERSON), memberOf(GIVES_A_REASON)];

/** The phrases that tell of someone's circumstances, where another names the records: "Priya is asking, overdue tasks?" */
export function remarksIn({ tokens, units }: Clause): Span[] {
  const starts = tokens.flatMap((token, at) =>
    at === 0 || followsABreak(token) || givesAReason(token.plain) ? at : [],
  );
  const phrases = starts.map((from, at) => ({ from, to: starts[at + 1] ?? tokens.length }));
  const namesRecords = (phrase: Span): boolean =>
    units.some((unit) => isWithin(unit, phrase) && /^(record|sum):/.test(unit.kinds[0] ?? ""));
  function isARemark(phrase: Span): boolean {
    const first = units.find(({ from }) => from === phrase.from);
    const words = tokens.slice(phrase.from, phrase.to).map(({ text }) => text);
    const isOfAColleague = first?.kinds.includes("<user>") && isSaidOfAPerson(tokens[first.to]?.key ?? "");
    const isAReason =
      givesAReason(tokens[phrase.from]?.plain ?? "") &&
      /^(i|we|he|she|it|sir|madam|the client)\b/i.test(words.slice(1).join(" "));
    return !namesRecords(phrase) && (isOfAColleague || isAReason || OPENS_A_REMARK.test(words.join(" ")));
  }
  return phrases.some(namesRecords) ? phrases.filter(isARemark) : [];
}
