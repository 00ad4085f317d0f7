import { findTool } from "../../answers/catalog/catalog.ts";
import { referencesIn } from "../../answers/catalog/tool.ts";
import type { Guard } from "../../answers/guards/guard.ts";
import { leavesOf } from "../../answers/guards/json.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import { sensesOf } from "../../language/lexicon.ts";
import { spokenSchema } from "../../language/spoken.ts";
import { nameWords } from "../../language/words.ts";
import { queryOf } from "../../schema/params.ts";
import { recordNamed } from "../../schema/schema.ts";

/** "This client" and "of those" are conditions too, although their words name nothing. */
export const checkPointers: Guard = (plan, context, catalog) => {
  if (plan.action !== "fetch" || plan.is_step || context.open_question) return [];
  const tool = findTool(catalog, plan.intent.name);
  const named = tool ? referencesIn(tool, plan.intent.params).map(({ entity_type }) => entity_type) : [];
  const words = nameWords(context.message);
  const pairs = words.slice(1).map((word, index) => [words[index] ?? "", word] as const);
  return pairs.flatMap(([first, second]) => {
    if (
      first === "this" &&
      queryOf(spokenSchema(), plan.intent) &&
      entityOf(second) &&
      !named.some((entity) => entity !== "user")
    )
      return `The call leaves out "this ${second}". Give its id from PAGE or EARLIER, or refuse.`;
    if (/^(of|among)$/.test(first) && /^(those|them)$/.test(second) && widensEarlier(plan.intent, context))
      return `The call leaves out "${first} ${second}". Keep the names in the EARLIER call.`;
    return [];
  });
};

const entityOf = (noun: string): string | undefined =>
  sensesOf(noun).flatMap(
    (sense) => (sense.kind === "record" && recordNamed(spokenSchema(), sense.record).entity) || [],
  )[0];

function widensEarlier({ name, params }: ToolIntent, { history }: Context): boolean {
  const earlier = history.at(-1)?.intent;
  const filters = earlier?.name === name ? (queryOf(spokenSchema(), earlier)?.filters ?? []) : [];
  const keys = leavesOf(params).flatMap(({ path }) => path);
  return filters.some(({ field }) => /_id$/.test(field) && !keys.includes(field));
}
