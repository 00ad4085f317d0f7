import {
  type BODY_PLACEHOLDERS,
  type LETTER_PLACEHOLDERS,
  PLACEHOLDER,
  type UpdateTemplate,
} from "../../contracts/client-update.ts";

export type LetterFacts = Record<keyof typeof LETTER_PLACEHOLDERS, string>;
export type MatterFacts = Record<keyof typeof BODY_PLACEHOLDERS, string>;

export const STANDARD_TEMPLATE: UpdateTemplate = {
  opening: "Dear {contact},",
  body: [
    "{title}",
    "[{case_number}, ]{court}",
    "Last date: {last_date}",
    "What happened: {what_happened}",
    "Next date: {next_date}[ at {next_time}][, for {next_purpose}]",
  ].join("\n"),
  closing: "Regards,\n{sender}\n{firm}",
};

const OPTIONAL = /\[([^[\]]*\{[^[\]]*)\]/g;

/** A line with a blank placeholder is left out. Where that is within square brackets, only they are. */
function fill(part: string, facts: Record<string, string>): string {
  const isKnown = (text: string): boolean => [...text.matchAll(PLACEHOLDER)].every(([, name = ""]) => facts[name]);
  return (
    part
      .split(/\r?\n/)
      .flatMap((written) => {
        const line = written.replace(OPTIONAL, (_, within: string) => (isKnown(within) ? within : ""));
        return isKnown(line) && (line.trim() || !written.trim()) ? line : [];
      })
      .join("\n")
      // Last, so that a record's own braces and brackets are only text.
      .replace(PLACEHOLDER, (_, name: string) => facts[name] ?? "")
      .trim()
  );
}

export const wordUpdate = (
  { opening, body, closing }: UpdateTemplate,
  letter: LetterFacts,
  matters: MatterFacts[],
): string =>
  [fill(opening, letter), ...matters.map((matter) => fill(body, { ...letter, ...matter })), fill(closing, letter)]
    .filter(Boolean)
    .join("\n\n");
