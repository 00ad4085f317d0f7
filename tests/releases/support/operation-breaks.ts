import { type Direction, type Schema, schemaBreaks } from "./schema-breaks.ts";

type Content = { content?: Record<string, { schema?: Schema }> };

interface Operation {
  operationId: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content & { required?: boolean };
  responses: Record<string, Content>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
}

/** Parameters as one object, so that the rules for fields hold for them too. */
const parametersOf = ({ parameters = [] }: Operation): Schema => ({
  type: "object",
  properties: Object.fromEntries(parameters.map((one) => [`${one.in}.${one.name}`, one.schema])),
  required: parameters.filter((one) => one.required).map((one) => `${one.in}.${one.name}`),
});

export function operationBreaks(was: OpenApi, now: OpenApi): string[] {
  const compare = (name: string, before: Schema, after: Schema, direction: Direction) =>
    schemaBreaks(before, after, direction, [was, now]).map((text) => name + text);

  const compareContent = (name: string, before: Content | undefined, after: Content | undefined, way: Direction) =>
    Object.entries(before?.content ?? {}).flatMap(([type, { schema }]) => {
      const today = after?.content?.[type];
      if (!today) return [`${name}: ${type} is gone`];
      // To describe a reply that had no schema takes nothing away.
      return schema || way === "request" ? compare(name, schema ?? {}, today.schema ?? {}, way) : [];
    });

  function compareOperation(before: Operation, after?: Operation): string[] {
    if (!after) return ["is gone"];
    return [
      ...(after.operationId === before.operationId ? [] : [`is no longer named ${before.operationId}`]),
      ...(after.requestBody?.required && !before.requestBody?.required ? ["now needs a body"] : []),
      ...compare("parameters", parametersOf(before), parametersOf(after), "request"),
      ...compareContent("body", before.requestBody, after.requestBody, "request"),
      ...Object.entries(before.responses).flatMap(([status, reply]) =>
        compareContent(status, reply, after.responses[status], "reply"),
      ),
    ];
  }

  return Object.entries(was.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      compareOperation(operation, now.paths[path]?.[method]).map((text) => `${method.toUpperCase()} ${path} ${text}`),
    ),
  );
}
