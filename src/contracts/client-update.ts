import { z } from "zod";
import { StorableText } from "./dock.ts";

/** What any part of a template may name, and what each stands for. */
export const LETTER_PLACEHOLDERS = {
  client: "the client's name",
  contact: "their contact person, or else their name",
  sender: "whoever copies the update",
  firm: "the firm's name",
  today: "today's date",
};

/** What the body may name too. These two lists are all that can reach a client, which is how notes are kept out. */
export const BODY_PLACEHOLDERS = {
  title: "the matter's title",
  file_number: "the firm's own number for it",
  case_number: "its number in court",
  court: "its court",
  last_date: "the day of its last hearing",
  outcome: "how that ended, such as “adjourned”",
  proceedings: "what was written of that hearing",
  what_happened: "the outcome, then the proceedings",
  next_date: "the day of its next hearing",
  next_time: "the time of that hearing",
  next_purpose: "what it is listed for",
};

export const PLACEHOLDER = /\{([^{}\n]*)\}/g;
export const MAX_TEMPLATE_PART = 2000;

function faultIn(text: string, known: object): string | undefined {
  const stray = [...text.matchAll(PLACEHOLDER)].find(([, name = ""]) => !Object.hasOwn(known, name));
  if (!stray) return /[{}]/.test(text.replace(PLACEHOLDER, "")) ? "has a { or a } without its pair" : undefined;
  return Object.hasOwn(BODY_PLACEHOLDERS, stray[1] ?? "")
    ? `has ${stray[0]}, which belongs in the part for each matter`
    : `has ${stray[0]}, which is not a placeholder`;
}

const part = (known: object) =>
  StorableText.max(MAX_TEMPLATE_PART, `is longer than ${MAX_TEMPLATE_PART} characters`).superRefine((text, context) => {
    const message = faultIn(text, known);
    if (message) context.addIssue({ code: "custom", message });
  });

export const UpdateTemplate = z.strictObject({
  opening: part(LETTER_PLACEHOLDERS),
  body: part({ ...LETTER_PLACEHOLDERS, ...BODY_PLACEHOLDERS })
    .refine((text) => text.trim(), "is empty")
    .describe("Repeated for each matter"),
  closing: part(LETTER_PLACEHOLDERS),
});
export type UpdateTemplate = z.infer<typeof UpdateTemplate>;

export const ClientUpdate = z.object({
  text: z.string().describe("Plain text, for a person to check and send. Empty when there is no hearing to tell of"),
  warnings: z.array(z.string()).describe("For the sender and not the client: what the records lack"),
});
export type ClientUpdate = z.infer<typeof ClientUpdate>;
