/** Each of a host's pages, with the Atlas path that it stands for: `{ "/cases/:id/*": "/matters/:id" }`. */
export type PathMap = Record<string, string>;

export interface Paths {
  toAtlas(hostPath: string): string | undefined;
  toHost(atlasPath: string): string | undefined;
}

/** It begins at the host's own origin, or in its fragment, so no link made from it leads anywhere else. */
const LOCAL_PATH = /^(#|\/#)?\/(?!\/)[^\s\\#]*$/;
const ANY_QUERY = "*";

/** A path's segments, and its query string. A fragment counts only where it is the path, as in `/#/cases/7`. */
function split(path: string): { segments: string[]; query: string } {
  const [, before = "", query = ""] = path.replace(/^\/?#\//, "/").match(/^([^?#]*)\??([^#]*)/) ?? [];
  return { segments: before.split("/").filter(Boolean), query };
}

/** The values of a pattern's `:names`, still encoded, if the path fits it. */
function match(pattern: string, path: string): Map<string, string> | undefined {
  const [wanted, given] = [split(pattern), split(path)];
  const isOpen = wanted.segments.at(-1) === "*";
  const fixed = isOpen ? wanted.segments.slice(0, -1) : wanted.segments;
  if (!isOpen && given.segments.length > fixed.length) return undefined;
  const search = new URLSearchParams(given.query);
  const named = wanted.query === ANY_QUERY ? [] : [...new URLSearchParams(wanted.query)];
  const pairs = [
    ...fixed.map((part, at) => [part, given.segments[at]] as const),
    ...named.map(([key, part]) => [part, encodeURIComponent(search.get(key) ?? "")] as const),
  ];
  const values = new Map<string, string>();
  for (const [part, value] of pairs) {
    // A browser would take an id of dots for a step up the path.
    if (!value || /^(\.|%2e){1,2}$/i.test(value)) return undefined;
    if (part.startsWith(":")) values.set(part, value);
    else if (value !== part && value !== encodeURIComponent(part)) return undefined;
  }
  return values;
}

function fill(pattern: string, values: Map<string, string>): string | undefined {
  let isWhole = true;
  const filled = pattern.replace(/(\/\*)?(\?\*)?$/, "").replace(/(?<=[/=]):[^/?&]+/g, (name) => {
    isWhole &&= values.has(name);
    return values.get(name) ?? "";
  });
  return isWhole ? filled || "/" : undefined;
}

const takesFilters = (pattern: string): boolean => split(pattern).query === ANY_QUERY;
const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

/** The first entry that fits is taken, either way. `complain` is told of each entry that is passed over. */
export function pathsFrom(map: unknown, complain: (problem: string) => void): Paths {
  const isMap = typeof map === "object" && map !== null && !Array.isArray(map);
  if (!isMap) complain("paths must be an object, from each of your paths to one of Atlas's");
  const entries = Object.entries(isMap ? map : {}).filter((entry): entry is [string, string] => {
    const isSound = entry.every((side) => typeof side === "string" && LOCAL_PATH.test(side));
    if (!isSound) complain(`both sides of ${JSON.stringify(entry)} in paths must be paths that start with one /`);
    return isSound;
  });

  function translate(path: string, from: 0 | 1): string | undefined {
    const { query } = split(path);
    for (const entry of entries) {
      const [host, atlas] = entry;
      // A list that cannot show the filters would look like an answer with a condition dropped.
      if (from === 1 && query && !takesFilters(host)) continue;
      const values = match(entry[from], path);
      const other = values && fill(from === 1 ? host : atlas, values);
      if (other) return withQuery(other, takesFilters(host) ? query : "");
    }
    return undefined;
  }
  return { toAtlas: (path) => translate(path, 0), toHost: (path) => translate(path, 1) };
}
