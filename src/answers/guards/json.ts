export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, held) =>
    isObject(held) ? Object.fromEntries(Object.entries(held).sort(([a], [b]) => (a < b ? -1 : 1))) : held,
  );

/** Equal as JSON, whatever the order of keys, which a store or a model does not keep. */
export const same = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other);

export interface Leaf {
  /** The keys down to it. A list adds none. */
  path: string[];
  key: string;
  value: unknown;
}

export function leavesOf(value: unknown, path: string[] = []): Leaf[] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isObject(value)) return Object.entries(value).flatMap(([key, held]) => leavesOf(held, [...path, key]));
  return value === undefined ? [] : [{ path, key: path.at(-1) ?? "", value }];
}

/** Rewrites each string, given the key that it is under. In a list, several may take the place of one. */
export function mapStrings<Value>(value: Value, change: (text: string, key: string) => unknown, key = ""): Value {
  if (typeof value === "string") return change(value, key) as Value;
  if (Array.isArray(value)) return value.flatMap((item) => mapStrings(item, change, key)) as Value;
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, held]) => [name, mapStrings(held, change, name)]),
  ) as Value;
}
