import type { Context } from "../../contracts/context.ts";
import { type Block, text } from "../blocks.ts";
import type { Catalog } from "./catalog.ts";
import { matchRoute, mayOpen } from "./route.ts";
import { isGranted } from "./tool.ts";

export function wordPage(
  { current_context: { page, records }, granted_permissions }: Context,
  { routes }: Catalog,
): Block[] {
  const route = matchRoute(routes, page)?.route;
  const [record] = records;
  if (!route) return [text("I do not know the page you are on. You can still ask me about the firm's records.")];
  if (!mayOpen(route, granted_permissions))
    return [text(`This is the ${route.title} page. Your role does not allow you to read it.`)];
  if (route.entity_type && !record)
    return [text(`This is a ${route.title} page, but I find no record at its address.`)];
  return [text(`This is the ${route.title} page${record ? ` for ${record.label}` : ""}. ${route.description}`)];
}

export const INTRODUCTION = "I am Atlas. ";

export function wordAbilities({ granted_permissions, read_only }: Context, { tools }: Catalog): Block[] {
  const abilities = tools
    .filter((tool) => isGranted(tool, granted_permissions) && !(read_only && tool.proposes))
    .map(({ ability }) => ability);
  const items = [...new Set(abilities)].filter((ability) => ability !== undefined);
  if (items.length === 0)
    return [text(`${INTRODUCTION}Your role does not allow me to read any of the firm's records for you.`)];
  return [
    text(`${INTRODUCTION}I answer from the records you may see, and from nothing else. I can:`),
    { type: "list", items },
  ];
}
