import { type Catalog, schemaIn } from "../../answers/catalog/catalog.ts";
import { idsFound } from "../../answers/guards/found.ts";
import { mapStrings } from "../../answers/guards/json.ts";
import { constantsOf, isDayOrTime } from "../../answers/guards/schema.ts";
import type { Context } from "../../contracts/context.ts";
import type { Params } from "../../contracts/tools.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { isOwn } from "../../schema/schema.ts";
import type { Lens } from "./lens.ts";
import { recognisedSpans } from "./recognised.ts";

const PLACEHOLDER = /\b[A-Z][A-Z_]*_\d+\b/g;
const NOTE = "Words such as NAME_0 are placeholders for names and other values. Use them exactly as they are.";

/** Shows the provider nothing that was read from the database: each such value goes as a placeholder. */
export function privateLens(context: Context, catalog: Catalog): Lens {
  const { message } = context;
  const meanings = new Map<string, string | string[]>();
  const references: Record<string, string> = Object.assign({}, ...catalog.tools.map((tool) => tool.references));

  function placeholder(meaning: string | string[], kind: string): string {
    // What a firm calls a field of its own is its data too.
    const prefix = (isOwn(kind) ? "value" : kind).toUpperCase().replace(/[^A-Z]+/g, "_");
    for (let number = 1; ; number++) {
      const name = `${prefix}_${number}`;
      if (message.includes(name) || (meanings.has(name) && meanings.get(name) !== meaning)) continue;
      meanings.set(name, meaning);
      return name;
    }
  }

  const spans = recognisedSpans(context, lexiconOf(schemaIn(catalog)));
  function typedText(from: number, to: number): string {
    let [shown, reached] = ["", from];
    for (const { start, end, kind } of spans.filter((span) => span.start < to && span.end > from)) {
      const [first, last] = [Math.max(start, from), Math.min(end, to)];
      shown += message.slice(reached, first) + placeholder(message.slice(first, last), kind);
      reached = last;
    }
    return shown + message.slice(reached, to);
  }

  const isConstant = (text: string): boolean =>
    /^(true|false)$/.test(text) || catalog.tools.some((tool) => constantsOf(tool).has(text));
  const params = (given: Params): Params =>
    mapStrings(given, (text, path) => {
      const key = path.split(".").at(-1) ?? "";
      const entity = Object.hasOwn(references, key) ? references[key] : undefined;
      if (entity) return text === "me" ? text : placeholder(text, entity);
      return isConstant(text) || isDayOrTime(text) ? text : placeholder(text, "value");
    });

  function quotation(text: string): string {
    const at = message.indexOf(text);
    if (at >= 0) return typedText(at, at + text.length);
    const isParameter = /^[a-z]+(_[a-z]+)+$/.test(text) && !isOwn(text);
    return isConstant(text) || isParameter ? text : "…";
  }

  const restoreText = (text: string): string | string[] =>
    meanings.get(text) ?? text.replace(PLACEHOLDER, (name) => String(meanings.get(name) ?? name));

  return {
    message: () => typedText(0, message.length),
    value: placeholder,
    params,
    // The same whatever was found, so that not even a count goes out.
    result: (result) => ({
      tool: result.tool,
      found: Object.fromEntries(
        [...new Set(Object.values(references))].map((entity) => [
          `${entity} ids`,
          placeholder(idsFound(result, entity, catalog), `found ${entity}`),
        ]),
      ),
    }),
    categories: () => undefined,
    // A quotation may itself hold quotes, so all between the first and the last is treated as one.
    objection: (text) =>
      text.replace(/["“](.*)["”]/s, (_, quoted: string) => `"${quoted.split(/["“”]/).map(quotation).join('"')}"`),
    showsEarlierWords: false,
    hints: [NOTE],
    restore: (reply) => ({
      ...mapStrings(reply, restoreText),
      cited:
        reply.cited &&
        Object.fromEntries(Object.entries(reply.cited).map(([words, param]) => [restoreText(words), param])),
    }),
  };
}
