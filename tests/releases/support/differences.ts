// Compares a recorded reply with today's. A path is written as `body.rows[2].title`.

/** Wording, which may be improved, and two values that change by themselves. Each must only still be text. */
const PROSE = [
  /\.(next_message_md|summary|instructions|csrf_token)$/,
  /\.(error|problems\[\d+\])\.message$/,
  /\.(changes\[\d+\]\.heading|sections\[\d+\]\.title|content\[\d+\]\.text|serverInfo\.version)$/,
  /\.(fields\[\d+\]|choices\[\d+\]|names\[\d+\]|subject)\.label$/,
  /^(body|.*\.proposal|.*\.result)\.title$/,
];
/** Lists of wording, which may be split or joined. */
const REMARKS = /\.(notices|warnings)$/;
/** Lists of kinds of thing, which may gain items. In any other list an extra item could be a hidden record. */
const GROWING = /\.(permissions|roles|changes|fields|sections|texts|show)$/;
/** Lists whose order means nothing. */
const UNORDERED = /\.(csv|filters)$/;

const PLACEHOLDER = /\{\{(\w+)\}\}/g;

/** What each placeholder stands for in this run, such as the id that a new proposal was given. */
export type Bindings = Map<string, string>;

export const fillIn = (text: string, bindings: Bindings): string =>
  text.replace(PLACEHOLDER, (placeholder, name) => bindings.get(name) ?? placeholder);

const show = (value: unknown) => JSON.stringify(value)?.slice(0, 300) ?? "missing";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Each way in which `now` fails a program that expected `was`. New fields are none. It binds new placeholders. */
export function differences(was: unknown, now: unknown, bindings: Bindings = new Map(), path = ""): string[] {
  const unless = (isKept: boolean) => (isKept ? [] : [`${path}: was ${show(was)}, is ${show(now)}`]);
  if (Array.isArray(was)) return Array.isArray(now) ? listDifferences(was, now, bindings, path) : unless(false);
  if (isObject(was) && isObject(now)) {
    return Object.entries(was).flatMap(([key, value]) =>
      differences(value, now[key], bindings, path ? `${path}.${key}` : key),
    );
  }
  if (typeof was !== "string" || typeof now !== "string") return unless(was === now);
  if (PROSE.some((pattern) => pattern.test(path))) return unless(was === "" || now !== "");
  return unless(matches(was, now, bindings));
}

function listDifferences(was: unknown[], now: unknown[], bindings: Bindings, path: string): string[] {
  if (REMARKS.test(path)) return was.length > 0 && now.length === 0 ? [`${path}: is now empty`] : [];
  const mayGrow = GROWING.test(path);
  if (!mayGrow && was.length !== now.length) return [`${path}: had ${was.length} items, has ${now.length}`];
  // Ties are ordered by id, and a new record's id is random.
  const holdsNew = was.some((item) => isObject(item) && String(item.id).includes("{{"));
  if (!mayGrow && !holdsNew && !UNORDERED.test(path)) {
    return was.flatMap((item, at) => differences(item, now[at], bindings, `${path}[${at}]`));
  }
  const left = [...now];
  return was.flatMap((item, at) => {
    const place = `${path}[${at}]`;
    const counts = left.map((other) => differences(item, other, new Map(bindings), place).length);
    const [nearest] = left.splice(counts.indexOf(Math.min(...counts)), 1);
    return differences(item, nearest, bindings, place);
  });
}

function matches(was: string, now: string, bindings: Bindings): boolean {
  // Splitting leaves text at the even places, and the names of unbound placeholders at the odd ones.
  const parts = fillIn(was, bindings).split(PLACEHOLDER);
  const pattern = parts.map((part, at) => {
    if (at % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return part === "time" ? "(\\d{4}-\\d\\d-\\d\\dT[\\d:.+Z-]+)" : "(.+)";
  });
  const found = now.match(new RegExp(`^${pattern.join("")}$`));
  for (const [at, value] of found?.slice(1).entries() ?? []) {
    const name = parts[at * 2 + 1];
    if (name && name !== "time") bindings.set(name, value);
  }
  return found !== null;
}
