/** A request is written by the old program, and a reply is read by it. An outline of a request need not name every field. */
export type Direction = "request" | "outline" | "reply";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  [keyword: string]: unknown;
}

const MOST = ["maximum", "maxLength", "maxItems"];
const LEAST = ["minimum", "minLength", "minItems"];

/** The plain schemas that this one is a choice between, with references followed. */
function variants(schema: Schema, root: unknown): Schema[] {
  const { $ref, anyOf, oneOf, allOf, ...own } = schema;
  const inside = (inner: Schema) => variants(inner, root).map((variant) => merge(variant, own));
  if ($ref) {
    const keys = $ref.split("/").slice(1);
    return inside(keys.reduce((holder, key) => (holder as Schema)[key], root) as Schema);
  }
  if (allOf) {
    const both = (all: Schema[], part: Schema) => all.flatMap((a) => variants(part, root).map((b) => merge(a, b)));
    return allOf.reduce(both, [own]);
  }
  if (Array.isArray(own.type)) return own.type.map((type) => ({ ...own, type }));
  return (anyOf ?? oneOf)?.flatMap(inside) ?? [own];
}

const merge = (a: Schema, b: Schema): Schema => ({
  ...a,
  ...b,
  properties: { ...a.properties, ...b.properties },
  required: [...(a.required ?? []), ...(b.required ?? [])],
});

const valuesOf = (schema: Schema) => ("const" in schema ? [schema.const] : schema.enum);
const takesType = (now: Schema, { type }: Schema) =>
  !now.type || now.type === type || (now.type === "number" && type === "integer");

/** What `now` takes from a program that was written against `was`. `roots` are what their `$ref`s point into. */
export function schemaBreaks(was: Schema, now: Schema, direction: Direction, roots: unknown[] = [was, now]): string[] {
  // Schemas refer to themselves, and many to the same one, so each pair is compared once.
  const compared = new Map<Schema, Map<Schema, string[]>>();

  function compare(was: Schema, now: Schema): string[] {
    const known = compared.get(was) ?? new Map<Schema, string[]>();
    compared.set(was, known);
    if (!known.has(now)) {
      known.set(now, []);
      const choices = variants(now, roots[1]);
      const found = variants(was, roots[0]).flatMap((variant) => compareWithNearest(variant, choices));
      known.set(now, found);
    }
    return known.get(now) ?? [];
  }

  function compareWithNearest(was: Schema, choices: Schema[]): string[] {
    const typed = choices.filter((now) => takesType(now, was));
    if (typed.length === 0) return [`: can no longer be ${was.type ?? "of any type"}`];
    const values = valuesOf(was);
    if (values) {
      const gone = values.filter((value) => !typed.some((now) => valuesOf(now)?.includes(value) ?? true));
      return gone.map((value) => `: ${JSON.stringify(value)} is gone`);
    }
    const found = typed.map((now) => [...compareLimits(was, now), ...compareParts(was, now)]);
    return found.sort((a, b) => a.length - b.length)[0] ?? [];
  }

  function compareLimits(was: Schema, now: Schema): string[] {
    if (direction === "reply") return [];
    const tighter = [
      ...MOST.filter((key) => Number(now[key] ?? Infinity) < Number(was[key] ?? Infinity)),
      ...LEAST.filter((key) => Number(now[key] ?? -Infinity) > Number(was[key] ?? -Infinity)),
      ...(valuesOf(now) ? ["enum"] : []),
      ...(now.additionalProperties === false && was.additionalProperties !== false ? ["additionalProperties"] : []),
    ];
    return tighter.map((key) => `: ${key} is tighter`);
  }

  function compareParts(was: Schema, now: Schema): string[] {
    const within = (name: string, found: string[]) => found.map((text) => name + text);
    const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) => {
      const today = now.properties?.[name];
      if (!today && direction === "outline" && now.additionalProperties !== false) return [];
      return within(`.${name}`, today ? compare(field, today) : [": is gone"]);
    });
    const [more, fewer, fault] =
      direction === "reply" ? [was, now, "may now be missing"] : [now, was, "is newly required"];
    const required = (more.required ?? []).filter((name) => !fewer.required?.includes(name));
    const contents = (["items", "additionalProperties"] as const).flatMap((key) => {
      const [before, after] = [was[key], now[key]];
      return typeof before === "object" && typeof after === "object" ? within("[]", compare(before, after)) : [];
    });
    return [...fields, ...required.map((name) => `.${name}: ${fault}`), ...contents];
  }

  return [...new Set(compare(was, now))];
}
