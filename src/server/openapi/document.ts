import type { z } from "zod";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import type { Endpoint } from "../../contracts/endpoint.ts";
import { ENDPOINT_FILES, ENDPOINTS } from "../../contracts/endpoints/all.ts";
import { syncRecords } from "../../contracts/endpoints/sync.ts";
import { ERROR_STATUS, ErrorBody } from "../../contracts/errors.ts";
import { VERSION } from "../../version.ts";
import { FILTERS } from "./filters.ts";
import { COMPONENTS, type Described, describeSchemas } from "./schemas.ts";
import { SyncBatch } from "./sync-batch.ts";

type Content = Record<string, { schema?: JsonSchema }>;

interface Parameter {
  name: string;
  in: "path" | "query";
  required: boolean;
  style?: "form";
  explode?: true;
  description?: string;
  examples?: object;
  schema: JsonSchema;
}

export interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  security: Record<string, []>[];
  parameters: Parameter[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export type OpenApiDocument = {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: typeof SECURITY_SCHEMES };
};

const bearer = (description: string) => ({ type: "http", scheme: "bearer", description });

const SECURITY_SCHEMES = {
  user: bearer("A user's token, from `atlas token --user EMAIL`, or a JWT that the host app signed"),
  service: bearer("A host system's token, from `atlas token --service`"),
};

const STATUSES = Object.entries(ERROR_STATUS).map(([code, status]) => `\`${code}\` ${status}`);
const DESCRIPTION = [
  "Each call is made with one user's authority, and a record that is hidden from them is treated as one that does not exist.",
  `Every failure but that of an MCP message is an \`ErrorBody\`, whose code has one status: ${STATUSES.join(", ")}. HTTP's own failures keep theirs: 405, 408 and 431.`,
].join("\n\n");

/** `?status=open&court=…`: each property of the object is a parameter of its own. */
const FILTERS_PARAMETER: Parameter = {
  name: "filters",
  in: "query",
  required: false,
  style: "form",
  explode: true,
  description: [
    `The conditions, order and grouping, by the record type: ${Object.keys(FILTERS).join(", ")}.`,
    "A repeated parameter means any of its values, and `true` or `false` whether a field has a value.",
    "A prefix negates (`not.status=closed`), reaches a related record (`TYPE.FIELD=…`),",
    "or makes sets of which one or each must hold (`any.0.court=…&any.1.city=…`, `all.0.…`).",
    "A firm's own fields are given likewise. An unknown parameter gives 400.",
  ].join(" "),
  // Without one, a viewer would make up a value for every filter.
  examples: { none: { value: {} } },
  schema: {
    type: "object",
    anyOf: [
      ...Object.keys(FILTERS).map((name) => ({ $ref: COMPONENTS + name })),
      { description: "Of a record type of the firm's own", additionalProperties: { type: "string" } },
    ],
  },
};

export function openApiDocument(): OpenApiDocument {
  const endpoints = ENDPOINTS.map((one) =>
    one.endpoint === syncRecords ? { ...one, endpoint: { ...syncRecords, body: SyncBatch } as Endpoint } : one,
  );
  const declared = endpoints.flatMap(({ endpoint: { query, body, response, replies = {} } }) => [
    query,
    body,
    response,
    ...Object.values(replies).flatMap((reply) => reply.as),
  ]);
  const described = describeSchemas(declared.filter((part): part is z.ZodType => typeof part === "object"));
  const paths: OpenApiDocument["paths"] = {};
  for (const { name, heading, endpoint } of endpoints) {
    const operation = { operationId: name, tags: [heading], ...describeEndpoint(endpoint, described) };
    paths[endpoint.path] = { ...paths[endpoint.path], [endpoint.method.toLowerCase()]: operation };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Atlas API", version: VERSION, description: DESCRIPTION },
    servers: [{ url: "/" }],
    tags: Object.keys(ENDPOINT_FILES).map((name) => ({ name })),
    paths,
    components: { schemas: described.componentsOf(paths), securitySchemes: SECURITY_SCHEMES },
  };
}

function describeEndpoint(endpoint: Endpoint, { inFull, refer }: Described): Omit<Operation, "operationId" | "tags"> {
  const { path, summary, caller, query, takes, body = takes, response, alsoGives = [], status = 200 } = endpoint;
  const { replies = {}, hasFilters } = endpoint;
  const content = (of: z.ZodType | string): Content =>
    typeof of === "string" ? { [of]: {} } : { "application/json": { schema: refer(of) } };
  const others = Object.entries(replies).map(([code, { description, as }]) => [
    code,
    { description, ...(as.length > 0 && { content: Object.assign({}, ...as.map(content)) }) },
  ]);
  return {
    summary,
    security: caller === "anyone" ? [] : [{ [caller]: [] }],
    parameters: [
      ...pathParameters(path),
      ...(query ? queryParameters(inFull(query)) : []),
      ...(hasFilters ? [FILTERS_PARAMETER] : []),
    ],
    ...(body && { requestBody: { required: true, content: content(body) } }),
    responses: {
      [status]: { description: "The reply", content: Object.assign(content(response), ...alsoGives.map(content)) },
      ...Object.fromEntries(others),
      default: { description: "A failure", content: content(ErrorBody) },
    },
  };
}

const pathParameters = (path: string): Parameter[] =>
  (path.match(/(?<=\{)\w+/g) ?? []).map((name) => ({ name, in: "path", required: true, schema: { type: "string" } }));

function queryParameters({ properties = {}, required = [] }: JsonSchema): Parameter[] {
  return Object.entries(properties).map(([name, property]): Parameter => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: "query", required: required.includes(name), description, schema };
  });
}
