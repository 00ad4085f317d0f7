import { isObject } from "../../answers/guards/json.ts";
import type { Context } from "../../contracts/context.ts";
import type { Params, ToolResult } from "../../contracts/tools.ts";
import { nameWords } from "../../language/words.ts";
import type { ModelReply } from "./reply.ts";

/** How the provider sees one context. Nothing of a context reaches a prompt except through this. */
export interface Lens {
  message(): string;
  value(text: string, kind: string): string;
  params(params: Params): Params;
  result(result: ToolResult): object;
  categories(): Context["categories"] | undefined;
  objection(text: string): string;
  showsEarlierWords: boolean;
  hints: string[];
  /** Puts back what a reply's placeholders stand for. */
  restore(reply: ModelReply): ModelReply;
}

const MOST_VALUES = 40;
const LONGEST_TEXT = 2000;

export function clearLens({ message, categories }: Context): Lens {
  const typed = new Set(nameWords(message));
  const shared = (value: string): number => nameWords(value).filter((word) => typed.has(word)).length;
  const likeliest = (values: string[]): string[] =>
    values.toSorted((a, b) => shared(b) - shared(a)).slice(0, MOST_VALUES);
  const listed = Object.entries(categories).map(([field, values]) => [field, likeliest(values)]);
  return {
    message: () => message,
    value: (text) => text,
    params: (params) => params,
    result: projection,
    categories: () => (listed.length ? Object.fromEntries(listed) : undefined),
    objection: (text) => text,
    showsEarlierWords: true,
    hints: [],
    restore: (reply) => reply,
  };
}

/** A result without its empty fields, its longest texts cut, and a digest's rows given once. */
export function projection(result: ToolResult): object {
  const brief = JSON.stringify(result, (key, value) => {
    if (value === null || key === "today" || (Array.isArray(value) && value.length === 0)) return undefined;
    if (isObject(value) && value.sections) return { ...value, rows: undefined };
    return typeof value === "string" ? value.slice(0, LONGEST_TEXT) : value;
  });
  return JSON.parse(brief);
}
