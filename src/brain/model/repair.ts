import type { Catalog } from "../../answers/catalog/catalog.ts";
import { mapReferences, sameReference, type Tool } from "../../answers/catalog/tool.ts";
import { isObject, mapStrings } from "../../answers/guards/json.ts";
import { withoutOrigin } from "../../answers/guards/origin.ts";
import type { Context, Mention } from "../../contracts/context.ts";
import { type Params, toolIntent } from "../../contracts/tools.ts";
import { nameWords } from "../../language/words.ts";
import { isAbsent, unwrapped } from "./reply.ts";
import { withoutSlips } from "./slips.ts";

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
  const isNumeral = typeof limit === "string" && /^\d+$/.test(limit);
  const counted = withoutSlips(tool, isNumeral ? { ...tidied, limit: Number(limit) } : tidied);
  const listed = mapStrings(counted, (text, key) =>
    Object.hasOwn(context.categories, key) ? asListed(text, context.categories[key]) : text,
  );
  return withNamesAsTyped(tool, tool.parameters.safeParse(listed).success ? listed : counted, context, catalog);
}

/** A category in the records' own spelling. Part of one, such as "High Court", stands for each that holds it. */
function asListed(text: string, listed: string[] = []): string | string[] {
  const holding = listed.filter((value) => holdsWords(value, text));
  const whole = holding.filter((value) => holdsWords(text, value));
  const meant = whole.length ? whole : holding;
  return meant.length > 1 ? meant : (meant[0] ?? text);
}

/**
 * A model that completes "Sharma" to "Sharma & Co" has picked, and one that shortens "Acme Corp" to "Acme" has dropped
 * a word. Either way the name goes back to what the user typed.
 */
function withNamesAsTyped(tool: Tool, params: Params, context: Context, catalog: Catalog): Params {
  const invented = withoutOrigin(toolIntent(tool.name, params), context, catalog);
  return mapReferences(tool, params, (reference) => {
    const spans = context.mentions.filter(({ entity_type }) => entity_type === reference.entity_type);
    const names = spans
      .filter((span) => !spans.some((other) => other.match !== "near" && isInside(span, other)))
      .map(({ start, end }) => context.message.slice(start, end));
    const isInvented = invented.some((one) => sameReference(one, reference));
    const [only, ...others] = names.filter((name) =>
      isInvented ? holdsWords(reference.text, name) : holdsWords(name, reference.text),
    );
    return only && others.length === 0 ? only : reference.text;
  });
}

const isInside = (span: Mention, other: Mention): boolean =>
  other.start <= span.start && span.end <= other.end && other.end - other.start > span.end - span.start;

function holdsWords(text: string, part: string): boolean {
  const [all, wanted] = [nameWords(text), nameWords(part)];
  return wanted.length > 0 && wanted.every((word) => all.includes(word));
}
