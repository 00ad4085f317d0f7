import { capitalise } from "../../answers/format.ts";
import type { Span } from "../../language/tokens.ts";
import type { Clause } from "./clause.ts";
import type { Part, Reading } from "./reading.ts";

const INTRODUCES = /:\s|\s[-–—]\s/;
const INTRODUCING_WORDS = ["that", "ki"];
const QUOTED = /^["“]([^"”]+)["”]/;

/** A note is someone's own words. Once it has been introduced it runs to the end, with its punctuation. A new value of a category gets a capital. */
export function withWholeTexts({ request, parts }: Pick<Reading, "request" | "parts">, clause: Clause): Part[] {
  return parts.map((part) => {
    const field = request.fields?.[part.field];
    if (part.role === "set" && part.source === "text" && field?.type === "category")
      return { ...part, value: capitalise(String(part.value)) };
    const isLong = part.role === "set" && part.source === "text" && field && "long" in field && field.long;
    const value = (isLong && part.span && whole(part.span, parts, clause)) || part.value;
    const subject =
      part.role === "set" &&
      part.source === "text" &&
      part.field === request.record?.searchField &&
      value === part.value &&
      subjectIn(parts, clause);
    return { ...part, value: subject ? `${value} ${subject}` : value };
  });
}

/** What a text is about, where a date or a person has come between: "call Rao on Thursday about the lease". */
function subjectIn(parts: Part[], clause: Clause): string | undefined {
  const from = Math.max(...parts.map(({ span }) => span?.to ?? 0));
  const isSubject = clause.unitAt(from)?.kinds.includes("cue:about") && from + 1 < clause.tokens.length;
  return isSubject ? clause.textOf({ from, to: clause.tokens.length }) : undefined;
}

function whole({ from, to }: Span, parts: Part[], clause: Clause): string | undefined {
  const { message, tokens } = clause;
  // A sign is a token of its own, and belongs to its figure.
  if (from > 0 && tokens[from]?.gap === "") return whole({ from: from - 1, to }, parts, clause);
  const { start = 0, gap = "" } = tokens[from] ?? {};
  const [, quoted] = QUOTED.exec(message.slice(Math.max(start - 1, 0))) ?? [];
  if (quoted) return quoted;
  const isIntroduced = INTRODUCES.test(gap) || INTRODUCING_WORDS.includes(tokens[from - 1]?.key ?? "");
  const isLast = to === tokens.length || (isIntroduced && !parts.some(({ span }) => span && span.from >= to));
  if (!isLast) return undefined;
  const rest = message.slice(tokens.at(-1)?.end);
  // What follows may be another request's.
  const closing = /[\p{L}\p{N}]/u.test(rest) ? (/^[.?!)]*/.exec(rest)?.[0] ?? "") : rest.trimEnd();
  const opening = isIntroduced ? gap.replace(/^.*?(:\s|\s[-–—]\s|\s)\s*(?=\S*$)/s, "") : "";
  return opening + message.slice(start, tokens.at(-1)?.end) + closing;
}
