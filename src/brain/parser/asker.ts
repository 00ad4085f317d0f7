import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import { mapReferences } from "../../answers/catalog/tool.ts";
import type { Context } from "../../contracts/context.ts";
import type { Reference } from "../../contracts/read.ts";
import type { ToolIntent } from "../../contracts/tools.ts";

/** A call that has run holds the asker's id. The parser knows that person only as "me". */
export function withMe(intent: ToolIntent, { asker_id }: Context, catalog: Catalog): ToolIntent {
  const tool = asker_id !== undefined && findTool(catalog, intent.name);
  const said = ({ entity_type, text }: Reference): string =>
    entity_type === "user" && text === asker_id ? "me" : text;
  return tool ? { ...intent, params: mapReferences(tool, intent.params, said) } : intent;
}
