import { z } from "zod";
import type { JsonSchema } from "../../answers/guards/schema.ts";
import * as admin from "../../contracts/admin.ts";
import * as dock from "../../contracts/dock.ts";
import { ENDPOINT_FILES } from "../../contracts/endpoints/all.ts";
import { ErrorBody } from "../../contracts/errors.ts";
import * as imports from "../../contracts/imports.ts";
import * as mcp from "../../contracts/mcp.ts";
import { Operation } from "../../contracts/operation.ts";
import * as proposal from "../../contracts/proposal.ts";
import { PUBLISHED } from "../../contracts/published.ts";
import * as query from "../../contracts/query.ts";
import * as read from "../../contracts/read.ts";
import * as tools from "../../contracts/tools.ts";
import { FILTERS } from "./filters.ts";
import { SyncBatch } from "./sync-batch.ts";

export const COMPONENTS = "#/components/schemas/";

const FILES = [{ ErrorBody, Operation, SyncBatch }, admin, dock, imports, mcp, proposal, query, read, tools];

/** A contract with fields is described once, under its own name. Text and numbers are described where they stand. */
const CONTRACTS = [...FILES, ...Object.values(ENDPOINT_FILES)]
  .flatMap((file) => Object.entries<unknown>(file))
  .filter((entry): entry is [string, z.ZodType] => entry[1] instanceof z.ZodObject || entry[1] instanceof z.ZodUnion);

const named = (name: string): JsonSchema => ({ $ref: COMPONENTS + name });

/** The contract lets a result be any object, since a library's user brings tools of their own. Atlas's give these. */
const RESULTS: Record<string, JsonSchema[]> = {
  executed: [
    named("Read"),
    named("Digest"),
    {
      description: "Of `ask_several`",
      type: "object",
      properties: { results: { type: "array", items: named("ToolResult") } },
      required: ["results"],
    },
  ],
  proposal: [named("Proposal")],
};

function spellOutResults({ oneOf = [] }: JsonSchema): void {
  for (const { properties = {} } of oneOf) {
    const anyOf = RESULTS[String((properties.outcome as JsonSchema).const)];
    if (anyOf) properties.result = { anyOf };
  }
}

export interface Described {
  /** One of the schemas that were given, in full. */
  inFull(schema: z.ZodType): JsonSchema;
  /** The same, or a reference to it if it is a named contract. */
  refer(schema: z.ZodType): JsonSchema;
  /** The named contracts that `part` reaches, at any depth. */
  componentsOf(part: unknown): Record<string, JsonSchema>;
}

export function describeSchemas(used: z.ZodType[]): Described {
  const names = new Map(CONTRACTS.map(([name, schema]) => [schema, name]));
  const registry = z.registry<{ id: string }>();
  for (const [schema, id] of names) registry.add(schema, { id });
  for (const [index, schema] of used.entries()) if (!registry.has(schema)) registry.add(schema, { id: `_${index}` });

  // As input, even for replies: that is what a handler is typed to return, and it leaves a reply free to gain fields.
  const { schemas } = z.toJSONSchema(registry, { ...PUBLISHED, uri: (id) => COMPONENTS + id });
  spellOutResults(schemas.ToolResult as JsonSchema);
  const withId = (id = ""): JsonSchema => {
    const { $schema: _dialect, $id: _id, ...schema } = FILTERS[id] ?? (schemas[id] as JsonSchema);
    return schema;
  };
  const inFull = (schema: z.ZodType): JsonSchema => withId(registry.get(schema)?.id);

  return {
    inFull,
    refer: (schema) => (names.has(schema) ? named(String(names.get(schema))) : inFull(schema)),
    componentsOf(part) {
      const reached = new Set(referencesIn(part));
      for (const id of reached) for (const next of referencesIn(withId(id))) reached.add(next);
      return Object.fromEntries([...reached].sort().map((id) => [id, withId(id)]));
    },
  };
}

const referencesIn = (part: unknown): string[] =>
  JSON.stringify(part).match(new RegExp(`(?<="${COMPONENTS})\\w+`, "g")) ?? [];
