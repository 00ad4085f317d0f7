import type { Params } from "../../src/contracts/tools.ts";
import type { RecordType } from "../../src/schema/declaration.ts";

// Ways to make a right query wrong.

const SHAPES = [
  "measure",
  "group_by",
  "period",
  "having",
  "sort",
  "limit",
  "average",
  "show",
  "share",
  "compare",
  "not",
];
const TURNED = { gt: "lt", gte: "lte", lt: "gt", lte: "gte" };

const without = (params: Params, name: string): Params =>
  Object.fromEntries(Object.entries(params).filter(([key]) => key !== name));
const excluded = (params: Params): Params => (params.not ?? {}) as Params;
const conditions = (params: Params): [string, unknown][] =>
  Object.entries(params).filter(([name]) => !SHAPES.includes(name));

function withoutExcluded(params: Params, name: string): Params {
  const not = without(excluded(params), name);
  return Object.keys(not).length ? { ...params, not } : without(params, "not");
}

export const MUTATIONS: Record<string, (params: Params, record: RecordType) => Params[]> = {
  "drop a filter": (params) => [
    ...conditions(params).map(([name]) => without(params, name)),
    ...conditions(excluded(params)).map(([name]) => withoutExcluded(params, name)),
  ],
  "flip a bound": (params) =>
    conditions(params).flatMap(([name, value]): Params[] => {
      const [bound, ...others] = typeof value === "object" && value ? Object.entries(value) : [];
      const turned = bound && others.length === 0 && TURNED[bound[0] as keyof typeof TURNED];
      return turned ? [{ ...params, [name]: { [turned]: bound[1] } }] : [];
    }),
  "flip a negation": (params) => [
    ...conditions(params).map(([name, value]) =>
      typeof value === "boolean"
        ? { ...params, [name]: !value }
        : { ...without(params, name), not: { ...excluded(params), [name]: value } },
    ),
    ...conditions(excluded(params)).map(([name, value]) => ({ ...withoutExcluded(params, name), [name]: value })),
  ],
  "swap a field": (params, { fields }) =>
    conditions(params).flatMap(([name, value]) => {
      const kindOf = (field = fields[name]) => (field?.type === "ref" ? field.entity : field?.type);
      const isSwappable = ["date", "money", "number", "flag", "user"].includes(kindOf() ?? "");
      const others = Object.keys(fields).filter(
        (other) => isSwappable && !(other in params) && kindOf(fields[other]) === kindOf(),
      );
      return others.slice(0, 3).map((other) => ({ ...without(params, name), [other]: value }));
    }),
  "add a filter": (params, { fields, personField = "", dateField = "" }) => {
    const flag = Object.keys(fields).findLast((name) => fields[name]?.type === "flag");
    const added = [
      [flag, true],
      [personField, "me"],
      [dateField, { gte: "2019-03-04" }],
      ["status", "on_hold"],
    ] as const;
    return added.flatMap(([name = "", value]) =>
      fields[name] && !(name in params) ? [{ ...params, [name]: value }] : [],
    );
  },
};
