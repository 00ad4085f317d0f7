/** A page that Atlas can describe or go to. */
export interface Route {
  key: string;
  /** `:id` stands for one record's id. Such a page is reached through `open_record`. */
  path: string;
  /** The query string with which the page first opens. */
  search?(today: string): string;
  title: string;
  /** What the page is for, as Atlas says it. */
  description: string;
  /** What people call it, separated by commas. */
  words?: string;
  required_permission?: string;
  /** What the id in its path names. */
  entity_type?: string;
  /** The key of the page that this is a filtered view of. */
  variantOf?: string;
}

export const pathOf = (route: Route, today: string): string =>
  [route.path, route.search?.(today)].filter(Boolean).join("?");

export const mayOpen = ({ required_permission }: Route, granted: string[]): boolean =>
  !required_permission || granted.includes(required_permission);

export function matchRoute(routes: Route[], page = ""): { route: Route; id?: string } | undefined {
  const path = page.replace(/[?#].*/s, "").replace(/(?<=.)\/$/, "");
  const exact = routes.find((route) => route.path === path);
  if (exact) return { route: exact };
  const cut = path.lastIndexOf("/") + 1;
  const route = routes.find((one) => one.path === `${path.slice(0, cut)}:id`);
  try {
    return route && { route, id: decodeURIComponent(path.slice(cut)).replaceAll("\0", "") };
  } catch {
    return undefined;
  }
}
