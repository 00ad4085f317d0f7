import type { z } from "zod";
import type { Choice, Named, Reference } from "../../contracts/read.ts";
import type { Params, ToolIntent } from "../../contracts/tools.ts";
import type { ReplyKind } from "../../contracts/turn.ts";
import type { Block } from "../blocks.ts";

export interface Presentation {
  kind: ReplyKind;
  blocks: Block[];
  /** Where to go, for `navigate` and `view`. */
  path?: string;
}

/** One thing the broker can do. A new tool is one more of these: guards, prompt and MCP derive from it. */
export interface Tool {
  name: string;
  description: string;
  /** What Atlas says of it when asked what it can do. */
  ability?: string;
  /** Strict: an unknown parameter is an error. */
  parameters: z.ZodType;
  required_permission: string;
  /** It is of no use to someone who has none of these. */
  requiresOneOf?: string[];
  /** Another tool does all that it does, so a model is not told of it. It is kept for the programs that call it. */
  superseded?: true;
  /** It proposes a change, so it is never run again in order to show what it gave. */
  proposes?: true;
  /** What these particular parameters need beside that. */
  alsoRequires?(params: Params): string[];
  /** The parameters, at any depth, that hold a name or an id, and what each names. */
  references?: Record<string, string>;
  /** The parameters that must be the user's own words, exactly as typed. */
  verbatim?: string[];
  /** The values that must come from the user's words or the firm's categories, if its schema does not tell them. */
  freeText?(params: Params): { param: string; text: string }[];
  /** The same call, with this record chosen among several that one of its changes describes. */
  choosing?(params: Params, change: number, choice: Choice): Params;
  /** What to offer in its place, where its result is a refusal. */
  nearest?(params: Params): ToolIntent | undefined;
  /** A call in words, as a noun phrase: "open matters for Acme Corp". */
  describe(params: Params, names: Named[]): string;
  /** Its result in words. This is the only way that a fact reaches the user. */
  present(result: Record<string, unknown>, params: Params): Presentation;
}

export function isGranted(tool: Tool, granted: string[], params?: Params): boolean {
  const needed = [tool.required_permission, ...((params && tool.alsoRequires?.(params)) ?? [])];
  const has = (permission: string): boolean => granted.includes(permission);
  return needed.every(has) && (tool.requiresOneOf?.some(has) ?? true);
}

/** Rewrites each name or id in a call. `change` may give several in place of one. */
export function mapReferences(tool: Tool, params: Params, change: (reference: Reference) => string | string[]): Params {
  const visit = (key: string, value: unknown): unknown => {
    const entity_type = tool.references && Object.hasOwn(tool.references, key) ? tool.references[key] : undefined;
    if (entity_type && typeof value === "string") return change({ entity_type, text: value });
    if (Array.isArray(value)) return value.flatMap((item) => visit(key, item));
    return typeof value === "object" && value !== null ? mapReferences(tool, value as Params, change) : value;
  };
  return Object.fromEntries(Object.entries(params).map(([key, value]) => [key, visit(key, value)]));
}

export const sameReference = (one: Reference, other: Reference): boolean =>
  one.entity_type === other.entity_type && one.text === other.text;

export function referencesIn(tool: Tool, params: Params): Reference[] {
  const found: Reference[] = [];
  mapReferences(tool, params, (reference) => {
    if (!found.some((seen) => sameReference(seen, reference))) found.push(reference);
    return reference.text;
  });
  return found;
}

export function replaceReference(tool: Tool, params: Params, old: Reference, next: string | string[]): Params {
  return mapReferences(tool, params, (reference) => (sameReference(reference, old) ? next : reference.text));
}
