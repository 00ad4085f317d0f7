import type { Said } from "../../answers/catalog/request.ts";
import type { Params } from "../../contracts/tools.ts";
import { findRecord, type Schema } from "../../schema/schema.ts";
import { isSameSlot, type Part, shapeOf } from "./reading.ts";

// A reading's parts as a request's parameters, and back.

const SHAPES = ["measure", "group_by", "period", "having", "sort", "limit", "average"];

const isParams = (value: unknown): value is Params =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** One key a field. Several values of one field are any of them. */
function byField(parts: Part[]): Params {
  const fields = [...new Set(parts.map(({ field }) => field))];
  return Object.fromEntries(
    fields.map((field) => {
      const values = parts.filter((part) => part.field === field).map(({ value }) => value);
      return [field, values.length === 1 ? values[0] : merged(values)];
    }),
  );
}

/** "After 2 pm" and "in the afternoon" are one range. */
function merged(values: unknown[]): unknown {
  const bounds = values.flatMap((value) => (isParams(value) ? Object.entries(value) : []));
  const isOneRange = values.every(isParams) && new Set(bounds.map(([bound]) => bound)).size === bounds.length;
  return isOneRange ? Object.fromEntries(bounds) : values;
}

function conditions(parts: Part[]): Params {
  const [kept, excluded] = [undefined, "not"].map((mode) => byField(parts.filter((part) => part.mode === mode)));
  return { ...kept, ...(Object.keys(excluded ?? {}).length > 0 && { not: excluded }) };
}

/** Two days of one field, or conditions on two fields that an "or" joins, are either of them. */
function withEither(parts: Part[], isAsked: boolean): Params {
  const plain = parts.filter(({ mode }) => !mode).sort((a, b) => (a.span?.from ?? 0) - (b.span?.from ?? 0));
  const isRanged = (part: Part): boolean => isParams(part.value) || /^\d{4}-\d\d-\d\d$/.test(String(part.value));
  const ranged = plain.filter(
    (part) => isRanged(part) && plain.some((other) => other !== part && isSameSlot(other, part)),
  );
  const either =
    Array.isArray(merged(ranged.map(({ value }) => value))) && ranged.length > 1
      ? ranged
      : isAsked
        ? plain.slice(-2)
        : [];
  if (either.length < 2) return conditions(parts);
  return { ...conditions(parts.filter((part) => !either.includes(part))), any: either.map((part) => byField([part])) };
}

function reaching(parts: Part[], { field: record, value: exists }: Part): Params[] {
  const its = parts.filter((part) => part.record === record && (!part.mode || part.mode === "not"));
  const shape = byField(its.filter(({ role }) => role === "shape"));
  const where = its.filter(({ role }) => role === "where");
  const twice = shapeOf(parts, "all")
    ? where.filter((part) => where.some((other) => other !== part && isSameSlot(other, part)))
    : [];
  const sets = twice.length ? twice.map((part) => [...where.filter((other) => !twice.includes(other)), part]) : [where];
  return sets.map((set) => {
    const inner = { ...conditions(set), ...shape };
    if (Object.keys(inner).length === 0) return { [record]: exists };
    return exists ? { [record]: inner } : { not: { [record]: inner } };
  });
}

function joined(one: Params, other: Params): Params {
  const not = { ...(one.not as Params), ...(other.not as Params) };
  return { ...one, ...other, ...(Object.keys(not).length > 0 && { not }) };
}

export function saidBy(parts: Part[]): Said {
  const own = parts.filter(({ record }) => !record);
  const where = own.filter(({ role }) => role === "where");
  const inMode = (mode: Part["mode"]): Part[] =>
    where.filter((part) => part.mode === mode).map((part) => ({ ...part, mode: undefined }));
  const related = parts.filter(({ role }) => role === "related").map((part) => reaching(parts, part));
  const show = own.filter(({ role }) => role === "show").map(({ field }) => field);
  const [mode, shared] = [shapeOf(parts, "mode"), shapeOf(parts, "share")];
  const pieces = [
    withEither(
      where.filter((part) => !part.mode || part.mode === "not"),
      shapeOf(parts, "any") === true,
    ),
    ...related.flatMap((sets) => (sets.length > 1 ? { all: sets } : sets)),
    byField(own.filter(({ role, field }) => role === "shape" && SHAPES.includes(field))),
    mode === "share"
      ? { share: { ...byField(inMode("share")), ...(shared !== undefined && { measure: shared }) } }
      : {},
    mode === "compare" ? { compare: inMode("compare").map((part) => byField([part])) } : {},
    show.length > 0 && !mode ? { show } : {},
  ];
  return { where: pieces.reduce(joined, {}), values: byField(own.filter(({ role }) => role === "set")) };
}

const shape = (field: string, value: unknown, record?: string): Part => ({ role: "shape", record, field, value });

export function partsOf(schema: Schema, { where, values }: Said): Part[] {
  function read(params: Params, record?: string, mode?: Part["mode"]): Part[] {
    return Object.entries(params).flatMap(([field, value]): Part[] => {
      if (value === undefined) return [];
      if (field === "not") return read(value as Params, record, "not");
      if (field === "show") return (value as string[]).map((name) => ({ role: "show", field: name }));
      if (field === "share") return [shape("mode", field), ...read(value as Params, record, field)];
      if (field === "compare")
        return [shape("mode", field), ...(value as Params[]).flatMap((side) => read(side, record, field))];
      if (field === "any" || field === "all")
        return junction(
          field,
          (value as Params[]).flatMap((set) => read(set, record, mode)),
        );
      if (field === "measure" && value === "count" && record) return [];
      if (SHAPES.includes(field)) return [shape(mode === "share" ? mode : field, value, record)];
      if (findRecord(schema, field)) {
        const exists = (value !== false) !== (mode === "not");
        return [{ role: "related", field, value: exists }, ...(isParams(value) ? read(value, field) : [])];
      }
      if (typeof value === "boolean" && mode === "not") return [{ role: "where", record, field, value: !value }];
      return [value].flat().map((one) => ({ role: "where", record, field, value: one, mode }));
    });
  }
  const set = Object.entries(values).flatMap(([field, value]) =>
    [value].flat().map((one): Part => ({ role: "set", field, value: one })),
  );
  return [...read(where), ...set];
}

function junction(field: string, parts: Part[]): Part[] {
  const isOfOneField = parts.every((part) => isSameSlot(part, parts[0] ?? part));
  return field === "any" && isOfOneField ? parts : [shape(field, true), ...parts];
}
