import type { Catalog } from "../../catalog/catalog.ts";
import { replaceReference, type Tool } from "../../catalog/tool.ts";
import type { Context } from "../../contracts/context.ts";
import { type Params, toolIntent } from "../../contracts/tools.ts";
import { isObject, mapStrings } from "../../guards/json.ts";
import { withoutOrigin } from "../../guards/origin.ts";
import { nameWords } from "../../language/words.ts";
import { isAbsent, unwrapped } from "./reply.ts";

/**
 * Mends the slips in a call that leave no doubt about its meaning. An empty name is not one of them, since leaving it
 * out widens the call: it stays for the guards to send back, unless `needsNoName` vouches that nothing was named.
 */
export function repair(tool: Tool, given: Params, context: Context, catalog: Catalog, needsNoName: boolean): Params {
  const tidy = (value: unknown, key: string): unknown => {
    if (tool.verbatim?.includes(key) && value) return value;
    const held = unwrapped(value);
    if (isAbsent(held) || (Array.isArray(held) && held.length === 0))
      return tool.references?.[key] && !needsNoName ? "" : undefined;
    if (held === "true" || held === "false") return held === "true";
    if (!isObject(held)) return held;
    const entries = Object.entries(held).map(([name, inner]) => [name, tidy(inner, name)]);
    const kept = entries.filter(([, inner]) => inner !== undefined);
    return kept.length || !entries.length ? Object.fromEntries(kept) : undefined;
  };
  const tidied = (tidy(given, "") ?? {}) as Params;
  const { limit } = tidied;
  const counted = typeof limit === "string" && /^\d+$/.test(limit) ? { ...tidied, limit: Number(limit) } : tidied;
  const listed = mapStrings(counted, (text, key) =>
    Object.hasOwn(context.categories, key) ? asListed(text, context.categories[key]) : text,
  );
  return withNamesAsTyped(tool, tool.parameters.safeParse(listed).success ? listed : counted, context, catalog);
}

/** A category in the records' own spelling. Part of one, such as "High Court", stands for each that holds it. */
function asListed(text: string, listed: string[] = []): string | string[] {
  const words = nameWords(text);
  const holding = listed.filter((value) => words.length > 0 && words.every((word) => nameWords(value).includes(word)));
  const whole = holding.filter((value) => nameWords(value).length === words.length);
  const meant = whole.length ? whole : holding;
  return meant.length > 1 ? meant : (meant[0] ?? text);
}

/** A model that completes "Sharma" to "Sharma & Co" has picked. The name goes back to what the user typed. */
function withNamesAsTyped(tool: Tool, params: Params, context: Context, catalog: Catalog): Params {
  return withoutOrigin(toolIntent(tool.name, params), context, catalog).reduce((mended, reference) => {
    const given = nameWords(reference.text);
    const [typed] = context.mentions
      .filter(({ entity_type }) => entity_type === reference.entity_type)
      .map(({ start, end }) => context.message.slice(start, end))
      .filter((name) => nameWords(name).every((word) => given.includes(word)))
      .sort((a, b) => b.length - a.length);
    return typed ? replaceReference(tool, mended, reference, typed) : mended;
  }, params);
}
