import { z } from "zod";
import { isObject } from "../../answers/guards/json.ts";
import { describeIssues } from "../../contracts/errors.ts";
import { Params } from "../../contracts/tools.ts";
import type { Completion } from "./model.ts";

/** Models write an absent field in many ways. */
export const isAbsent = (value: unknown): boolean =>
  value === null || value === undefined || (typeof value === "string" && /^\s*(null|undefined)?\s*$/i.test(value));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const mended = text.replace(/("(?:[^"\\]|\\.)*")|,\s*(?=[}\]])/g, "$1");
    // A comma before a closing bracket.
    return mended === text ? undefined : parseJson(mended);
  }
}

/** Models also send an object or a list as a string of JSON. */
export const unwrapped = (value: unknown): unknown =>
  typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;

const field = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (isAbsent(value) ? undefined : unwrapped(value)), schema.optional()).optional();
const key = field(z.string().transform((name) => (/^(none|n\/a)$/i.test(name) ? undefined : name.trim())));
const phrases = field(z.union([z.string().transform((one) => [one]), z.array(z.string())]));

const ALIASES: Record<string, string[]> = {
  tool_name: ["tool", "name"],
  tool_params: ["params", "parameters", "arguments", "args"],
  calls: ["tool_calls"],
};

/** An object with its fields under the names that were asked for. */
function renamed(value: unknown): unknown {
  if (!isObject(value)) return value;
  const found = Object.entries(ALIASES).flatMap(([name, others]) => {
    const other = others.find((one) => one in value);
    return other && isAbsent(value[name]) ? [[name, value[other]]] : [];
  });
  return { ...value, ...Object.fromEntries(found) };
}

const Call = z.preprocess(renamed, z.object({ tool_name: z.string(), tool_params: field(Params) }));
export type Call = z.output<typeof Call>;
const calls = field(z.preprocess((value) => [value].flat(), z.array(Call)));

/** The flat object that a model replies with. Every field may be absent. */
export const ModelReply = z.object({
  next_message_md: z.string().optional().catch(undefined),
  route_key: key,
  tool_name: key,
  tool_params: field(Params),
  calls,
  offers: calls.catch(undefined),
  is_step: field(z.union([z.boolean(), z.stringbool()])),
  cited: field(
    z.union([
      z.record(z.string(), z.string()),
      z
        .array(z.object({ words: z.string(), param: z.string() }))
        .transform((list) => Object.fromEntries(list.map(({ words, param }) => [words, param]))),
    ]),
  ),
  set_aside: phrases,
  claimed: phrases,
  orient: key,
  refuse: key,
  refused_words: phrases,
});
export type ModelReply = z.output<typeof ModelReply>;

/** The reply in a completion, or what is wrong with it. */
export function readCompletion({ text, isCutOff }: Completion): ModelReply | string {
  if (isCutOff) return "The reply was cut off. Send only the JSON object, and keep it short.";
  const said = text.replace(/^.*<\/think(ing)?>/s, "");
  // A bare list is several calls, of which none may be lost.
  const list = parseJson(/^[^[{]*(\[\s*\{.*\])/s.exec(said.slice(-LONGEST_SEARCHED))?.[1] ?? "");
  const objects = Array.isArray(list) ? [{ calls: list }] : (objectsIn(said).map(renamed) as object[]);
  // Reasoning comes first, and may hold a draft.
  const last = objects.findLast((object) => Object.keys(object).some((name) => name in ModelReply.shape));
  if (!last) return "The reply held no JSON object with the fields asked for.";
  const { data, error } = ModelReply.safeParse(last);
  return data ?? `The reply does not fit its format: ${describeIssues(error)}`;
}

const LONGEST_SEARCHED = 20_000;

/** The outermost JSON objects in a text, whether fenced or among prose. */
function objectsIn(whole: string): Record<string, unknown>[] {
  const text = whole.slice(-LONGEST_SEARCHED);
  const found: Record<string, unknown>[] = [];
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = closingBrace(text, match.index);
    const object = parseJson(text.slice(match.index, end));
    if (!isObject(object)) continue;
    found.push(object);
    opening.lastIndex = end;
  }
  return found;
}

function closingBrace(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return start + index + 1;
  }
  return start;
}
